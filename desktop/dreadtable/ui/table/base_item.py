"""The base of everything on the table."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF
from PySide6.QtWidgets import QGraphicsPolygonItem


class BaseItem(QGraphicsPolygonItem):
    """Qt holds its bounds. It asks for them hundreds of times a frame, which is too often to ask Python."""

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
        """A frame is clipped to many rectangles, and Qt's quick ways of painting need a single one."""
        painter.setClipRect(self._pixels)
