"""The strip above the table: the hour and its ticks, what hangs over the players, and their candles."""

from itertools import pairwise

from msgspec import Struct
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QSizePolicy, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.animation import is_reduced
from dreadtable.ui.drawing.painting import CENTRE, RIGHT, SMOOTH, draw_box, draw_line, inset
from dreadtable.ui.evil.case.words import count_words, help_cost, perils, ticks_left, time_left
from dreadtable.ui.table.art import Magnified
from dreadtable.ui.widgets.screen_reader import sentences
from dreadtable.views.case import CaseView
from dreadtable.views.evil import EvilView
from dreadtable.views.table import counted

_HEIGHT = 54
_SWEEP_MS = 1400
_CANDLE = 21


def _hour_hand(case: CaseView, hours: float) -> float | None:
    """Where it points, if the marks are the hours of a clock."""
    figures = [int(one) for one in case.marks if one.isdecimal() and len(one) < 3]
    told = len(figures) == len(case.marks) and all((b - a) % 12 == 1 for a, b in pairwise(figures))
    return figures[0] - 1 + hours if told and case.tells_the_time else None


def _draw_dial(painter: QPainter, rect: QRectF, hours: float, hour_hand: float | None, colour: str) -> None:
    """Without an hour hand it is a timer, and shows how much of this round has gone."""
    middle, radius = rect.center(), rect.width() / 2
    draw_box(painter, rect, radius, theme.BONE, colour, 2.5)
    if hour_hand is None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.faded(theme.RED, 0.45))
        painter.drawPie(inset(rect, 3), 90 * 16, round(-(hours % 1) * 360 * 16))
    painter.setPen(QPen(QColor(theme.INK), 1))
    for hour in range(12):
        ray = QLineF.fromPolar(radius - 4, hour * 30).translated(middle)
        painter.drawLine(ray.pointAt(0.8), ray.p2())
    short = [] if hour_hand is None else [(0.5, 3, hour_hand * 30, theme.INK)]
    for length, width, turned, ink in (*short, (0.76, 2, hours * 360, theme.RED)):
        painter.setPen(QPen(QColor(ink), width, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(QLineF.fromPolar(radius * length, 90 - turned).translated(middle))


def _draw_candle(painter: QPainter, rect: QRectF, *, lit: bool) -> None:
    wax = QRectF(rect.center().x() - 4.5, rect.y() + rect.height() * 0.45, 9, rect.height() * 0.55)
    wick = QPointF(wax.center().x(), wax.top() - 2)
    if lit:
        glow = QRadialGradient(wick - QPointF(0, 6), 16)
        glow.setColorAt(0, theme.faded(theme.GOLD, 0.5))
        glow.setColorAt(1, theme.faded(theme.GOLD, 0))
        painter.fillRect(inset(rect, -8), glow)
    draw_box(painter, wax, 1.5, theme.BONE if lit else theme.EDGE)
    path = QPainterPath(wick)
    if lit:
        path.quadTo(wick + QPointF(-8, -3), wick + QPointF(0.5, -16))
        path.quadTo(wick + QPointF(7, -3), wick)
        painter.fillPath(path, QColor(theme.GOLD_BRIGHT))
    else:
        path.cubicTo(wick + QPointF(-7, -6), wick + QPointF(7, -10), wick + QPointF(0, -17))
        painter.strokePath(path, QPen(QColor(theme.FAINT), 1))


class ClockArt(Struct, frozen=True):
    """`ticks` trails the case's own while the hands are moving, and `flush` is how red the strip then is."""

    case: CaseView
    perils: str
    help_cost: str
    ticks: float
    flush: float

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        case, each = self.case, self.case.ticks_an_hour
        painter.fillRect(rect, QColor(theme.BAR))
        painter.fillRect(rect, theme.faded(theme.RED, self.flush * 0.6))
        painter.fillRect(QRectF(rect.x(), rect.bottom() - 1, rect.width(), 1), QColor(theme.RULE))
        late = case.phase != "search" or case.ticks >= (case.hours_struck + 1) * each - 1
        colour, room = theme.BLOOD if late else theme.GOLD, rect.adjusted(10, 4, -10, -5)
        dial = QRectF(room.x(), room.y(), room.height(), room.height())
        _draw_dial(painter, dial, self.ticks / each, _hour_hand(case, self.ticks / each), colour)
        room.setLeft(dial.right() + 10)
        width = min(_CANDLE, rect.width() * 0.26 / max(1, case.most_candles))
        for number in reversed(range(case.most_candles)):
            place = QRectF(room.right() - width, room.y(), width, room.height())
            _draw_candle(painter, place, lit=number < case.candles)
            room.setRight(place.left())
        room.setRight(room.right() - 10)
        top = QRectF(room.x(), room.y(), room.width() * 0.48, 26)
        draw_line(painter, top, time_left(case), theme.font(19, title=True, bold=True), colour)
        self._paint_ticks(painter, QRectF(top.right() + 10, top.y() + 3, room.width() * 0.52 - 10, 20))
        foot = room.adjusted(0, 26, 0, 0)
        # What is coming for them matters more than the price of Help.
        crowded = QFontMetricsF(theme.font(13, bold=True)).horizontalAdvance(self.perils) > foot.width() * 0.7
        cost = "" if crowded else self.help_cost
        share = foot.adjusted(foot.width() * (0.7 if cost else 1), 0, 0, 0)
        draw_line(
            painter, share, cost, theme.font(15), theme.QUIET if case.help_is_free else theme.BONE, RIGHT
        )
        foot.setRight(share.left() - 6)
        usual = {"search": "Each move takes a tick.", "over": ""}.get(case.phase, "Keep a candle alight.")
        if case.hour_names and (left := ticks_left(case)):
            usual = f"{left}. {usual}" if foot.width() > 330 else f"{left}."
        font = theme.font(15, bold=bool(self.perils), italic=not self.perils)
        draw_line(
            painter, foot, self.perils or usual, font, theme.GOLD_BRIGHT if self.perils else theme.QUIET
        )

    def _paint_ticks(self, painter: QPainter, track: QRectF) -> None:
        case, each = self.case, self.case.ticks_an_hour
        bell = track.height()
        # Short of room, it shows the hours from the present one on.
        count = max(1, min(len(case.hours), int(track.width() // (bell + 5 + 5 * each))))
        first, hour = min(case.hours_struck, len(case.hours) - count), track.width() / count
        step = (hour - bell - 5) / each
        for number in range(first, first + count):
            left = track.x() + (number - first) * hour
            for tick in range(each):
                box = QRectF(left + tick * step + 1, track.center().y() - 5, step - 3, 10)
                draw_box(painter, box, 2, theme.RAISED, theme.EDGE)
                if (gone := min(1, self.ticks - number * each - tick)) > 0:
                    box.setWidth(box.width() * gone)
                    draw_box(painter, box, 2, theme.RED, theme.BLOOD)
            struck, seal = number < case.hours_struck, QRectF(left + each * step, track.y(), bell, bell)
            draw_box(painter, seal, bell / 2, theme.RED if struck else theme.BAR, theme.GOLD)
            draw_line(painter, seal, case.marks[number], theme.font(13, bold=True), theme.BONE, CENTRE)


class ClockStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._case: CaseView | None = None
        # While a page covers the rule's own place.
        self._counting = False
        self._help_cost = ""
        self._perils, self._scale, self._from = "", 1.0, 0
        self._sweep = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_SWEEP_MS)
        self._sweep.valueChanged.connect(lambda _: self.update())

    def fit(self, scale: float, *, with_counts: bool) -> None:
        self._scale, self._counting = scale, with_counts
        self.update()
        self.setFixedHeight(round(_HEIGHT * scale))

    def show_view(self, view: EvilView, case: CaseView) -> None:
        was, self._case, self._perils = self._case, case, perils(view, case)
        self._help_cost = help_cost(view, case)
        if was and (was.ticks != case.ticks or was.candles > case.candles) and not is_reduced():
            self._from = was.ticks
            self._sweep.stop()
            self._sweep.start()
        self.setAccessibleName(
            sentences(
                time_left(case),
                ticks_left(case) * bool(case.hour_names),
                counted(case.candles, "candle"),
                self._perils,
                self._help_cost,
            )
        )
        self.setVisible(case.phase != "opening")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._case is None:
            return
        running = self._sweep.state() == QVariantAnimation.State.Running
        left = (1 - self._sweep.currentValue()) ** 2 if running else 0
        ticks = self._case.ticks + (self._from - self._case.ticks) * left
        counts = " · ".join(map(count_words, self._case.counts)) * self._counting
        art = ClockArt(self._case, counts or self._perils, self._help_cost, ticks, left)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            Magnified(art, self._scale).paint(painter, QRectF(self.rect()))
