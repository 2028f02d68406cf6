"""A tableau card laid on its side, so that its rule can be read where it lies."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import draw_box, draw_picture, inset
from dreadtable.ui.evil.stage.typesetting import Block, Typeset, fitted
from dreadtable.views.table import CardView

_LARGEST = 16
_NARROWEST = 110


def rule_of(card: CardView) -> str:
    """What it does from the tableau. How it came there is past."""
    passages = card.face.passages if card.face else ()
    uses = [one for one in passages if one.keyword not in ("ADDED", "DRAWN")]
    return "\n".join(one.text for one in uses or passages)


@dataclass(frozen=True)
class ReadyArt:
    card: CardView

    def words_in(self, size: QSizeF) -> tuple[float, Typeset]:
        """The picture's width, which gives way to the rule, and the words."""
        blocks = (
            Block(self.card.spoken, theme.RED, 1.08, "bold", after=0.05),
            Block(rule_of(self.card), theme.INK),
        )
        for picture in (min(size.height() * 0.8, size.width() * 0.3), size.width() * 0.16, 0):
            words = fitted(blocks, size - QSizeF(picture + 14, 8), _LARGEST)
            if words.whole:
                break
        return picture, words

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, 5, theme.BONE, theme.INK_SOFT)
        inner, (picture, words) = inset(rect, 4), self.words_in(rect.size())
        draw_picture(painter, QRectF(inner.x(), inner.y(), picture, inner.height()), self.card.picture)
        words.paint(
            painter,
            inner.adjusted(picture + 5, 0, -1, 0),
            theme.RED,
            middle=0.4,
            more="… point at it for more",
        )


@lru_cache(maxsize=64)
def rule_fits(card: CardView, width: float, height: float) -> bool:
    return width >= _NARROWEST and ReadyArt(card).words_in(QSizeF(width, height))[1].whole
