"""On a television the latest passage lies under the panel, so that the subjects have the table."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from dreadtable.ui.drawing.painting import LastPainted
from dreadtable.ui.evil.case.art import PassageArt
from dreadtable.ui.table.art import Magnified
from dreadtable.views.stage import Known


class PassageAside(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._art, self._painted = Magnified(PassageArt("", ""), 1), LastPainted()
        self.hide()

    def show_passage(self, known: Known | None, scale: float) -> None:
        self.setVisible(known is not None)
        if known:
            self._art = Magnified(PassageArt(known.title, known.text, known.picture, known.label), scale)
            self.setAccessibleName(known.name)
            self.setAccessibleDescription(known.text)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        pixmap = self._painted.pixmap(self._art, self.size(), self.devicePixelRatioF(), self._art)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, pixmap)
