"""On a television the latest passage lies under the panel, so that the subjects have the table."""

from bisect import bisect_left

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from dreadtable.ui.drawing.painting import LastPainted
from dreadtable.ui.evil.case.art import PassageArt
from dreadtable.ui.table.art import Magnified
from dreadtable.views.stage import Known

# Of the height of the window.
_LARGEST_SHARE = 0.6


class PassageAside(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._passage, self._scale, self._unread = PassageArt("", ""), 1.0, False
        self._painted = LastPainted()
        self.hide()

    def show_passage(self, known: Known | None, scale: float, *, unread: bool) -> None:
        self.setVisible(known is not None)
        if known:
            self._passage = PassageArt(known.title, known.text, known.picture, known.label)
            self._scale, self._unread = scale, unread
            self.setAccessibleName(known.name)
            self.setAccessibleDescription(known.text)
            self._claim_room()
            self.update()

    def fits(self, height: int) -> bool:
        return self._passage.arrange(QRectF(0, 0, self.width() / self._scale, height / self._scale))[2].whole

    def _claim_room(self) -> None:
        """The panel gives way to an unread passage, and scrolls."""
        most = round(self.window().height() * _LARGEST_SHARE) * self._unread
        self.setMinimumHeight(bisect_left(range(most), True, key=self.fits))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._claim_room()

    def paintEvent(self, event: QPaintEvent) -> None:
        # Once read, it gives way to the notices altogether.
        if self._unread or self.fits(self.height()):
            art = Magnified(self._passage, self._scale)
            pixmap = self._painted.pixmap(art, self.size(), self.devicePixelRatioF(), art)
            with QPainter(self) as painter:
                painter.drawPixmap(0, 0, pixmap)
