"""What is marked on the table beneath the cards: zones and captions."""

from typing import Literal, NamedTuple

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import (
    CENTRE,
    LEFT,
    centred,
    draw_box,
    draw_exactly,
    draw_line,
    draw_symbol,
    draw_wrapped,
    fitting,
    inset,
    wrapped_height,
)
from dreadtable.ui.table.base_item import BaseItem
from dreadtable.ui.table.layout import Caption, Zone
from dreadtable.ui.table.pixmaps import Kept

Light = Literal["", "open", "under"]
# Letters may reach this far beyond their line.
_OVERHANG = 6
# The area of a zone at a scale of 1, above which its text is drawn directly instead of cached.
_MAX_CACHED_AREA = 60_000
# The height that each style of caption needs at a scale of 1.
_HEIGHTS = {"headline": 24, "heading": 16, "quiet": 17, "small": 15, "note": 35}


class Outline(NamedTuple):
    """A zone's outline. It is painted into the table's background, which is cached."""

    box: tuple[float, float, float, float]
    slot: bool
    unit: float

    @property
    def rect(self) -> QRectF:
        return QRectF(*self.box)

    def paint(self, painter: QPainter) -> None:
        edge = theme.EDGE if self.slot else theme.RULE
        draw_box(painter, self.rect, 9 * self.unit, theme.faded("black", 0.14), edge, dashed=self.slot)


def outlines(zones: list[Zone], unit: float) -> list[Outline]:
    marked = (zone for zone in zones if zone.style != "area")
    return [
        Outline((one.rect.x(), one.rect.y(), one.rect.width(), one.rect.height()), one.style == "slot", unit)
        for one in marked
    ]


def _room_for_words(zone: Zone, unit: float) -> QRectF:
    """A hint covers only its own lines, so that a card crossing the zone seldom repaints it."""
    if zone.title or zone.symbol or zone.key or not zone.hint or theme.enlarged():
        return zone.rect
    lines = wrapped_height(zone.hint, theme.font(16 * unit, italic=True), zone.rect.width() - 16 * unit)
    return centred(zone.rect, zone.rect.width(), min(zone.rect.height(), lines + 18 * unit))


class ZoneItem(BaseItem):
    """A zone's words, and its light."""

    def __init__(self, zone: Zone, unit: float) -> None:
        self._words = _room_for_words(zone, unit)
        super().__init__(inset(self._words, -2))
        self.zone = zone
        self.light: Light = ""
        self._unit = unit
        self._worded = bool(zone.title or zone.hint or zone.symbol or zone.key)
        self._kept = Kept()
        self.setVisible(self._worded)

    def set_light(self, light: Light) -> None:
        if light != self.light:
            self.light = light
            self.setVisible(self._worded or bool(light))
            self.set_bounds(inset(self.zone.rect if light else self._words, -2))

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        zone, unit, rect = self.zone, self._unit, self._words
        self.clip(painter)
        if self.light:
            under = self.light == "under"
            draw_box(
                painter,
                zone.rect,
                9 * unit,
                theme.faded(theme.GOLD, 0.3 if under else 0.1),
                theme.GOLD,
                4 if under else 1.5,
            )
        if self._worded:
            art = _WordsArt(zone.title, zone.hint, zone.symbol, zone.key, bool(self.light), unit)
            if rect.width() * rect.height() > _MAX_CACHED_AREA * unit**2:
                art.paint(painter, rect)
                return
            size, ratio = rect.toRect().size(), painter.device().devicePixelRatioF()
            draw_exactly(painter, rect.topLeft(), self._kept.pixmap(art, size, ratio))


