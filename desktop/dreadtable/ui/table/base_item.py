"""The base of everything on the table."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF
from PySide6.QtWidgets import QGraphicsPolygonItem


class BaseItem(QGraphicsPolygonItem):
    """Its bounds are stored in C++, since Qt reads them hundreds of times a frame."""

    def __init__(self, bounds: QRectF) -> None:
        super().__init__()
        self.setPen(Qt.PenStyle.NoPen)
        self.setPolygon(QPolygonF(bounds))
        self._pixels = bounds.toAlignedRect()

    def set_bounds(self, bounds: QRectF) -> None:
        """Whatever lies in the old bounds and the new is painted again."""
        self.setPolygon(QPolygonF(bounds))
        self._pixels = bounds.toAlignedRect()
        self.update()

    def clip(self, painter: QPainter) -> None:
        """Clip to one rectangle: Qt paints far more slowly when clipped to several."""
        painter.setClipRect(self._pixels)
