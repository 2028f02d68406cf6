"""A pack's standing counts, each drawn from what is good for it: a candle, a follower or a row of marks."""

from math import pi, sin

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QRadialGradient

from dreadtable.folders import resource
from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.animation import MOMENT_MS, paced
from dreadtable.ui.drawing.painting import RIGHT, centred, draw_box, draw_line, draw_symbol, inset
from dreadtable.ui.pilgrim.tokens import Token
from dreadtable.views.pilgrim import CountView, SheetEntry
from dreadtable.views.table import signed


class Gauge(Token):
    def __init__(self, count: CountView) -> None:
        super().__init__(
            SheetEntry(count.key, count.name, count.text, category="counts", picture=count.picture)
        )
        self.count, self._was, self._share = count, count.count, 1.0
        self._changing = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._changing.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._changing.valueChanged.connect(self._advance)
        self.show_count(count)

    def show_count(self, count: CountView) -> None:
        if count.count != self.count.count:
            self._was, self.count = self.count.count, count
            self._changing.stop()
            self._changing.setDuration(paced(MOMENT_MS / 2))
            self._changing.start()
            self.update()
        self.setAccessibleName(f"{count.in_words}{'. In danger' * count.in_danger}")

    def _advance(self, share: float) -> None:
        self._share = share
        self.update()

    @property
    def shown(self) -> object:
        return super().shown, self.count, self._share

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        count, unit, text = self.count, theme.unit(self), theme.text_unit(self)
        level = self._was + (count.count - self._was) * self._share
        lit = self.hasFocus() or self._share < 1
        edge = theme.GOLD if lit else theme.BLOOD if count.in_danger else theme.RULE
        draw_box(painter, rect, 6 * unit, theme.TABLE_RED if count.in_danger else theme.BAR, edge, 1 + lit)
        room = inset(rect, 5 * unit)
        if count.symbol == "candle":
            place = QRectF(room.x(), room.y(), min(room.height() * 0.6, room.width() * 0.3), room.height())
            _candle(painter, place, level / count.most)
            room.setLeft(place.right() + 3 * unit)
        line = QRectF(room.x(), room.y() - 2 * unit, room.width(), 18 * text)
        draw_line(painter, line.adjusted(0, 0, -26 * text, 0), count.name, theme.font(16 * text), theme.BONE)
        figure = (
            signed(count.count - self._was) if self._share < 1 else f"{count.count}{'!' * count.in_danger}"
        )
        draw_line(painter, line, figure, theme.font(18 * text, bold=True), theme.GOLD_BRIGHT, RIGHT)
        room.setTop(line.bottom())
        (_follower if count.good == "middle" else _marks)(painter, room, count, level)


def _candle(painter: QPainter, rect: QRectF, left: float) -> None:
    tall, middle = rect.height(), rect.center().x()
    dish, wax = rect.bottom() - tall * 0.06, tall * (0.05 + 0.62 * left)
    wick = QPointF(middle, dish - wax - tall * 0.05)
    flame = tall * (0.14 + 0.14 * left) * min(1, left * 30)
    if flame:
        glow = QRadialGradient(wick - QPointF(0, flame / 2), flame * 2)
        glow.setColorAt(0, theme.faded(theme.GOLD, 0.55))
        glow.setColorAt(1, theme.faded(theme.GOLD, 0))
        painter.fillRect(inset(rect, -tall), glow)
    draw_box(painter, QRectF(middle - tall * 0.11, dish - wax, tall * 0.22, wax), 1.5, theme.BONE)
    draw_box(painter, QRectF(middle - tall * 0.1, dish - wax, tall * 0.05, wax * 0.4), 2, theme.QUIET)
    draw_box(painter, QRectF(middle - tall * 0.26, dish, tall * 0.52, tall * 0.06), 2, theme.FAINT)
    shape = QPainterPath(wick + QPointF(0, tall * 0.04))
    if flame:
        shape.quadTo(wick + QPointF(flame * 0.55, -flame * 0.15), wick + QPointF(flame * 0.06, -flame))
        shape.quadTo(wick + QPointF(-flame * 0.55, -flame * 0.15), wick + QPointF(0, tall * 0.04))
        painter.fillPath(shape, QColor(theme.GOLD_BRIGHT))
    else:
        for step in range(20):
            shape.lineTo(wick + QPointF(sin(step * pi / 6) * step * tall / 140, -step * tall / 27))
        painter.strokePath(shape, QPen(QColor(theme.QUIET), tall / 40))


def _follower(painter: QPainter, rect: QRectF, count: CountView, level: float) -> None:
    """The pilgrim walks at the right. Whatever follows grows fainter as it falls behind."""
    side = min(rect.height() - 3, rect.width() / 4)
    near, far, ground = rect.right() - side * 0.95, rect.x() + side * 0.25, rect.bottom() - 1
    for pace in range(count.most + 1):
        end = pace in (0, count.most)
        tall, x = side * (0.4 if end else 0.12), near + (far - near) * pace / count.most
        painter.fillRect(QRectF(x - 1, ground + 2 - tall, 2, tall), theme.BLOOD if end else theme.FAINT)
    draw_symbol(painter, QRectF(rect.right() - side * 0.88, ground - side, side, side), "pilgrim", theme.GOLD)
    behind, small = level / count.most, side * 0.85
    painter.setOpacity(1 - 0.6 * behind**2)
    place = QRectF(near + (far - near) * behind - small / 2, ground - small - 2, small, small)
    draw_symbol(painter, place, "follower", theme.BONE)
    painter.setOpacity(1)


def _marks(painter: QPainter, rect: QRectF, count: CountView, level: float) -> None:
    colour = theme.GOLD if count.good == "high" else theme.BLOOD
    if count.symbol not in ("", "candle") and resource(f"symbols/{count.symbol}.svg").is_file():
        side = min(rect.height(), rect.width() / 5)
        draw_symbol(
            painter,
            centred(QRectF(rect.topLeft(), rect.bottomLeft() + QPointF(side, 0)), side, side),
            count.symbol,
            colour,
        )
        rect = rect.adjusted(side + 4, 0, 0, 0)
    bar = centred(rect, rect.width(), min(rect.height() * 0.36, rect.width() / 8))
    draw_box(painter, bar, 2, edge=theme.FAINT)
    painter.fillRect(QRectF(bar.x(), bar.y(), bar.width() * level / count.most, bar.height()), colour)
    painter.setPen(QPen(QColor(theme.BAR), 2, c=Qt.PenCapStyle.FlatCap))
    for mark in range(1, count.most if count.most <= 20 else 0):
        x = bar.x() + bar.width() * mark / count.most
        painter.drawLine(QPointF(x, bar.top()), QPointF(x, bar.bottom()))
