"""A photograph with the outline of each card over it, whose corners can be dragged."""

from math import dist

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPen, QPolygonF, QRegion

from dreadtable.packs.importing.plan import Box, Corners, Point
from dreadtable.ui.drawing import theme
from dreadtable.ui.packs.overlay import Overlay

_REACH = 14
_NUDGE = 0.002
_ARROWS: dict[int, Point] = {
    Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1),
}  # fmt: skip
HELP = (
    "Drag a corner to move it, or drag round a card that was missed. "
    "By keyboard: Space goes to the next corner, the arrows move it, and Enter cuts again."
)


class PhotoOverlay(Overlay):
    """With no outlines, it is the plain overlay of a page or a sheet."""

    # Every outline of the page, after one has changed.
    outlined = Signal(tuple)

    def __init__(self) -> None:
        super().__init__()
        self.outlines: list[list[Point]] = []
        # The chosen corner, counting through the outlines four at a time.
        self._corner = 0
        self._holding = False

    def show_outlines(self, outlines: list[Corners]) -> None:
        self.outlines = [list(card) for card in outlines]
        self._corner %= max(1, 4 * len(outlines))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if outlines else Qt.FocusPolicy.NoFocus)
        self.setToolTip(HELP * bool(outlines))
        self.setAccessibleDescription(self.toolTip())

    def at(self, point: Point) -> QPointF:
        return self.place.topLeft() + QPointF(point[0] * self.place.width(), point[1] * self.place.height())

    def _kept(self) -> list[QRegion]:
        shapes = [QRegion(QPolygonF(list(map(self.at, card))).toPolygon()) for card in self.outlines]
        boxes = super()._kept()
        # A card that was dropped keeps its outline, but has no cut.
        return [
            one for one in shapes if any(box.contains(one.boundingRect().center()) for box in boxes)
        ] or boxes

    def _paint_cut(self, painter: QPainter, rect: QRectF, *, lit: bool) -> None:
        if not self.outlines:
            super()._paint_cut(painter, rect, lit=lit)

    def _paint_page(self, painter: QPainter, image: QImage, unit: float) -> None:
        super()._paint_page(painter, image, unit)
        for number, card in enumerate(self.outlines):
            corners = list(map(self.at, card))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for colour, width in ((theme.INK, 3.5), (theme.GOLD_BRIGHT, 1.5)):
                painter.setPen(QPen(QColor(colour), width))
                painter.drawPolygon(QPolygonF(corners))
            for place, corner in enumerate(corners, 4 * number):
                chosen = place == self._corner and (self._holding or self.hasFocus())
                painter.setBrush(QColor(theme.GOLD_BRIGHT if chosen else theme.INK))
                painter.drawEllipse(corner, *[(7 if chosen else 4) * unit] * 2)

    def _edges_at(self, point: QPointF) -> list[int]:
        return [] if self.outlines else super()._edges_at(point)

    def _put(self, x: float, y: float) -> None:
        self.outlines[self._corner // 4][self._corner % 4] = min(1, max(0, x)), min(1, max(0, y))
        self.update()

    def _tell(self) -> None:
        self.outlined.emit(tuple(map(tuple, self.outlines)))

    def _ask_for(self, box: Box) -> None:
        if not self.outlines:
            super()._ask_for(box)
            return
        left, top, right, bottom = box
        self.outlines.append([(left, top), (right, top), (right, bottom), (left, bottom)])
        self._tell()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pointer = event.position()
        corners = [self.at(point) for card in self.outlines for point in card]
        gaps = [dist((one.x(), one.y()), (pointer.x(), pointer.y())) for one in corners]
        self._holding = event.button() == Qt.MouseButton.LeftButton and min(gaps, default=_REACH) < _REACH
        if self._holding:
            self._corner = gaps.index(min(gaps))
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._holding and self.outlines and not self.place.isEmpty():
            self._put(*self._fractions(event.position()))
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, self._holding = self._holding, False
        if held:
            self._tell()
        else:
            super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if self.outlines and key in _ARROWS:
            x, y = self.outlines[self._corner // 4][self._corner % 4]
            self._put(x + _NUDGE * _ARROWS[key][0], y + _NUDGE * _ARROWS[key][1])
        elif self.outlines and key == Qt.Key.Key_Space:
            self._corner = (self._corner + 1) % (4 * len(self.outlines))
            self.update()
        elif self.outlines and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._tell()
        else:
            super().keyPressEvent(event)
