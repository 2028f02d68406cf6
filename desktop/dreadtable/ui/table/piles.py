"""The rest of a pile, beneath its top card: as deep as it has cards, and riffled when it is shuffled."""

from collections.abc import Callable
from math import ceil, sqrt

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.animation import SHUFFLE_MS, Clock, Span, between, eased, paced
from dreadtable.ui.drawing.painting import SMOOTH, draw_box, draw_exactly, inset
from dreadtable.ui.table.art import BackArt, corner
from dreadtable.ui.table.base_item import BaseItem
from dreadtable.ui.table.items import LEAVING
from dreadtable.ui.table.layout import Spot
from dreadtable.ui.table.pixmaps import Kept

_LEAVES = 6
_MAX_CARDS_SHOWN = 80
_MARGIN = 26


def thickness(depth: int, width: float) -> float:
    """Each card adds a little less than the last, so that both two cards and eighty look right."""
    return min(width * 0.12, 22) * sqrt((min(depth, _MAX_CARDS_SHOWN) - 1) / _MAX_CARDS_SHOWN)


class EdgesArt(Struct, frozen=True):
    deep: float
    layers: int

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        card, slope = inset(rect, _MARGIN), QPointF(-1, 0.75) * self.deep
        draw_box(painter, inset(card, -2).translated(slope), corner(card), theme.faded("black", 0.4))
        for layer in range(self.layers, 0, -1):
            edge = card.translated(slope * (layer / self.layers))
            draw_box(painter, edge, corner(card), theme.FAINT, theme.INK, 0.8)


class PileItem(BaseItem):
    def __init__(self, spot: Spot, clock: Clock, covered: Callable[[QRectF], bool]) -> None:
        super().__init__(inset(spot.rect, -_MARGIN))
        self._clock = clock
        self._spot = self._next = spot
        self._change, self._riffle = Span(), Span()
        self._under, self._edges = Kept(), Kept()
        self._covered = covered
        self.setZValue(0.25)

    @property
    def riffling(self) -> bool:
        return self._riffle.left > 0

    @property
    def gathering(self) -> bool:
        """It waits for cards to reach it, and will then be riffled."""
        return self._riffle.wait > 0

    def set_spot(self, spot: Spot, wait: float = 0) -> None:
        """The change is delayed while cards are still flying to the pile."""
        self._next, self._change = spot, Span(wait)
        if self.tick(0):
            self._clock.move(self)

    def riffle(self, wait: float) -> None:
        self._riffle = Span(paced(SHUFFLE_MS), wait)
        self._clock.move(self)

    def finish(self) -> None:
        self.tick(max(self._change.left, self._riffle.left))

    def tick(self, milliseconds: float) -> bool:
        old, new = self._spot, self._next
        changed = (old.rect, old.depth, old.under) != (new.rect, new.depth, new.under)
        self._change.advance(milliseconds)
        stale = self.riffling or (changed and not self._change.left)
        self._riffle.advance(milliseconds)
        if not self._change.left:
            self._spot = new
        if stale:
            rect = self._spot.rect
            self.set_bounds(inset(rect, -_MARGIN - rect.width() * 0.5 * self.riffling))
        self.setZValue(LEAVING if 0 < self._riffle.share < 1 else 0.25)
        return self._change.left > 0 or self.riffling

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        spot, rect = self._spot, QRectF(self._spot.rect.toRect())
        riffling = 0 < self._riffle.share < 1
        if spot.depth < 2 and not riffling:
            return
        self.clip(painter)
        ratio = painter.device().devicePixelRatioF()
        size, deep = rect.size().toSize(), thickness(spot.depth, rect.width())
        edges = EdgesArt(deep, min(spot.depth - 1, ceil(deep / 2.2)))
        room = size + QSize(2 * _MARGIN, 2 * _MARGIN)
        draw_exactly(painter, inset(rect, -_MARGIN).topLeft(), self._edges.pixmap(edges, room, ratio))
        if not riffling and self._covered(rect):
            return
        pixmap = self._under.pixmap(spot.under or (BackArt() if spot.card else spot.art), size, ratio)
        draw_exactly(painter, rect.topLeft(), pixmap)
        if riffling:
            self._paint_riffle(painter, rect, pixmap)

    def _paint_riffle(self, painter: QPainter, rect: QRectF, pixmap: QPixmap) -> None:
        """Two halves part, and fall together leaf by leaf: the same every time, whatever the new order."""
        share = self._riffle.share
        for leaf in range(_LEAVES):
            falls = 0.32 + 0.44 * leaf / (_LEAVES - 1)
            apart = eased(between(share, 0, 0.28)) - eased(between(share, falls, falls + 0.24))
            if apart <= 0:
                draw_exactly(painter, rect.topLeft(), pixmap)
                continue
            hand = apart if leaf % 2 else -apart
            painter.save()
            painter.translate(
                rect.center() + QPointF(hand * (0.14 + 0.04 * leaf), -apart * 0.05) * rect.width()
            )
            # Filtering is slow, and little shows of the lower leaves.
            painter.setRenderHints(SMOOTH, leaf >= _LEAVES - 2)
            painter.rotate(hand * (3 + 1.5 * leaf))
            painter.drawPixmap(rect.translated(-rect.center()), pixmap, QRectF(pixmap.rect()))
            painter.restore()
