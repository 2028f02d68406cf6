"""The passages, places, subjects and buttons of a mystery that runs itself."""

from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QLinearGradient, QPainter

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import (
    CENTRE,
    RIGHT,
    Art,
    centred,
    draw_box,
    draw_line,
    draw_picture,
    draw_symbol,
    inset,
)
from dreadtable.ui.evil.stage.typesetting import Block, Typeset, fitted
from dreadtable.ui.table.art import draw_value
from dreadtable.views.table import counted

# A question's place in the Plan, and how many clues bear on it.
Bearing = tuple[tuple[int, int], ...]
Look = Literal["plain", "main", "chosen", "off"]
_NUMERALS = ("I", "II", "III", "IV", "V", "VI")
_SEAL_COLOURS = ("#234f7e", "#5d3588", "#1f5c33")
_SEAL = 19


def numeral(number: int) -> str:
    return _NUMERALS[number] if number < len(_NUMERALS) else str(number + 1)


def draw_seal(painter: QPainter, rect: QRectF, number: int) -> None:
    """It stands for one question of the Plan, wherever a clue to that may be found."""
    draw_box(painter, rect, rect.height() / 2, _SEAL_COLOURS[number % len(_SEAL_COLOURS)], theme.BONE)
    draw_line(painter, rect, numeral(number), theme.font(rect.height() * 0.62, bold=True), "white", CENTRE)


def _draw_seals(painter: QPainter, corner: QPointF, bearing: Bearing) -> None:
    for place, number in enumerate(number for number, count in bearing for _ in range(count)):
        draw_seal(painter, QRectF(corner.x() + place * (_SEAL + 1), corner.y(), _SEAL, _SEAL), number)


def _spoken(bearing: Bearing) -> list[str]:
    return [f"{counted(count, 'clue')} to question {number + 1}" for number, count in bearing]


def draw_ribbon(painter: QPainter, rect: QRectF, words: str, fill: str = "", ink: str = "") -> None:
    draw_box(painter, rect, 0, fill or theme.RED)
    draw_line(
        painter, rect.adjusted(2, 0, -2, 0), words, theme.font(14, bold=True), ink or theme.BONE, CENTRE
    )


def _dusk(painter: QPainter, rect: QRectF, start: QPointF, end: QPointF) -> None:
    shade = QLinearGradient(start, end)
    shade.setColorAt(0, theme.faded(theme.BAR, 0))
    shade.setColorAt(1, theme.faded(theme.BAR, 1))
    painter.fillRect(rect, shade)


@dataclass(frozen=True)
class PassageArt:
    """Pale words on black, with a woodcut that fades into them. The picture gives way to the words."""

    title: str
    text: str
    picture: str = ""
    above: str = ""

    def described(self) -> list[str]:
        return [self.above, self.text]

    def arrange(self, rect: QRectF) -> tuple[QRectF, QRectF, Typeset]:
        """The picture's place, the room for words, and the words."""
        blocks = (
            Block(self.above, theme.QUIET, 0.8, "italic", after=0.2),
            Block(self.title, theme.GOLD, 1.3 if len(self.title) < 30 else 1, "title", after=0.6),
            Block(self.text, theme.BONE),
        )
        inner, wide = inset(rect, 2), rect.width() > rect.height() * 1.15
        margin = max(9, min(rect.width(), rect.height()) * 0.05)
        for share in (0.5, 0.42, 0.33, 0.24, 0) if self.picture else (0,):
            picture, room = QRectF(inner), inset(inner, margin)
            if wide:
                picture.setWidth(min(inner.width() * share, inner.height() * 1.2))
                room.setLeft(picture.right() + margin * (0.6 if share else 1.4))
            else:
                picture.setHeight(inner.height() * share)
                room.setTop(picture.bottom() + (2 if share else margin))
            words = fitted(blocks, room.size(), 25 if room.width() > 280 else 20)
            if words.whole and words.size >= min(20, 12 + min(rect.width(), rect.height()) / 75):
                break
        return picture, room, words

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        picture, room, words = self.arrange(rect)
        draw_box(painter, rect, 3, theme.BAR, theme.RULE)
        if not picture.isEmpty():
            draw_picture(painter, picture, self.picture, on_card=False)
            end = picture.bottomRight()
            fade = QPointF(picture.width() * 0.16, 0) if room.left() > end.x() else QPointF(0, 34)
            _dusk(painter, picture.adjusted(0, 0, 1, 1), end - fade, end)
        words.paint(painter, room, theme.GOLD, middle=0.42)


