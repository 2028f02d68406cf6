"""One page of what is being imported, with the cuts drawn over it."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QSizePolicy, QWidget

from dreadtable.packs.importing.plan import WHOLE, Box, Page, Side
from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import CENTRE, SMOOTH, draw_box, draw_line, draw_wrapped, inset
from dreadtable.ui.packs.pictures import draw_blurred, draw_image, fitted
from dreadtable.ui.packs.preview_cache import PreviewCache

_REACH = 8
_SMALLEST = 0.05


class Overlay(QWidget):
    """Dragging an outer edge of the cuts, or a new frame round the cards, asks for other margins."""

    framed = Signal(tuple)

    def __init__(self) -> None:
        super().__init__()
        self.page: Page | None = None
        # The card number of each cut, and the cuts to blur.
        self.cuts: dict[Box, int] = {}
        self.veiled: list[Box] = []
        self.lit = 0
        self.place = QRectF()
        self._dragged: tuple[list[float], list[int]] | None = None
        self._darkroom = PreviewCache(self)
        self._darkroom.ready.connect(self.update)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_page(self, page: Page | None, cuts: dict[Box, int], veiled: list[Box], lit: int) -> None:
        self.page, self.cuts, self.veiled, self.lit = page, cuts, veiled, lit
        self.setAccessibleName(f"{page}, with {len(cuts)} cut from it" if page else "No page")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        longest = max(self.width(), self.height()) * self.devicePixelRatioF()
        image = self._darkroom.image(Side(self.page), longest) if self.page else None
        whole, unit = QRectF(self.rect()), theme.unit(self)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            draw_box(painter, whole, 6 * unit, theme.BAR, theme.RULE)
            if image is None or image.isNull():
                self.place = QRectF()
                words = "" if image is None else "This page cannot be read."
                draw_wrapped(
                    painter, whole, words, theme.font(16 * theme.text_unit(self), italic=True), theme.QUIET
                )
            else:
                self.place = fitted(image, inset(whole, 8 * unit))
                self._paint_page(painter, image, unit)

    def _paint_page(self, painter: QPainter, image: QImage, unit: float) -> None:
        draw_image(painter, self.place, image)
        for box in self.veiled:
            draw_blurred(
                painter, _within(self.place, box), image.copy(_within(QRectF(image.rect()), box).toRect())
            )
        waste = QRegion(self.place.toAlignedRect())
        for kept in self._kept():
            waste -= kept
        painter.setClipRegion(waste)
        painter.fillRect(self.place, theme.faded(theme.INK, 0.55))
        painter.setClipping(False)
        for box, number in self.cuts.items():
            rect, lit = _within(self.place, box), number == self.lit
            self._paint_cut(painter, rect, lit=lit)
            tag = QRectF(rect.x() + 3, rect.y() + 3, (8 + 7 * len(str(number))) * unit, 17 * unit)
            if rect.width() > tag.width() * 1.6:
                draw_box(painter, tag, 2, theme.GOLD if lit else theme.INK)
                ink = theme.INK if lit else theme.GOLD
                draw_line(painter, tag, str(number), theme.font(14 * unit, bold=True), ink, CENTRE)
        if self._dragged:
            frame = _within(self.place, _ordered(self._dragged[0]))
            draw_box(painter, frame, 0, theme.faded(theme.GOLD, 0.25), theme.RED, 2, dashed=True)

    def _kept(self) -> list[QRegion]:
        return [QRegion(_within(self.place, box).toRect()) for box in self.cuts]

    def _paint_cut(self, painter: QPainter, rect: QRectF, *, lit: bool) -> None:
        draw_box(painter, rect, 0, edge=theme.INK, width=4 if lit else 3)
        draw_box(painter, inset(rect, 1), 0, edge=theme.GOLD_BRIGHT, width=2.5 if lit else 1.2)

    def _frame(self) -> list[float]:
        left, top, right, bottom = zip(*self.cuts or [WHOLE], strict=True)
        return [min(left), min(top), max(right), max(bottom)]

    def _edges_at(self, point: QPointF) -> list[int]:
        """The indexes, in a Box, of the edges under the pointer."""
        frame = _within(self.place, _ordered(self._frame()))
        if not inset(frame, -_REACH).contains(point):
            return []
        x, y = point.x(), point.y()
        gaps = (frame.left() - x, frame.top() - y, frame.right() - x, frame.bottom() - y)
        return [edge for edge, gap in enumerate(gaps) if abs(gap) <= _REACH]

    def _fractions(self, point: QPointF) -> list[float]:
        offset = point - self.place.topLeft()
        shares = offset.x() / self.place.width(), offset.y() / self.place.height()
        return [min(1.0, max(0.0, share)) for share in shares]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._dragged = None
        if event.button() == Qt.MouseButton.LeftButton and not self.place.isEmpty():
            edges = self._edges_at(event.position())
            self._dragged = (
                (self._frame(), edges) if edges else (self._fractions(event.position()) * 2, [2, 3])
            )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragged and not self.place.isEmpty():
            frame, edges = self._dragged
            for edge in edges:
                frame[edge] = self._fractions(event.position())[edge % 2]
            self.update()
            return
        edges = self._edges_at(event.position())
        shapes = (Qt.CursorShape.SizeHorCursor, Qt.CursorShape.SizeVerCursor)
        self.setCursor(shapes[edges[0] % 2] if len(edges) == 1 else Qt.CursorShape.CrossCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dragged, self._dragged = self._dragged, None
        self.update()
        if dragged and dragged[0] != self._frame():
            left, top, right, bottom = box = _ordered(dragged[0])
            if min(right - left, bottom - top) > _SMALLEST:
                self._ask_for(box)

    def _ask_for(self, box: Box) -> None:
        self.framed.emit(box)


def _ordered(frame: list[float]) -> Box:
    return min(frame[::2]), min(frame[1::2]), max(frame[::2]), max(frame[1::2])


def _within(page: QRectF, box: Box) -> QRectF:
    left, top, right, bottom = box
    corner = page.topLeft() + QPointF(left * page.width(), top * page.height())
    return QRectF(corner.x(), corner.y(), (right - left) * page.width(), (bottom - top) * page.height())
