"""Things on the table that are not cards: investigators, Basic Moves and aspects."""

from fractions import Fraction
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import (
    CENTRE,
    RIGHT,
    centred,
    draw_box,
    draw_line,
    draw_picture,
    draw_symbol,
    inset,
)
from dreadtable.ui.table.art import CardArt, draw_value
from dreadtable.ui.table.layout import Spot
from dreadtable.views.evil import ASPECTS, Aspect, InvestigatorView, MoveView, Odds
from dreadtable.views.table import CardView, counted, signed

MORE_MOVES = "more-moves"


def condition(one: InvestigatorView, *, whole: bool = False) -> str:
    hurts = [f"{one.injuries} {'Injury' if one.injuries == 1 else 'Injuries'}"] if one.injuries else []
    hurts += [counted(one.shocks, "Shock")] if one.shocks else []
    fate = ["Dead" if one.dead else "Marked for death"] if one.marked else []
    return ", ".join(fate + hurts if whole else fate or hurts) or "unharmed"


def odds_of(move: MoveView, odds: dict[Aspect, Odds]) -> Odds | None:
    usual = odds.get(move.aspect) if move.aspect else None
    return dict(usual.by_move).get(move.card.id, usual) if usual else None


def move_art(move: MoveView, odds: dict[Aspect, Odds], unit: float, *, lit: bool = True) -> "MoveArt":
    unread = bool(move.card.face and move.card.face.unread)
    chances = odds_of(move, odds)
    strength = None if chances or unread else move.strength
    return MoveArt(move.card.spoken, move.aspect, lit, unit, chances, "unread" * unread, strength=strength)


def more_moves(page: tuple[int, int], rect: QRectF, unit: float) -> Spot:
    art = MoveArt("More moves…", None, True, unit, note=f"page {page[0]} of {page[1]}", symbol="box")
    return Spot(MORE_MOVES, rect, art, f"More moves, {art.note}", MORE_MOVES, loose=False, flat=True)


def percent(chance: Fraction) -> str:
    """Never 0 or 100 unless it is so."""
    rounded = round(chance * 100)
    return "<1" if chance and not rounded else ">99" if chance < 1 and rounded == 100 else str(rounded)


class SeatArt(Struct, frozen=True):
    name: str
    picture: str
    details: tuple[str, ...]
    marked: bool
    seated: bool
    unit: float
    dead: bool = False

    def described(self) -> list[str]:
        return [*self.details[:-1], "in the seat" * self.seated]

    def room_for_words(self, rect: QRectF) -> float:
        return rect.width() - min(rect.height() - 10 * self.unit, 46 * self.unit) - 17 * self.unit

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit = self.unit
        fill, edge = (theme.RAISED, theme.GOLD) if self.seated else (theme.faded(theme.BAR, 0.6), theme.RULE)
        draw_box(painter, rect, 7 * unit, fill, edge, 2.5 if self.seated else 1)
        inner = inset(rect, 5 * unit)
        portrait = QRectF(inner.x(), inner.y(), min(inner.height(), 46 * unit), inner.height())
        draw_picture(painter, portrait, self.picture or "drawn-to-evil/role")
        if self.marked:
            painter.fillRect(portrait, theme.faded(theme.INK, 0.7))
            side = portrait.width() * 0.8
            draw_symbol(
                painter,
                QRectF(portrait.x() + side / 8, portrait.center().y() - side / 2, side, side),
                "skull",
                theme.FAINT if self.dead else theme.BLOOD,
            )
        details = self.details if inner.height() >= 50 * unit else self.details[-1:]
        line = QRectF(
            portrait.right() + 7 * unit,
            inner.y(),
            self.room_for_words(rect),
            inner.height() / (1 + len(details)),
        )
        font = theme.font(17 * unit, bold=True)
        font.setStrikeOut(self.dead)
        ink = theme.FAINT if self.dead else theme.GOLD_BRIGHT if self.seated else theme.BONE
        draw_line(painter, line, self.name, font, ink)
        for detail in details:
            line.translate(0, line.height())
            colour = theme.BLOOD if self.marked and detail is details[-1] else theme.QUIET
            draw_line(painter, line, detail, theme.font(15 * unit, italic=detail is not details[-1]), colour)


