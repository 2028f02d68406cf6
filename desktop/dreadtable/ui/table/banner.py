"""A banner across the table, for a grim event. It darkens once and clears once: nothing flashes."""

from dataclasses import dataclass
from math import pi, sin

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.animation import MOMENT_MS, Clock, Span, between, eased, is_reduced, lingering
from dreadtable.ui.drawing.painting import CENTRE, draw_exactly, draw_line, draw_symbol
from dreadtable.ui.table.layout import Moment
from dreadtable.ui.table.pixmaps import Kept

_HEIGHT = 190


@dataclass(frozen=True)
class MomentArt:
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


class Banner(QWidget):
    """A widget, so that it lies over a page of text too. Several moments are shown one after another."""

    def __init__(self, table: QWidget, clock: Clock) -> None:
        super().__init__(table)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._table, self._clock = table, clock
        self.telling: list[Moment] = []
        self._span = Span()
        self._strength = self._shake = 0.0
        self._kept = Kept()
        self.hide()

    def tell(self, true: list[Moment], new: list[Moment], wait: float) -> None:
        """Add the new moments, and drop any that was undone."""
        first, keys = self.telling[:1], {moment.key for moment in true}
        self.telling = [moment for moment in self.telling if moment.key in keys] + new
        if self.telling[:1] != first:
            self._span = Span(lingering(MOMENT_MS), wait)
        height = round(
            min(_HEIGHT * theme.text_unit(self._table), self._table.height() * theme.by_text_size(0.5, 0.7))
        )
        self.setGeometry(0, round((self._table.height() - height) * 0.62), self._table.width(), height)
        if self.tick(0):
            self._clock.move(self)

    def tick(self, milliseconds: float) -> bool:
        self._span.advance(milliseconds)
        if self.telling and not self._span.left:
            self.telling.pop(0)
            self._span = Span(lingering(MOMENT_MS))
        share = self._span.share if self.telling else 0
        strength = eased(between(share, 0, 0.1)) - eased(between(share, 0.8, 1))
        blow = between(share, 0.06, 0.26)
        shake = 0 if is_reduced() or blow == 1 else sin(blow * 4 * pi) * (1 - blow) * self.height() / 22
        if (strength, shake) != (self._strength, self._shake):
            self._strength, self._shake = strength, shake
            self.update()
        if self.isHidden() == (strength > 0):
            self.setVisible(strength > 0)
            self.raise_()
        if not self.telling:
            self._kept = Kept()
        return bool(self.telling)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.telling:
            # Wider than the table, so that the shake never shows a gap at its end.
            spare = self.height() // 16
            size = self.size() + QSize(2 * spare, 0)
            pixmap = self._kept.pixmap(MomentArt(self.telling[0]), size, self.devicePixelRatioF())
            with QPainter(self) as painter:
                painter.setOpacity(self._strength)
                draw_exactly(painter, QPointF(self._shake - spare, 0), pixmap)
