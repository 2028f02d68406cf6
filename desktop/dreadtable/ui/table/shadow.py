"""A card's shadow. One small picture is stretched round a card of any size."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

from dreadtable.ui import theme
from dreadtable.ui.painting import SMOOTH, blank, draw_box, inset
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


def draw_shadow(painter: QPainter, card: QRectF, ratio: float) -> None:
    """Only its corners and edges, since the card hides the rest."""
    radius, whole = round(corner(card)), inset(card, -BLUR).toRect()
    rim = BLUR + max(radius, _SLIDE)
    pixmap = _small_shadow(radius, rim, ratio)
    part, middle = round(rim * ratio), pixmap.width() - 2 * round(rim * ratio)

    def thirds(start: int, length: int) -> tuple[tuple[int, int, int, int], ...]:
        """Where each goes and how long it is there, and the same in the picture."""
        end = min(rim, length // 2)
        return (
            (start, end, 0, part),
            (start + end, length - 2 * end, part, middle),
            (start + length - end, end, part + middle, part),
        )

    painter.setRenderHints(SMOOTH, False)
    columns = thirds(whole.x(), whole.width())
    for row, (y, height, top, tall) in enumerate(thirds(whole.y(), whole.height())):
        for x, width, left, wide in columns[:: 2 if row == 1 else 1]:
            painter.drawPixmap(x, y, width, height, pixmap, left, top, wide, tall)
