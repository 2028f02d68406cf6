"""A card shown large while the pointer rests on it."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import Art, draw_exactly
from dreadtable.ui.table.art import shape_to_read
from dreadtable.ui.table.pixmaps import Kept
from dreadtable.ui.table.shadow import BLUR, Shadow, shadow_for


class Preview(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.art: Art | None = None
        self._face = Kept()
        self._shadow: Shadow | None = None
        self.hide()

    def show_beside(self, art: Art, shape: float, card: QRect) -> None:
        holder = self.parentWidget()
        assert holder is not None
        room = holder.rect()
        shape, widest = shape_to_read(art, shape), room.width() * theme.by_text_size(0.5, 0.85)
        height = round(min(room.height() - 2 * BLUR, 440 * theme.side_unit(holder), widest / shape))
        size = QSize(round(height * shape), height)
        self.art = art
        self.resize(size + QSize(2 * BLUR, 2 * BLUR))
        fits_right = card.right() + self.width() <= room.width()
        left = card.right() if fits_right else max(0, card.left() - self.width())
        if theme.enlarged() and not fits_right and card.center().x() < room.center().x():
            left = room.width() - self.width()
        self.move(left, max(0, min(card.center().y() - self.height() // 2, room.height() - self.height())))
        self.show()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.art:
            # Asked for here, since the window may be on another screen by now.
            ratio, card = self.devicePixelRatioF(), self.size() - QSize(2 * BLUR, 2 * BLUR)
            face = self._face.pixmap(self.art, card, ratio)
            self._shadow = shadow_for(card, ratio)
            with QPainter(self) as painter:
                self._shadow.paint(painter, QRectF(QPointF(BLUR, BLUR), card.toSizeF()))
                draw_exactly(painter, QPointF(BLUR, BLUR), face)