@dataclass(frozen=True)
class TileArt:
    """A place in the strip."""

    name: str
    picture: str
    note: str = ""
    bearing: Bearing = ()
    here: bool = False
    dire: bool = False
    dim: bool = False

    def described(self) -> list[str]:
        return ["here" * self.here, self.note, *_spoken(self.bearing)]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        inner = inset(rect, 2)
        draw_box(painter, rect, 3, theme.BAR)
        if self.picture:
            draw_picture(painter, inner, self.picture, on_card=False)
            painter.fillRect(inner, theme.faded(theme.BAR, 0.8 if self.dim else 0 if self.here else 0.3))
        else:
            draw_symbol(painter, centred(inner, 20, 20).translated(0, -9), "lock", theme.FAINT)
        ink = theme.FAINT if self.dim else theme.INK if self.here else theme.BONE
        name = fitted([Block(self.name, ink, style="bold", centred=True)], QSizeF(inner.width() - 2, 32), 14)
        if name.height > 20 and rect.height() < 70:
            name.height = 16
        foot = inner.adjusted(0, inner.height() - name.height - 2, 0, 0)
        draw_box(painter, foot, 0, theme.GOLD if self.here else theme.faded(theme.BAR, 0.92))
        if rect.height() < 70:
            draw_line(painter, foot, self.name.removeprefix("The "), theme.font(13, bold=True), ink, CENTRE)
        else:
            name.paint(painter, foot.adjusted(1, 1, -1, 0), ink, more="…")
        if self.note:
            band = QRectF(inner.x(), inner.y(), inner.width(), 16)
            draw_ribbon(painter, band, self.note, theme.RED if self.dire else theme.RAISED)
        _draw_seals(painter, QPointF(inner.x() + 2, foot.top() - _SEAL - 1), self.bearing)
        edge = theme.GOLD_BRIGHT if self.here else theme.BLOOD if self.dire else theme.EDGE
        draw_box(painter, rect, 3, edge=edge, width=2 if self.here or self.dire else 1)


@dataclass(frozen=True)
class PartArt:
    """A part of the Plan in the confrontation. `right` is None until it has been tried."""

    ask: str
    name: str
    picture: str
    right: bool | None
    now: bool

    @property
    def _verdict(self) -> str:
        return {True: "Right", False: "Wrong", None: self.ask}[self.right]

    def described(self) -> list[str]:
        return [self._verdict, "being tried" * self.now]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        fill = {True: theme.GOLD, False: theme.RED, None: theme.BAR}[self.right]
        ink = theme.INK if self.right else theme.BONE
        draw_box(painter, rect, 3, fill, theme.GOLD_BRIGHT if self.now else theme.RULE, 1 + self.now)
        inner = inset(rect, 3)
        draw_picture(
            painter, QRectF(inner.topLeft(), QSizeF(1, 1) * inner.height()), self.picture, on_card=False
        )
        room = inner.adjusted(inner.height() + 4, 0, 0, 0)
        blocks = (
            Block(
                self._verdict,
                ink,
                0.8 if self.right is None else 1.15,
                "italic" if self.right is None else "title",
                True,
                after=0,
            ),
            Block(self.name, ink, style="bold", centred=True),
        )
        fitted(blocks, room.size(), 19).paint(painter, room, ink, middle=0.5, more="…")


@dataclass(frozen=True)
class WoodcutCard:
    """A subject or an answer. `foot` is left clear for the buttons that lie on it."""

    name: str
    text: str
    picture: str
    foot: float = 0
    ribbon: str = ""
    bearing: Bearing = ()
    look: Look = "plain"

    def described(self) -> list[str]:
        return [self.ribbon, self.text, *_spoken(self.bearing)]

    def arrange(self, rect: QRectF) -> tuple[QRectF, QRectF, Typeset]:
        inner = inset(rect, 4).adjusted(0, 0, 0, -self.foot)
        blocks = (
            Block(self.name, theme.RED, 1.05, "title" if inner.width() > 190 else "bold", True, after=0.2),
            Block(self.text, theme.INK),
        )
        if inner.width() > inner.height() * 1.15:
            for share in (0.42, 0.34, 0.27, 0.2, 0):
                picture = QRectF(inner.x(), inner.y(), inner.width() * share, inner.height())
                room = inner.adjusted(picture.width() + 5, 0, -1, 0)
                words = fitted(blocks, room.size(), 18)
                if words.whole and not words.broken:
                    break
            return picture, room, words
        width = inner.width() - (12 if inner.width() > 170 else 2)
        largest = 18 if inner.height() > 220 else 14
        for share in (0.55, 0.68, 0.8):
            words = fitted(blocks, QSizeF(width, inner.height() * share - 8), largest)
            if words.whole and words.size >= largest - 2 - (share > 0.6) * 2:
                break
        if not words.whole:
            words = fitted(blocks, QSizeF(width, inner.height() - _SEAL - 10), 13)
        tallest = inner.width() * (1.15 if self.text else 1.6)
        height = max(_SEAL + 4, min(tallest, inner.height() - words.height - 8))
        picture = QRectF(inner.x(), inner.y(), inner.width(), height)
        room = centred(inner, width, inner.height()).adjusted(0, height + 4, 0, 0)
        return picture, room, words

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        picture, room, words = self.arrange(rect)
        chosen = self.look == "chosen"
        paper = theme.GOLD_BRIGHT if chosen else theme.QUIET if self.look == "off" else theme.BONE
        draw_box(painter, rect, 4, paper, theme.RED if chosen else theme.INK, 2 if chosen else 1)
        draw_picture(painter, picture, self.picture, on_card=False)
        if self.look == "off":
            painter.fillRect(picture, theme.faded(theme.BAR, 0.55))
        if self.ribbon and picture.width() > 50:
            band = QRectF(picture.x(), picture.y(), picture.width(), 20)
            if picture.height() < 2 * _SEAL + 4:
                band.setLeft(band.left() + (_SEAL + 2) * sum(count for _, count in self.bearing))
            draw_ribbon(painter, band, self.ribbon)
        _draw_seals(painter, picture.bottomLeft() + QPointF(3, -_SEAL - 2), self.bearing)
        words.paint(painter, room, theme.RED, middle=0.15, more="…")


