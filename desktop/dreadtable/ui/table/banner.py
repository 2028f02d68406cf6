"""A banner across the table, for a grim event. It darkens once and clears once: nothing flashes."""

from math import pi, sin

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QLinearGradient, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.animation import MOMENT_MS, Clock, Span, between, eased, is_reduced, lingering
from dreadtable.ui.drawing.painting import (
    CENTRE,
    SMOOTH,
    draw_exactly,
    draw_line,
    draw_symbol,
    draw_wrapped,
    fitting,
    shortened,
    wrapped_height,
)
from dreadtable.ui.table.art import Magnified
from dreadtable.ui.table.layout import Moment
from dreadtable.ui.table.pixmaps import Kept

_HEIGHT = 190
# The time to read a letter of a grand moment, and the longest that one stays.
_LETTER_MS, _LONGEST_MS = 30, 7000
_FADE_IN_MS, _FADE_OUT_MS = 220, 440
# What is left of a moment that is being held.
_HELD_AT_MS = _FADE_OUT_MS + 200


class MomentArt(Struct, frozen=True):
    moment: Moment

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit, moment = rect.height() / _HEIGHT, self.moment
        band = rect.adjusted(0, 22 * unit, 0, -22 * unit)
        haze = QLinearGradient(rect.topLeft(), rect.bottomLeft())
        for at, strength in ((0, 0), (0.12, 0.75), (0.88, 0.75), (1, 0)):
            haze.setColorAt(at, theme.faded(theme.RED, strength))
        painter.fillRect(rect, haze)
        painter.fillRect(band, theme.BAR)
        for y in (band.top(), band.bottom() - 2 * unit):
            painter.fillRect(QRectF(band.x(), y, band.width(), 2 * unit), theme.BLOOD)
        top, side = band.y() + (12 if moment.words else 24) * unit, 48 * unit
        draw_symbol(
            painter, QRectF(band.center().x() - side / 2, top, side, side), moment.symbol, theme.BLOOD
        )
        line = QRectF(band.x() + 20 * unit, top + side + 2 * unit, band.width() - 40 * unit, 48 * unit)
        draw_line(painter, line, moment.title, theme.font(40 * unit, title=True), theme.BONE, CENTRE)
        line = QRectF(line.x(), line.bottom(), line.width(), 24 * unit)
        draw_line(painter, line, moment.words, theme.font(20 * unit, italic=True), theme.BONE, CENTRE)


class GrandMomentArt(Struct, frozen=True):
    """The table darkens, and the card stands large beside the words."""

    moment: Moment
    unit: float

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        moment, unit = self.moment, max(self.unit * 1.08, rect.height() / 560)
        glow, bright = (theme.GOLD_DIM, theme.GOLD_BRIGHT) if moment.hopeful else (theme.RED, theme.BLOOD)
        # A gradient is slow to paint, and a coarse copy looks the same.
        coarse = QImage((rect.size() / 4).toSize(), QImage.Format.Format_RGB32)
        coarse.fill(theme.BAR)
        haze = QRadialGradient(QRectF(coarse.rect()).center(), coarse.width() * 0.62)
        haze.setColorAt(0.3, theme.faded(glow, 0))
        haze.setColorAt(1, theme.faded(glow, 0.8))
        with QPainter(coarse) as small:
            small.fillRect(coarse.rect(), haze)
        painter.setRenderHints(SMOOTH, False)
        painter.drawImage(rect, coarse)
        painter.setRenderHints(SMOOTH)
        room = rect.adjusted(
            rect.width() * 0.09, rect.height() * 0.1, -rect.width() * 0.09, -rect.height() * 0.1
        )
        if moment.art:
            height = min(room.height(), room.width() * 0.48 / moment.shape)
            card = QRectF(room.x(), room.center().y() - height / 2, height * moment.shape, height)
            painter.save()
            Magnified(moment.art, unit).paint(painter, card)
            painter.restore()
            room.setLeft(card.right() + 24 * unit)
        side = 52 * unit
        title = fitting(
            moment.title,
            theme.font(min(54 * unit, room.width() / 8.5), title=True),
            room.adjusted(0, 0, 0, -room.height() * 0.55),
        )
        named = wrapped_height(moment.title, title, room.width())
        below = room.adjusted(0, side + named + 28 * unit, 0, 0)
        font = fitting(moment.words, theme.font(24 * unit, italic=True), below)
        font.setPixelSize(max(font.pixelSize(), round(13 * unit)))
        words = shortened(moment.words, font, below)
        spare = below.height() - (wrapped_height(words, font, room.width()) if words else 0)
        top, middle = room.y() + spare / 2, room.center().x()
        draw_symbol(painter, QRectF(middle - side / 2, top, side, side), moment.symbol, bright)
        line = QRectF(room.x(), top + side + 6 * unit, room.width(), named)
        draw_wrapped(painter, line, moment.title, title, theme.BONE)
        painter.fillRect(QRectF(middle - side, line.bottom() + 9 * unit, 2 * side, 2 * unit), bright)
        draw_wrapped(painter, below.adjusted(0, spare / 2, 0, -spare / 2), words, font, theme.BONE)


