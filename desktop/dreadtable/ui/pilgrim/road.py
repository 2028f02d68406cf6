"""The road along the top of the table: how far the pilgrim has come, and how far is left."""

from math import sin

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.animation import SHUFFLE_MS, paced
from dreadtable.ui.drawing.painting import (
    LEFT,
    LastPainted,
    draw_exactly,
    draw_line,
    draw_symbol,
    symbol_pixmap,
)
from dreadtable.ui.widgets.basic import set_tip
from dreadtable.views.pilgrim import LANDMARK, PilgrimView
from dreadtable.views.table import counted

# Any more stones than this would touch, so only some are drawn.
_MOST_STONES = 70


class Road(QAbstractButton):
    """One stone for each path. The stones that a detour adds are red."""

    def __init__(self) -> None:
        super().__init__()
        self.walked = self.length = self.added = 0
        self._name = self._distance = ""
        self._landmark = LANDMARK
        self._doomed = False
        # The path on which the road last grew.
        self._grew_at = 0
        self._share = 0.0
        self._ground = LastPainted()
        self._figure: tuple[object, QPixmap] = (None, QPixmap())
        self._walking = QVariantAnimation(self)
        self._walking.setEasingCurve(QEasingCurve.Type.InOutSine)
        self._walking.valueChanged.connect(self._stand_at)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        set_tip(self, "Click to read the way so far, from the start.")

    def sizeHint(self) -> QSize:
        return QSize(100, round(theme.by_text_size(46, 70) * theme.unit(self)))

    def show_view(self, view: PilgrimView) -> None:
        walked, length, before = view.walked, view.walked + view.left, self._shown
        self._doomed = bool(view.ending and not view.ending.survived)
        if self.length and length > self.length and view.present:
            self.added, self._grew_at = length - self.length, walked
        elif length < self.length or not self._grew_at <= walked <= self._grew_at + 1:
            self.added = 0
        self.walked, self.length = walked, length
        self._name = view.road.destination if view.road else "The end"
        self._landmark = view.landmark
        self._distance = f"{counted(view.left, 'path')} {'short' if self._doomed else 'to go'}"
        if not (view.left or self._doomed):
            self._distance = "you have arrived"
        detour = f". A detour has added {counted(self.added, 'path')}" * bool(self.added)
        self.setAccessibleName(f"The road. {self._name}: {self._distance}{detour}")
        share = walked / max(1, length)
        if share != self._walking.endValue():
            self._walking.stop()
            start = self._share
            self._walking.setDuration(paced(SHUFFLE_MS) if self.isVisible() else 0)
            self._walking.setKeyValues([(0, start), (1, share)])
            self._walking.start()
        if self._shown != before:
            self.update()

    @property
    def _shown(self) -> object:
        return self.walked, self.length, self.added, self._name, self._distance, self._doomed

    def _stand_at(self, share: float) -> None:
        before, self._share = self._feet(), share
        self.update(before.united(self._feet()).toAlignedRect().adjusted(-2, -2, 2, 2))

    @property
    def _end(self) -> float:
        return self.width() - 128 * theme.text_unit(self) - self.height()

    def _point(self, share: float) -> QPointF:
        start, tall = 26 * theme.unit(self), self.height()
        rise = 0.05 * sin(share * 17) + 0.03 * sin(share * 41 + 1)
        return QPointF(start + (self._end - start) * share, tall * (0.82 + rise * (1 - share**8)))

    def _feet(self) -> QRectF:
        at, side = self._point(self._share), self.height() * (0.5 if self._doomed else 0.7)
        return QRectF(at.x() - side / 2, at.y() - side - 1, side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, place = self.devicePixelRatioF(), self._feet()
        symbol, colour = ("skull", theme.BLOOD) if self._doomed else ("pilgrim", theme.BONE)
        if (wanted := (symbol, colour, round(place.width()), ratio)) != self._figure[0]:
            self._figure = wanted, symbol_pixmap(*wanted)
        with QPainter(self) as painter:
            draw_exactly(painter, QPointF(), self._ground.pixmap(self, self.size(), ratio, self._shown))
            draw_exactly(painter, place.topLeft(), self._figure[1])

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit, text, length = theme.unit(self), theme.text_unit(self), max(1, self.length)
        painter.fillRect(rect, theme.BAR)
        come = self.walked / length
        for start, end, colour in ((come, 1, theme.EDGE), (0, come, theme.GOLD)):
            painter.setPen(QPen(QColor(colour), unit * (2 if colour == theme.GOLD else 1)))
            steps = round(120 * (end - start)) + 1
            points = [self._point(start + (end - start) * step / steps) for step in range(steps + 1)]
            painter.drawPolyline(QPolygonF(points))
        painter.setPen(Qt.PenStyle.NoPen)
        for stone in range(0, length, 1 + length // _MOST_STONES):
            share = stone / length
            new = self._grew_at < stone <= self._grew_at + self.added
            painter.setBrush(QColor(theme.BLOOD if new else theme.GOLD if share <= come else theme.FAINT))
            painter.drawEllipse(self._point(share), 2.4 * unit, (5.5 if new else 2.4) * unit)
        if self.added and not self._doomed:
            left = self._point(come).x() + rect.height() * 0.5
            words = QRectF(left, 0, self._end - left, rect.height() * 0.62)
            said = f"a detour: {counted(self.added, 'path')} more"
            draw_line(painter, words, said, theme.font(15 * text, italic=True), theme.BLOOD)
        # It looms larger as it comes nearer.
        side = rect.height() * (0.5 + 0.36 * come)
        gate = QRectF(self._end + 4 * unit, rect.height() * 0.9 - side, side, side)
        draw_symbol(painter, gate, self._landmark, theme.GOLD if come > 0.75 else theme.QUIET)
        line = QRectF(self._end + rect.height(), 2 * unit, 122 * text, rect.height() / 2 - unit)
        draw_line(painter, line, self._name, theme.font(16 * text, title=True), theme.GOLD, LEFT)
        line.translate(0, line.height() - 2 * unit)
        draw_line(painter, line, self._distance, theme.font(15 * text, italic=True), theme.QUIET, LEFT)
