"""A tableau card laid on its side, so that its rule can be read where it lies."""

from functools import lru_cache

from msgspec import Struct
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import draw_box, draw_picture, inset
from dreadtable.ui.evil.stage.typesetting import ELLIPSIS, Block, Typeset, fitted, typeset
from dreadtable.views.table import CardView

_LARGEST = 16
_NARROWEST = 110


def rule_of(card: CardView) -> str:
    """What it does from the tableau. How it came there is past."""
    passages = card.face.passages if card.face else ()
    uses = [one for one in passages if one.keyword not in ("ADDED", "DRAWN")]
    return "\n".join(one.text for one in uses or passages)


def _blocks(card: CardView) -> tuple[Block, Block]:
    return Block(card.spoken, theme.RED, 1.08, "bold", after=0.05), Block(rule_of(card), theme.INK)


def _beside(picture: float, size: QSizeF) -> QSizeF:
    return size - QSizeF(picture + 14, 8)


class ReadyArt(Struct, frozen=True):
    card: CardView

    def words_in(self, size: QSizeF) -> tuple[float, Typeset]:
        """The picture's width, which gives way to the rule, and the words."""
        for picture in (min(size.height() * 0.8, size.width() * 0.3), size.width() * 0.16, 0):
            words = fitted(_blocks(self.card), _beside(picture, size), _LARGEST)
            if words.whole:
                break
        return picture, words

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, 5, theme.BONE, theme.INK_SOFT)
        inner, (picture, words) = inset(rect, 4), self.words_in(rect.size())
        draw_picture(painter, QRectF(inner.x(), inner.y(), picture, inner.height()), self.card.picture)
        words.paint(painter, inner.adjusted(picture + 5, 0, -1, 0), theme.RED, middle=0.4, more=ELLIPSIS)


@lru_cache(maxsize=64)
def rule_fits(card: CardView, width: float, height: float) -> bool:
    """With no picture and the smallest text, if need be."""
    room = _beside(0, QSizeF(width, height))
    return width >= _NARROWEST and typeset(_blocks(card), room, theme.SMALLEST_TEXT).whole