def _length(moment: Moment) -> int:
    reading = _LETTER_MS * len(moment.title + moment.words) if moment.grand else 0
    return lingering(min(_LONGEST_MS, MOMENT_MS + reading))


class Banner(QWidget):
    """A widget, so that it lies over a page of text too. Several moments are shown one after another."""

    def __init__(self, table: QWidget, clock: Clock) -> None:
        super().__init__(table)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._table, self._clock = table, clock
        self.telling: list[Moment] = []
        self._span, self._length = Span(), 0
        self._strength = self._shake = 0.0
        # The moment that is showing stays, until it is let go or sent away.
        self.held = False
        self._kept = Kept()
        self.hide()

    def tell(self, true: list[Moment], new: list[Moment], wait: float) -> None:
        """Add the new moments, and drop any that was undone."""
        first, keys = self.telling[:1], {moment.key for moment in true}
        self.telling = [moment for moment in self.telling if moment.key in keys] + new
        if self.telling[:1] != first:
            self._begin(wait)
        height = round(
            min(_HEIGHT * theme.text_unit(self._table), self._table.height() * theme.by_text_size(0.5, 0.7))
        )
        if any(moment.grand for moment in self.telling):
            height = self._table.height()
        corner = self._table.mapTo(self.parentWidget() or self._table, self._table.rect().topLeft())
        top = corner.y() + round((self._table.height() - height) * 0.62)
        self.setGeometry(corner.x(), top, self._table.width(), height)
        if over := next((moment.over for moment in true if moment in self.telling[:1]), None):
            height = round(min(height, over.width() * 0.62))
            band = QRectF(over.x(), over.y() + (over.height() - height) * 0.8, over.width(), height)
            self.setGeometry(band.toRect().translated(corner))
        if self.tick(0):
            self._clock.move(self)

    def _begin(self, wait: float = 0) -> None:
        self._length = _length(self.telling[0]) if self.telling else 0
        self._span = Span(self._length, wait)
        self.held = False

    @property
    def showing(self) -> Moment | None:
        return self.telling[0] if self._strength else None

    @property
    def hides_table(self) -> bool:
        return self._strength == 1 and self.telling[0].grand

    def hurry(self) -> None:
        """A grand moment that is showing fades now, since someone wants the table back."""
        if self.hides_table:
            self._span.advance(self._span.left - _FADE_OUT_MS / 2)
            self.held = False

    def tick(self, milliseconds: float) -> bool:
        if self.held:
            milliseconds = min(milliseconds, max(0, self._span.left - _HELD_AT_MS))
        self._span.advance(milliseconds)
        if self.telling and not self._span.left:
            self.telling.pop(0)
            self._begin()
        time, end = self._span.share * self._length, self._length
        strength = eased(between(time, 0, _FADE_IN_MS)) - eased(between(time, end - _FADE_OUT_MS, end))
        strength *= bool(self.telling)
        blow = between(time, 130, 570)
        still = is_reduced() or blow == 1 or not self.telling or self.telling[0].hopeful
        shake = 0 if still else sin(blow * 4 * pi) * (1 - blow) * self._spare * 0.73
        if (strength, shake) != (self._strength, self._shake):
            self._strength, self._shake = strength, shake
            self.update()
        # Qt then spares itself the table beneath.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, strength == 1 and self.telling[0].grand)
        if self.isHidden() == (strength > 0):
            self.setVisible(strength > 0)
            self.raise_()
        if not self.telling:
            self._kept = Kept()
        return bool(self.telling)

    @property
    def _spare(self) -> int:
        return round(min(self.height(), _HEIGHT * theme.text_unit(self._table))) // 16

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.telling:
            # Wider than the table, so that the shake never shows a gap at its end.
            spare, moment = self._spare, self.telling[0]
            art = GrandMomentArt(moment, theme.side_unit(self._table)) if moment.grand else MomentArt(moment)
            size = self.size() + QSize(2 * spare, 0)
            pixmap = self._kept.pixmap(art, size, self.devicePixelRatioF())
            with QPainter(self) as painter:
                painter.setOpacity(self._strength)
                draw_exactly(painter, QPointF(self._shake - spare, 0), pixmap)