class _WordsArt(Struct, frozen=True):
    title: str
    hint: str
    symbol: str
    key: str
    light: bool
    unit: float

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit, colour = self.unit, theme.GOLD_BRIGHT if self.light else theme.BONE
        words = inset(rect, 8 * unit)
        if theme.enlarged():
            self._paint_large(painter, words, colour)
            return
        middle = words.center().y() + (0 if self.title else -12 * unit)
        if self.symbol:
            side = min(34 * unit, words.height() / 2 - 10 * unit)
            place = QRectF(words.center().x() - side / 2, middle - 14 * unit - side, side, side)
            draw_symbol(painter, place, self.symbol, colour if self.light else theme.FAINT)
        line = QRectF(words.x(), middle - 12 * unit, words.width(), 26 * unit)
        draw_line(painter, line, self.title, theme.font(20 * unit, title=True), colour, CENTRE)
        hint = QRectF(words.x(), line.bottom(), words.width(), 60 * unit) if self.title else words
        align = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop if self.title else CENTRE
        draw_wrapped(
            painter,
            hint,
            self.hint,
            theme.font(16 * unit, italic=True),
            theme.BONE if self.light else theme.QUIET,
            align,
        )
        if self.key:
            cap = QRectF(words.right() - 20 * unit, words.top(), 20 * unit, 20 * unit)
            draw_box(painter, cap, 4 * unit, edge=theme.EDGE)
            draw_line(painter, cap, self.key, theme.font(13 * unit), theme.QUIET, CENTRE)

    def _paint_large(self, painter: QPainter, room: QRectF, colour: str) -> None:
        """Words take the symbol's place, and the key goes beside the title."""
        text = self.unit * theme.text_size()
        title = f"{self.title} ({self.key})" if self.title and self.key else self.title
        line = min(room.height(), 24 * text) if title else 0
        font = fitting(self.hint, theme.font(16 * text, italic=True), room.adjusted(0, line, 0, 0))
        hint = wrapped_height(self.hint, font, room.width()) if self.hint else 0
        top = room.center().y() - (line + hint) / 2
        place = QRectF(room.x(), top, room.width(), line)
        draw_line(painter, place, title, theme.font(20 * text, bold=True), colour, CENTRE)
        place = QRectF(room.x(), top + line, room.width(), hint)
        draw_wrapped(painter, place, self.hint, font, theme.BONE if self.light else theme.QUIET)


class CaptionItem(BaseItem):
    def __init__(self, caption: Caption, unit: float) -> None:
        self._bounds = QRectF(inset(caption.rect, -_OVERHANG).toRect())
        super().__init__(self._bounds)
        self.caption = caption
        self._art = CaptionArt(caption.text, caption.style, caption.centred, unit)
        self._kept = Kept()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        size, ratio = self._bounds.size().toSize(), painter.device().devicePixelRatioF()
        draw_exactly(painter, self._bounds.topLeft(), self._kept.pixmap(self._art, size, ratio))


class CaptionArt(Struct, frozen=True):
    text: str
    style: str
    centred: bool
    unit: float

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        rect, unit = inset(rect, _OVERHANG), self.unit
        # It follows the text size as far as the room that its layout has left for it.
        unit = max(unit, min(unit * theme.text_size(), rect.height() / _HEIGHTS[self.style]))
        if self.style == "note":
            font = theme.font(15 * unit, italic=True)
            two_lines = QFontMetricsF(font).elidedText(
                self.text, Qt.TextElideMode.ElideRight, rect.width() * 1.7
            )
            draw_wrapped(painter, rect, two_lines, font, theme.GOLD)
            return
        font, colour = {
            "headline": (theme.font(21 * unit, italic=True), theme.BONE),
            "heading": (theme.font(15 * unit, title=theme.text_size() <= 1.25), theme.GOLD),
            "quiet": (theme.font(16 * unit), theme.QUIET),
            "small": (theme.font(14 * unit, italic=True), theme.QUIET),
        }[self.style]
        align = CENTRE if self.centred else LEFT
        if theme.enlarged() and self.style == "headline":
            font = fitting(self.text, font, rect)
            if wrapped_height(self.text, font, rect.width()) <= rect.height():
                draw_wrapped(painter, rect, self.text, font, colour, align)
                return
        draw_line(painter, rect, self.text, font, colour, align)