def _tile(
    painter: QPainter, rect: QRectF, aspect: str | None, unit: float, *, lit: bool, symbol: str = "help"
) -> QRectF:
    """Paint a tile with its badge, and return the room that is left for words."""
    draw_box(painter, rect, 7 * unit, theme.RAISED if lit else theme.faded(theme.BAR, 0.6), theme.RULE)
    side = min(rect.height() - 10 * unit, 26 * unit)
    badge = QRectF(rect.x() + 6 * unit, rect.center().y() - side / 2, side, side)
    if aspect:
        draw_value(painter, badge, aspect, "")
    else:
        draw_symbol(painter, badge, symbol, theme.BONE)
    return QRectF(badge.right() + 6 * unit, rect.y(), rect.right() - badge.right() - 12 * unit, rect.height())


def _draw_strength(painter: QPainter, line: QRectF, strength: int, unit: float) -> None:
    """The figure, and a notch for each point of it as far as there is room."""
    colour = theme.GOLD_BRIGHT if strength > 0 else theme.BLOOD if strength < 0 else theme.QUIET
    draw_line(painter, line, signed(strength), theme.font(18 * unit, bold=True), colour, RIGHT)
    notch = QRectF(line.right() - 34 * unit, line.center().y() - 4 * unit, 3 * unit, 9 * unit)
    for _ in range(min(abs(strength), int((line.width() / unit - 84) // 5))):
        painter.fillRect(notch, colour)
        notch.translate(-5 * unit, 0)


class SheetTab(Struct, frozen=True):
    """The way in to a character sheet: a tab beside a name plate, with a small ruled page on it."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        side = min(rect.width(), rect.height() * 0.9)
        draw_box(painter, rect, side / 4, theme.faded(theme.BAR, 0.6), theme.RULE)
        page = centred(rect, side * 0.64, side * 0.84)
        draw_box(painter, page, 2, theme.BONE_DEEP, theme.INK)
        for line in range(1, 4):
            top, margin = page.y() + page.height() * line / 4, page.width() * 0.22
            painter.fillRect(
                QRectF(page.x() + margin, top - 0.5, page.width() - 2 * margin, page.height() / 14),
                theme.INK_SOFT if line > 1 else theme.RED,
            )


def sheet_tab(one: InvestigatorView, rect: QRectF) -> Spot:
    key = f"sheet/{one.seat}"
    return Spot(key, rect, SheetTab(), f"Character sheet of {one.name}", key, loose=False, flat=True)


class AspectArt(Struct, frozen=True):
    aspect: str
    # None while they own an unread card.
    total: int | None
    unit: float

    def described(self) -> list[str]:
        return ["not known" if self.total is None else signed(self.total)]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        words = _tile(painter, rect, self.aspect, self.unit, lit=True)
        draw_line(painter, words, self.aspect.title(), theme.font(17 * self.unit), theme.BONE)
        draw_line(
            painter,
            words,
            "?" if self.total is None else signed(self.total),
            theme.font(19 * self.unit),
            theme.BONE,
            RIGHT,
        )


class MoveArt(Struct, frozen=True):
    name: str
    aspect: str | None
    lit: bool
    unit: float
    odds: Odds | None = None
    # In place of the aspect.
    note: str = ""
    symbol: str = "help"
    strength: int | None = None

    def described(self) -> list[str]:
        odds = self.odds
        chances = (odds.failure, odds.partial, odds.full, odds.marked) if odds else ()
        words = zip(chances, ("fail", "partial", "full", "marked"), strict=False)
        return [
            (self.note or self.aspect or "any aspect").capitalize(),
            *([] if self.strength is None else [f"strength {signed(self.strength)}"]),
            *(f"{percent(one)}% {word}" for one, word in words),
        ]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit = self.unit
        words = _tile(painter, rect, self.aspect, unit, lit=self.lit, symbol=self.symbol)
        name = QRectF(words.x(), words.center().y() - 20 * unit, words.width(), 20 * unit)
        below = name.translated(0, 18 * unit)
        draw_line(painter, name, self.name, theme.font(17 * unit), theme.BONE if self.lit else theme.QUIET)
        if self.odds is None:
            draw_line(
                painter,
                below,
                (self.note or self.aspect or "any aspect").capitalize(),
                theme.font(14 * unit, italic=True),
                theme.QUIET,
            )
            if self.strength is not None:
                _draw_strength(painter, below, self.strength, unit)
            return
        odds, cell = self.odds, QRectF(below.x(), below.y(), below.width() / 4, below.height())
        left = below.x()
        for chance, colour in (
            (odds.failure, theme.BLOOD),
            (odds.partial, theme.QUIET),
            (odds.full, theme.GOLD_BRIGHT),
        ):
            draw_line(painter, cell, percent(chance), theme.font(15 * unit), colour)
            cell.translate(cell.width() * 0.9, 0)
            bar = QRectF(left, below.bottom() - unit, below.width() * float(chance), 2 * unit)
            painter.fillRect(bar.adjusted(0, 0, -1, 0) if chance else bar, colour)
            left = bar.right()
        colour, side = theme.BLOOD if odds.marked else theme.FAINT, 13 * unit
        draw_symbol(painter, QRectF(cell.x(), cell.center().y() - side / 2, side, side), "skull", colour)
        draw_line(painter, cell.translated(side + 2, 0), percent(odds.marked), theme.font(15 * unit), colour)


class Placard(Struct, frozen=True):
    """A tile as large as the room that it is given."""

    SHAPE: ClassVar = 4.4
    tile: SeatArt | AspectArt | MoveArt

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit = rect.height() / (62 if isinstance(self.tile, SeatArt) else 48)
        draw_box(painter, rect, 7 * unit, theme.BAR)
        replace(self.tile, unit=unit).paint(painter, rect)


class MoveAndCard(Struct, frozen=True):
    """The preview of a Basic Move for enlarged text, which must hold its odds too."""

    tile: MoveArt
    card: CardView

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        foot = rect.height() * 0.2
        CardArt(self.card).paint(painter, rect.adjusted(0, 0, 0, -foot))
        Placard(self.tile).paint(painter, rect.adjusted(0, rect.height() - foot, 0, 0))


class ChangesArt(Struct, frozen=True):
    """What keeping a card would do to the five aspects."""

    changes: tuple[int, ...]

    @property
    def spoken(self) -> str:
        return ", ".join(
            f"{aspect} {signed(change)}" for aspect, change in zip(ASPECTS, self.changes, strict=True)
        )

    def described(self) -> list[str]:
        return [f"If kept: {self.spoken}"]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not any(self.changes):
            draw_line(
                painter,
                rect,
                "aspects unchanged",
                theme.font(rect.height() * 0.8, italic=True),
                theme.QUIET,
                CENTRE,
            )
            return
        width = rect.width() / len(ASPECTS)
        height = min(rect.height(), width / 1.9)
        for place, (aspect, change) in enumerate(zip(ASPECTS, self.changes, strict=True)):
            pip = QRectF(rect.x() + place * width, rect.y(), width - 1, height)
            draw_value(painter, pip, aspect, signed(change), lit=bool(change))


class WordsArt(Struct, frozen=True):
    """A card or an investigator as words alone, to be read from across a room."""

    NAME: ClassVar = 14
    name: str
    value: str = ""
    symbol: str = ""
    dark: bool = False
    lit: bool = False

    def described(self) -> list[str]:
        return [self.value, self.symbol.title(), "in the seat" * self.lit]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        ink = theme.GOLD_BRIGHT if self.lit else theme.BONE if self.dark else theme.INK
        draw_box(
            painter, rect, 4, theme.RAISED if self.dark else theme.BONE, theme.GOLD if self.lit else None, 1.5
        )
        line = rect.adjusted(6, 1, -6, -1)
        font = theme.font(self.NAME, bold=True)
        if self.value:
            draw_line(painter, line, self.value, font, ink, RIGHT)
            line.setRight(line.right() - QFontMetricsF(font).horizontalAdvance(self.value) - 4)
        if self.symbol:
            colour = ink if self.symbol == "stop" else theme.BLOOD if self.dark else theme.RED
            draw_symbol(
                painter, QRectF(line.right() - 16, line.center().y() - 8, 16, 16), self.symbol, colour
            )
            line.setRight(line.right() - 19)
        draw_line(painter, line, self.name, font, ink)
