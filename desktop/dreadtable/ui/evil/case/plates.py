"""The small plates that are pressed to act: a move beneath its subject, and a card of the tableau."""

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import RIGHT, draw_box, draw_line
from dreadtable.ui.evil.case.sheet import cut_bottom, cut_right, cut_top
from dreadtable.ui.evil.stage.typesetting import Block, fitted
from dreadtable.ui.table.art import draw_value
from dreadtable.views.table import signed

_SMALL_LINE = 14


def width_of(words: str, size: int = theme.SMALLEST_TEXT, *, bold: bool = False) -> float:
    return QFontMetricsF(theme.font(size, bold=bold)).horizontalAdvance(words)


class LeadArt(Struct, frozen=True):
    """A move, who would make it, and how strong they are at it. Without `move`, it is only their line."""

    move: str
    aspect: str
    who: str
    strength: str
    # What is added to the score. It is kept away from the strength, which is another kind of number.
    modifier: int = 0

    @property
    def _added(self) -> str:
        return f"{signed(self.modifier)} to the score" * bool(self.modifier)

    def described(self) -> list[str]:
        return [self.who, f"{self.aspect.title()} {self.strength}", self._added]

    def _beside_the_move(self, width: float) -> str:
        room = width - width_of(self.move, 14, bold=True) - 14
        ways = (self._added, f"score {signed(self.modifier)}") if self.modifier else ()
        return next((one for one in ways if width_of(one) <= room), "")

    def _needs_a_line(self, width: float) -> bool:
        return bool(self.modifier) and not self._beside_the_move(width)

    def height(self, width: float, *, compact: bool) -> int:
        return (34 if compact else 42) + _SMALL_LINE * self._needs_a_line(width) if self.move else 21

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, 3, theme.INK if self.move else theme.RAISED)
        room, small = rect.adjusted(5, 1, -3, -1), theme.font(theme.SMALLEST_TEXT, italic=True)
        if self._needs_a_line(rect.width()):
            draw_line(painter, cut_bottom(room, _SMALL_LINE + 1, -1), self._added, small, theme.BONE)
        if self.move:
            top = cut_top(room, room.height() / 2, -1)
            if added := self._beside_the_move(rect.width()):
                draw_line(painter, cut_right(top, width_of(added) + 2, 4), added, small, theme.BONE, RIGHT)
            draw_line(painter, top, self.move, theme.font(16, bold=True), theme.GOLD_BRIGHT)
        badge = QRectF(room.right() - 40, room.center().y() - 8.5, 40, 17)
        if self.aspect:
            draw_value(painter, badge, self.aspect, self.strength)
        else:
            draw_line(painter, badge, self.strength, theme.font(15), theme.BONE, RIGHT)
        draw_line(painter, room.adjusted(0, 0, -43, 0), self.who, theme.font(15), theme.BONE)


class PowerArt(Struct, frozen=True):
    """A card of the tableau: its name, and as much of its rule as there is room for."""

    name: str
    rule: str

    def described(self) -> list[str]:
        return [self.rule]

    @property
    def least_width(self) -> float:
        return width_of(self.name, bold=True) + 13

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, 4, theme.RAISED, theme.EDGE)
        room = rect.adjusted(7, 2, -5, -2)
        column = max([78, *(width_of(word, 14, bold=True) + 2 for word in self.name.split())])
        rule = room.adjusted(column + 4, 0, 0, 0)
        words = fitted([Block(self.rule, theme.BONE)], rule.size(), 15) if rule.width() > 90 else None
        if words and words.whole and self.rule:
            words.paint(painter, rule, theme.BONE, middle=0.5)
            room.setWidth(column)
        elif self.rule and room.height() > 30:
            # Its opening words, under its name. The pointer shows the whole card.
            room.setHeight(room.height() / 2)
            opening = " ".join(self.rule.split())
            draw_line(painter, room.translated(0, room.height()), opening, theme.font(13), theme.BONE)
        name = fitted([Block(self.name, theme.GOLD_BRIGHT, style="bold")], room.size(), 15)
        if name.whole and not name.broken:
            name.paint(painter, room, theme.GOLD, middle=0.5)
        else:
            draw_line(painter, room, self.name, theme.font(13, bold=True), theme.GOLD_BRIGHT)
