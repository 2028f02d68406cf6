"""A grid of small cards, for Memories and for looking through a pack."""

from cachetools import LRUCache
from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QStyle

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import Art, draw_box, inset, rendered
from dreadtable.ui.table.art import corner
from dreadtable.ui.widgets.painted_list import PaintedList

_MAX_KEPT = 120


class Thumbnails(PaintedList):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._kept: LRUCache[tuple[Art, QSize, float, int], QPixmap] = LRUCache(_MAX_KEPT)
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)

    def paint_card(self, painter: QPainter, art: Art, place: QRect, state: QStyle.StateFlag) -> None:
        """Outlined if it is chosen or pointed at."""
        key = (art, place.size(), self.devicePixelRatioF(), theme.edition())
        if key not in self._kept:
            self._kept[key] = rendered(*key[:3])
        painter.drawPixmap(place.topLeft(), self._kept[key])
        frame, chosen = QRectF(place), state & QStyle.StateFlag.State_Selected
        if chosen or state & QStyle.StateFlag.State_MouseOver:
            edge = theme.GOLD_BRIGHT if self.hasFocus() else theme.GOLD
            draw_box(painter, inset(frame, -3), corner(frame) + 2, edge=edge, width=3 if chosen else 1)
