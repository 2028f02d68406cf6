"""The named entries of the automatic sheet, and the plaque that says what each one is."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QFont, QFontMetricsF, QHideEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import (
    LEFT,
    SMOOTH,
    TOP_LEFT,
    LastPainted,
    draw_box,
    draw_exactly,
    draw_symbol,
    draw_wrapped,
    inset,
    wrapped_height,
)
from dreadtable.ui.pilgrim.art import ThingArt
from dreadtable.views.pilgrim import KINDS, SheetEntry

_SORES = ("diseases", "curses")


@lru_cache(maxsize=512)
def _measured(words: str, pixels: int, room: int) -> QSize:
    bounds = QFontMetricsF(theme.font(pixels)).boundingRect(
        QRectF(0, 0, room, 1e4), Qt.TextFlag.TextWordWrap, words
    )
    return QSize(ceil(bounds.width()) + 1, ceil(bounds.height()))


class Token(QAbstractButton):
    """A thing is its picture, with its name if there is room. Anything else is its words."""

    # The pointer or the keyboard has come to it, or has left.
    regarded = Signal(bool)

    def __init__(self, entry: SheetEntry) -> None:
        super().__init__()
        self._painted = LastPainted()
        self._pixels = self._side = 0
        self._named = True
        self.entry, self.blamed = entry, False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.show_entry(entry, blamed=False)

    def show_entry(self, entry: SheetEntry, *, blamed: bool) -> None:
        self.entry, self.blamed = entry, blamed
        self.name = entry.name + (f" ×{entry.count}" if entry.count > 1 and entry.key != "coins" else "")
        self.setAccessibleName(self.name)
        self.setAccessibleDescription(
            ". ".join(filter(None, (self.kind, entry.text.rstrip("."), self.advice)))
        )
        self.update()

    @property
    def kind(self) -> str:
        return KINDS.get(self.entry.category, "")

    @property
    def advice(self) -> str:
        return "This brought your doom." if self.blamed else "You can use it now." * bool(self.entry.uses)

    @property
    def _pictured(self) -> bool:
        return bool(self.entry.picture) or self.entry.key == "coins"

    def _words(self, named: bool) -> str:
        if self.entry.category == "deeds":
            # Every deed begins so, and a full sheet needs the room.
            return self.name if named else self.name.removeprefix("You ")
        if named or not self._pictured or self.entry.category == "titles":
            return self.name
        return str(self.entry.count) if self.entry.key == "coins" or self.entry.count > 1 else ""

    def _picture_side(self, side: int, pixels: int, named: bool) -> int:
        if self.entry.category == "titles" and not named:
            return 0
        return round(pixels * 1.4) if self.entry.key == "coins" else side * self._pictured

    def size_at(self, pixels: int, side: int, named: bool, room: int) -> QSize:
        """With its words and its picture at these sizes."""
        words, picture = self._words(named), self._picture_side(side, pixels, named)
        if not words:
            return QSize(side, side)
        trim = picture + pixels * (5 if self.entry.category == "deeds" else 8) // 10
        size = _measured(words, pixels, room - trim)
        tall = size.height() + (0 if self.entry.category == "deeds" else 3)
        in_line = picture or (named and self.entry.category not in (*_SORES, "deeds"))
        return QSize(size.width() + trim, max(tall, side if in_line else 0))

    def dress(self, pixels: int, side: int, named: bool) -> None:
        if (pixels, side, named) != (self._pixels, self._side, self._named):
            self._pixels, self._side, self._named = pixels, side, named
            self.update()

    @property
    def shown(self) -> object:
        return self.entry, self.blamed, self._pixels, self._side, self._named, self.hasFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        pixmap = self._painted.pixmap(self, self.size(), self.devicePixelRatioF(), self.shown)
        with QPainter(self) as painter:
            draw_exactly(painter, QPointF(), pixmap)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        entry, pixels, deed = self.entry, self._pixels, self.entry.category == "deeds"
        side = self._picture_side(self._side, pixels, self._named)
        ink = theme.BLOOD if entry.category in _SORES else theme.QUIET if deed else theme.BONE
        if self.blamed:
            draw_box(painter, rect, 4, theme.TABLE_RED, theme.BLOOD)
        elif deed:
            draw_box(painter, QRectF(0, pixels * 0.48, pixels / 4, pixels / 4), 1, theme.GOLD)
        else:
            draw_box(
                painter, rect, 5, theme.RAISED, theme.GOLD_DIM if entry.category == "titles" else theme.RULE
            )
        place = QRectF(0, (rect.height() - side) / 2, side, side)
        if entry.key == "coins":
            draw_symbol(painter, inset(place, side * 0.12).translated(2, 0), "coin", theme.GOLD)
        elif side:
            ThingArt(entry.picture, entry.name).paint(painter, place)
        room = rect.adjusted(side + pixels * 0.4, 0, 1, 0)
        ink = theme.GOLD if self.hasFocus() else theme.BONE if self.blamed else ink
        draw_wrapped(painter, room, self._words(self._named), theme.font(pixels), ink, LEFT)
        if entry.uses or (self.blamed and side):
            draw_box(painter, rect, 5, edge=theme.BLOOD if self.blamed else theme.GOLD_BRIGHT, width=2)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.regarded.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.regarded.emit(False)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.regarded.emit(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.regarded.emit(False)


class Plaque(QWidget):
    """It stands to the left of the sheet, level with the entry that it describes."""

    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.entry: SheetEntry | None = None
        self._paragraphs: list[tuple[str, QFont, str]] = []
        self._side = 0.0
        self.hide()

    def describe(self, token: Token, sheet: QWidget) -> None:
        screen, unit, text = self.parentWidget(), theme.unit(self), theme.text_unit(self)
        assert screen is not None
        self.entry = entry = token.entry
        paragraphs = (
            (token.name, theme.font(18 * text, bold=True), theme.INK),
            (token.kind, theme.font(15 * text, italic=True), theme.INK_SOFT),
            (entry.text, theme.font(16 * text), theme.INK),
            (token.advice, theme.font(16 * text, bold=True), theme.RED),
        )
        self._paragraphs = [one for one in paragraphs if one[0]]
        self._side = 120 * unit * bool(entry.picture)
        left = sheet.mapTo(screen, QPoint()).x() - round(16 * unit)
        width = min(left, round(self._side + 270 * text))
        words = sum(wrapped_height(one, font, self._room(width)) + 2 for one, font, _ in self._paragraphs)
        height = round(max(self._side, words) + 20 * unit)
        top = token.mapTo(screen, token.rect().center()).y() - height // 2
        self.setGeometry(left - width, max(0, min(top, screen.height() - height)), width, height)
        self.show()
        self.raise_()
        self.update()

    def _room(self, width: float) -> float:
        return width - self._side - 32 * theme.unit(self)

    def hideEvent(self, event: QHideEvent) -> None:
        # Hidden with its screen, it must not come back with it.
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, room = theme.unit(self), self._room(self.width())
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            draw_box(painter, QRectF(self.rect()), 8 * unit, theme.BONE, theme.INK, 2)
            top = 10 * unit
            if self.entry and self._side:
                ThingArt(self.entry.picture, "").paint(painter, QRectF(top, top, self._side, self._side))
            for words, font, colour in self._paragraphs:
                place = QRectF(self._side + 20 * unit, top, room, wrapped_height(words, font, room))
                draw_wrapped(painter, place, words, font, colour, TOP_LEFT)
                top = place.bottom() + 2
