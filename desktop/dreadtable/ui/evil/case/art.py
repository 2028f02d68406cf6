"""The passages, subjects and buttons of a mystery that runs itself."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QLinearGradient, QPainter

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import (
    CENTRE,
    Art,
    centred,
    draw_box,
    draw_line,
    draw_picture,
    draw_wrapped,
    inset,
    picture_shape,
    shortened,
)
from dreadtable.ui.evil.stage.typesetting import ELLIPSIS, Block, Typeset, fitted
from dreadtable.views.table import counted

# A question's place in the Plan, and how many clues bear on it.
Bearing = tuple[tuple[int, int], ...]
Look = Literal["plain", "main", "chosen", "off"]
_NUMERALS = ("I", "II", "III", "IV", "V", "VI")
_SEAL_COLOURS = ("#234f7e", "#5d3588", "#1f5c33")
SEAL = 19
# The least side of a card's picture, and the height of a ribbon above one so small.
_CAMEO, _RIBBON = 46, 17
# The least shares of a picture that a crop may keep.
_KEPT_HEIGHT, _KEPT_WIDTH = 0.84, 0.62


def numeral(number: int) -> str:
    return _NUMERALS[number] if number < len(_NUMERALS) else str(number + 1)


def draw_seal(painter: QPainter, rect: QRectF, number: int) -> None:
    """It stands for one question of the Plan, wherever a clue to that may be found."""
    draw_box(painter, rect, rect.height() / 2, _SEAL_COLOURS[number % len(_SEAL_COLOURS)], theme.BONE)
    draw_line(painter, rect, numeral(number), theme.font(rect.height() * 0.62, bold=True), "white", CENTRE)


def draw_seals(painter: QPainter, corner: QPointF, bearing: Bearing, width: float) -> None:
    """They overlap, if they must, to stay within `width`."""
    seals = [number for number, count in bearing for _ in range(count)]
    step = min(SEAL + 1, (width - SEAL) / max(1, len(seals) - 1))
    for place, number in enumerate(seals):
        draw_seal(painter, QRectF(corner.x() + place * step, corner.y(), SEAL, SEAL), number)


def spoken_seals(bearing: Bearing) -> list[str]:
    return [f"{counted(count, 'clue')} to question {number + 1}" for number, count in bearing]


def draw_ribbon(painter: QPainter, rect: QRectF, words: str, fill: str = "", ink: str = "") -> None:
    draw_box(painter, rect, 0, fill or theme.RED)
    draw_line(
        painter, rect.adjusted(2, 0, -2, 0), words, theme.font(14, bold=True), ink or theme.BONE, CENTRE
    )


def draw_figure(painter: QPainter, rect: QRectF, picture: str) -> None:
    """It is cropped only a little, with black beside it, since more would go through heads."""
    shape = picture_shape(picture)
    width = min(rect.width(), rect.height() * shape / _KEPT_HEIGHT)
    height = min(rect.height(), rect.width() / shape / _KEPT_WIDTH)
    painter.fillRect(rect, theme.faded(theme.BAR, 1))
    draw_picture(painter, centred(rect, width, height), picture, on_card=False)


def _dusk(painter: QPainter, rect: QRectF, start: QPointF, end: QPointF) -> None:
    shade = QLinearGradient(start, end)
    shade.setColorAt(0, theme.faded(theme.BAR, 0))
    shade.setColorAt(1, theme.faded(theme.BAR, 1))
    painter.fillRect(rect, shade)


class PassageArt(Struct, frozen=True):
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
            draw_figure(painter, picture, self.picture)
            end = picture.bottomRight()
            fade = QPointF(picture.width() * 0.16, 0) if room.left() > end.x() else QPointF(0, 34)
            _dusk(painter, picture.adjusted(0, 0, 1, 1), end - fade, end)
        words.paint(painter, room, theme.GOLD, middle=0.42)


class PartArt(Struct, frozen=True):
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
        # A long question must not push out its answer.
        short = self.name if self.right is None else f"{self._verdict}: {self.name}"
        for tried in (blocks, [Block(short, ink, style="bold", centred=True)]):
            if (words := fitted(tried, room.size(), 19)).whole and not words.broken:
                words.paint(painter, room, ink, middle=0.5)
                return
        font = theme.font(theme.SMALLEST_TEXT, bold=True)
        draw_wrapped(painter, room, shortened(short, font, room), font, ink)


class WoodcutCard(Struct, frozen=True):
    """A subject or an answer. `foot` is left clear for the buttons that lie on it."""

    name: str
    text: str
    picture: str
    foot: float = 0
    ribbon: str = ""
    bearing: Bearing = ()
    look: Look = "plain"

    def described(self) -> list[str]:
        return [self.ribbon, self.text, *spoken_seals(self.bearing)]

    def arrange(self, rect: QRectF) -> tuple[QRectF, QRectF, Typeset]:
        inner = inset(rect, 4).adjusted(0, 0, 0, -self.foot)
        blocks = (
            Block(self.name, theme.RED, 1.05, "title" if inner.width() > 190 else "bold", True, after=0.2),
            Block(self.text, theme.INK),
        )
        wide = inner.width() > inner.height() * 1.15
        picture, room, words = (self._side_by_side if wide else self._stacked)(inner, blocks)
        ribboned = picture.width() >= len(self._ribbon_within(picture.width())) * 6
        if words.whole and not words.broken and min(picture.width(), picture.height()) >= _CAMEO and ribboned:
            return picture, room, words
        return self._with_cameo(inner)

    def _ribbon_within(self, width: float) -> str:
        """Its words after a colon give way, before the picture must."""
        return self.ribbon if width >= len(self.ribbon) * 6 else self.ribbon.partition(":")[0]

    def _side_by_side(self, inner: QRectF, blocks: Sequence[Block]) -> tuple[QRectF, QRectF, Typeset]:
        for share in (0.6,) * (not self.text) + (0.42, 0.34, 0.27, 0.2):
            picture = QRectF(inner.x(), inner.y(), inner.width() * share, inner.height())
            room = inner.adjusted(picture.width() + 5, 0, -1, 0)
            words = fitted(blocks, room.size(), 18)
            if words.whole and not words.broken:
                break
        return picture, room, words

    def _stacked(self, inner: QRectF, blocks: Sequence[Block]) -> tuple[QRectF, QRectF, Typeset]:
        width = inner.width() - (12 if inner.width() > 170 else 2)
        largest = 18 if inner.height() > 220 else 14
        for share in (0.55, 0.68, 0.8):
            words = fitted(blocks, QSizeF(width, inner.height() * share - 8), largest)
            if words.whole and words.size >= largest - 2 - (share > 0.6) * 2:
                break
        height = min(inner.width() * (1.15 if self.text else 1.6), inner.height() - words.height - 8)
        picture = QRectF(inner.x(), inner.y(), inner.width(), height)
        return picture, centred(inner, width, inner.height()).adjusted(0, height + 4, 0, 0), words

    def _with_cameo(self, inner: QRectF) -> tuple[QRectF, QRectF, Typeset]:
        """Short of room, the words flow round a small picture, and the ribbon has the top edge."""
        room = inner.adjusted(1, (_RIBBON - 2) * bool(self.ribbon), 0, 0)
        blocks = (Block(self.name, theme.RED, style="bold", after=0), Block(self.text, theme.INK))
        for side in (_CAMEO + 48, _CAMEO + 32, _CAMEO + 16, _CAMEO):
            side = min(side, round(room.height()), round(room.width() * 0.4))
            words = fitted(blocks, room.size(), 15, QSizeF(side + 3, side))
            if words.whole and not words.broken:
                break
        return QRectF(room.right() - side, room.y(), side, side), room, words

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        picture, room, words = self.arrange(rect)
        chosen, cameo = self.look == "chosen", room.intersects(picture)
        paper = theme.GOLD_BRIGHT if chosen else theme.QUIET if self.look == "off" else theme.BONE
        draw_box(painter, rect, 4, paper, theme.RED if chosen else theme.INK, 2 if chosen else 1)
        # The ribbon must not lie across a face.
        draw_figure(painter, picture.adjusted(0, 14 * (bool(self.ribbon) and not cameo), 0, 0), self.picture)
        if self.look == "off":
            painter.fillRect(picture, theme.faded(theme.BAR, 0.55))
        if self.ribbon and cameo:
            draw_ribbon(
                painter, QRectF(rect.x() + 2, rect.y() + 2, rect.width() - 4, _RIBBON - 1), self.ribbon
            )
        elif self.ribbon:
            top = QRectF(picture.x(), picture.y(), picture.width(), 20)
            draw_ribbon(painter, top, self._ribbon_within(top.width()))
        corner = picture.bottomLeft() + (QPointF(-2, 3 - SEAL) if cameo else QPointF(3, -SEAL - 2))
        draw_seals(painter, corner, self.bearing, picture.width() - 4 * (not cameo))
        words.paint(painter, room, theme.RED, middle=0 if cameo else 0.15, more=ELLIPSIS)


class ButtonArt(Struct, frozen=True):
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


class Shaded(Struct, frozen=True):
    art: Art

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        self.art.paint(painter, rect)
        painter.fillRect(rect, theme.faded(theme.BAR, 0.55))


class LineArt(Struct, frozen=True):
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
        fitted(blocks, room.size(), self.size).paint(painter, room, theme.GOLD, middle=0.5, more=ELLIPSIS)
