"""A card's shadow. One small picture is stretched round a card of any size."""

from functools import lru_cache
from typing import cast
from weakref import WeakValueDictionary

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import SMOOTH, blank, draw_box, inset
from dreadtable.ui.table.art import corner

BLUR = 8
# How far a shadow can slide out from under a lifted card.
_SLIDE = 12
_MIDDLE = 4


@lru_cache(maxsize=32)
def _small_shadow(radius: int, rim: int, ratio: float) -> QPixmap:
    side = 2 * rim + _MIDDLE
    pixmap = blank(QSize(side, side), ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHints(SMOOTH)
        for spread in range(BLUR, -3, -2):
            shade = theme.faded("black", 0.05 + 0.018 * (BLUR - spread))
            draw_box(painter, inset(QRectF(0, 0, side, side), BLUR - spread), radius + spread, shade)
    return pixmap


class Shadow:
    """Four strips, since the card hides the rest. It stretches for a card that is changing size."""

    def __init__(self, size: QSize, ratio: float) -> None:
        self.made_for = size, ratio
        radius = round(corner(QRectF(0, 0, size.width(), size.height())))
        rim = self._rim = BLUR + max(radius, _SLIDE)
        small, width = _small_shadow(radius, rim, ratio), size.width() + 2 * BLUR
        part, end = round(rim * ratio), min(rim, width // 2)
        middle = small.width() - 2 * part
        self._left, self._right = (small.copy(x, part, part, middle) for x in (0, part + middle))
        self._top, self._foot = blank(QSize(width, rim), ratio), blank(QSize(width, rim), ratio)
        for strip, y in ((self._top, 0), (self._foot, part + middle)):
            with QPainter(strip) as painter:
                painter.drawPixmap(0, 0, end, rim, small, 0, y, part, part)
                painter.drawPixmap(end, 0, width - 2 * end, rim, small, part, y, middle, part)
                painter.drawPixmap(width - end, 0, end, rim, small, part + middle, y, part, part)

    def paint(self, painter: QPainter, card: QRectF) -> None:
        x, y, width, height = cast("tuple[int, int, int, int]", card.toRect().getRect())
        x, y, width, height = x - BLUR, y - BLUR, width + 2 * BLUR, height + 2 * BLUR
        across, down = min(self._rim, width // 2), min(self._rim, height // 2)
        painter.setRenderHints(SMOOTH, False)
        painter.drawPixmap(x, y, width, down, self._top)
        painter.drawPixmap(x, y + height - down, width, down, self._foot)
        if between := height - 2 * down:
            painter.drawPixmap(x, y + down, across, between, self._left)
            painter.drawPixmap(x + width - across, y + down, across, between, self._right)


_in_use: WeakValueDictionary[object, Shadow] = WeakValueDictionary()


def shadow_for(size: QSize, ratio: float) -> Shadow:
    """Cards of one size share it, for as long as one of them keeps it."""
    key = size.width(), size.height(), ratio
    return _in_use.get(key) or _in_use.setdefault(key, Shadow(size, ratio))
