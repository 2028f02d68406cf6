"""A card shown large while the pointer rests on it."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from dreadtable.ui import theme
from dreadtable.ui.painting import SMOOTH, draw_box, inset
from dreadtable.ui.table.art import Art, corner, rendered

_SHADOW = 10


class Preview(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.art: Art | None = None
        self._pixmap = QPixmap()
        self.hide()

    def show_beside(self, art: Art, shape: float, card: QRect) -> None:
        holder = self.parentWidget()
        assert holder is not None
        room = holder.rect()
        height = round(min(room.height() - 2 * _SHADOW, 440 * theme.unit(holder), room.width() / 2 / shape))
        size = QSize(round(height * shape), height)
        self.art, self._pixmap = art, rendered(art, size, self.devicePixelRatioF())
        self.resize(size + QSize(2 * _SHADOW, 2 * _SHADOW))
        fits_right = card.right() + self.width() <= room.width()
        left = card.right() if fits_right else max(0, card.left() - self.width())
        self.move(left, max(0, min(card.center().y() - self.height() // 2, room.height() - self.height())))
        self.show()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        card = inset(QRectF(self.rect()), _SHADOW)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            for spread in range(2, _SHADOW + 1, 2):
                draw_box(painter, inset(card, -spread), corner(card) + spread, theme.faded("black", 0.2))
            painter.drawPixmap(card.topLeft(), self._pixmap)