@dataclass(frozen=True)
class ButtonArt:
    words: str
    look: Look = "plain"
    note: str = ""
    # The question of the Plan that it stands for.
    seal: int | None = None
    size: int = 19

    def described(self) -> list[str]:
        return [self.note, {"chosen": "selected", "off": "unavailable"}.get(self.look, "")]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        fill, edge, ink, soft = {
            "plain": (theme.RAISED, theme.EDGE, theme.BONE, theme.GOLD_BRIGHT),
            "main": (theme.GOLD, theme.GOLD_BRIGHT, theme.INK, theme.INK),
            "chosen": (theme.BONE, theme.GOLD, theme.INK, theme.RED),
            "off": (theme.PANEL, theme.RULE, theme.FAINT, theme.FAINT),
        }[self.look]
        draw_box(painter, rect, 4, fill, edge)
        room = rect.adjusted(5, 1, -5, -1)
        if self.seal is not None:
            side = min(26, room.height() - 4)
            draw_seal(painter, QRectF(room.x(), room.center().y() - side / 2, side, side), self.seal)
            room.setLeft(room.left() + side + 4)
        blocks = (
            Block(self.words, ink, style="bold" if self.look == "main" else "plain", centred=True, after=0),
            Block(self.note, soft, 0.85, "italic", centred=True),
        )
        words = fitted(blocks, room.size(), self.size)
        if words.whole:
            words.paint(painter, room, soft, middle=0.5)
        else:
            draw_line(painter, room, self.words, theme.font(13), ink, CENTRE)


@dataclass(frozen=True)
class LeadArt:
    """A move, who would make it, and how strong they are at it. Without `move`, it is only their line."""

    move: str
    aspect: str
    who: str
    strength: str

    def described(self) -> list[str]:
        return [self.who, f"{self.aspect.title()} {self.strength}"]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, 3, theme.INK if self.move else theme.RAISED)
        room = rect.adjusted(5, 1, -3, -1)
        if self.move:
            top = QRectF(room.x(), room.y(), room.width(), room.height() / 2)
            draw_line(painter, top, self.move, theme.font(16, bold=True), theme.GOLD_BRIGHT)
            room.setTop(top.bottom() - 1)
        badge = QRectF(room.right() - 40, room.center().y() - 8.5, 40, 17)
        if self.aspect:
            draw_value(painter, badge, self.aspect, self.strength)
        else:
            draw_line(painter, badge, self.strength, theme.font(15), theme.BONE, RIGHT)
        draw_line(painter, room.adjusted(0, 0, -43, 0), self.who, theme.font(15), theme.BONE)


@dataclass(frozen=True)
class PowerArt:
    """A card of the tableau: its name, and as much of its rule as there is room for."""

    name: str
    rule: str

    def described(self) -> list[str]:
        return [self.rule]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, 4, theme.RAISED, theme.EDGE)
        room = rect.adjusted(7, 2, -5, -2)
        rule = room.adjusted(82, 0, 0, 0)
        words = fitted([Block(self.rule, theme.BONE)], rule.size(), 15) if rule.width() > 90 else None
        if words and words.whole and self.rule:
            words.paint(painter, rule, theme.BONE, middle=0.5)
            room.setWidth(78)
        elif self.rule and room.height() > 30:
            # Its opening words, under its name. The pointer shows the whole card.
            room.setHeight(room.height() / 2)
            opening = " ".join(self.rule.split())
            draw_line(painter, room.translated(0, room.height()), opening, theme.font(13), theme.BONE)
        name = fitted([Block(self.name, theme.GOLD_BRIGHT, style="bold")], room.size(), 15)
        if name.whole:
            name.paint(painter, room, theme.GOLD, middle=0.5)
        else:
            draw_line(painter, room, self.name, theme.font(13, bold=True), theme.GOLD_BRIGHT)


@dataclass(frozen=True)
class Shaded:
    art: Art

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        self.art.paint(painter, rect)
        painter.fillRect(rect, theme.faded(theme.BAR, 0.55))


@dataclass(frozen=True)
class LineArt:
    """Words on the bare table."""

    text: str
    more: str = ""
    size: int = 19

    def described(self) -> list[str]:
        return [self.more]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, 3, theme.BAR)
        blocks = (
            Block(self.text, theme.BONE, style="italic", centred=True, after=0.05),
            Block(self.more, theme.GOLD_BRIGHT, centred=True),
        )
        room = rect.adjusted(4, 0, -4, 0)
        fitted(blocks, room.size(), self.size).paint(painter, room, theme.GOLD, middle=0.5, more="…")
