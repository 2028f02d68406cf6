"""The band above the stage: the public countdown, and the seal that the Twist leaves."""

from itertools import product

from msgspec import Struct
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QLinearGradient, QPainter, QPainterPath, QPen

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import CENTRE, RIGHT, centred, draw_box, draw_line, draw_symbol
from dreadtable.views.stage import CountdownView, Known

COUNTDOWN = "countdown"
_TWO_LINES = 36
# An eye's share of a row, over the row's height.
_EYE = 1.3
_ENGRAVED = 120


def still_to_come(countdown: CountdownView) -> str:
    left = countdown.total - len(countdown.reached)
    return f"{left} to come" if left > 1 else "one to come" if left else "time is up"


def countdown_page(countdown: CountdownView) -> Known:
    """Every step reached, for the zoom."""
    steps = [f"{number}. {name}" for number, name in enumerate(countdown.reached, 1)]
    text = "\n".join([*steps, f"{still_to_come(countdown).capitalize()}."])
    return Known(COUNTDOWN, "scene", countdown.title or "The countdown", text)


def _engrave(painter: QPainter, middle: QPointF, width: float) -> None:
    """Close up it is cut like the woodcuts: a rayed iris, veins, and hatched lids."""
    reach = QPointF(width / 2, 0)
    for ray in range(0, 360, 6):
        line = QLineF.fromPolar(width * 0.21, ray).translated(middle)
        painter.setPen(QPen(QColor(theme.INK), width / 260))
        painter.drawLine(line.pointAt(0.5 + ray * 7 % 30 / 90), line.p2())
    for side, turn in product((0, 180), (-26, -14, -4, 9, 21)):
        line = QLineF.fromPolar(width * (0.46 - abs(turn) / 230), side + turn).translated(middle)
        vein, bend = QPainterPath(line.p2()), QPointF(0, width * 0.03)
        vein.cubicTo(line.pointAt(0.9) + bend, line.pointAt(0.8) - bend, line.pointAt(0.6 + abs(turn) / 180))
        painter.strokePath(vein, QPen(QColor(theme.RED), width / 220))
    for number in range(6):
        shadow, bag = QPainterPath(middle - reach), QPainterPath(middle - reach)
        shadow.quadTo(middle - QPointF(0, width * (0.53 - number * 0.032)), middle + reach)
        bag.quadTo(middle + QPointF(0, width * (0.61 + number * 0.04)), middle + reach)
        painter.strokePath(shadow, QPen(QColor(theme.INK), width * (6 - number) / 520))
        painter.strokePath(bag, QPen(QColor(theme.BONE), width * (6 - number) / 900))


def draw_eye(painter: QPainter, rect: QRectF, *, awake: bool) -> None:
    width = min(rect.width(), rect.height() * 1.25)
    middle, reach = rect.center(), QPointF(width / 2, 0)
    sag = QPointF(0, width * (0.56 if awake else 0.36))
    pen = QPen(QColor(theme.BONE if awake else theme.QUIET), max(1.2, width / 40))
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    middle -= QPointF(0, 0 if awake else width * 0.14)
    lid = QPainterPath(middle - reach)
    lid.quadTo(middle - sag if awake else middle + sag, middle + reach)
    lashes = QPainterPath()
    large = width > _ENGRAVED
    count = 21 if large else 5
    pen.setWidthF(width / 130 if large else pen.widthF())
    for share in (0.15 + 0.7 * number / (count - 1) for number in range(count)):
        root = lid.pointAtPercent(share)
        lashes.moveTo(root)
        lashes.lineTo(root + QPointF((share - 0.5) * 0.3, -0.11 if awake else 0.14) * width)
    painter.strokePath(lashes, pen)
    if not awake:
        painter.strokePath(lid, pen)
        return
    lid.quadTo(middle + sag, middle - reach)
    painter.fillPath(lid, QColor(theme.BONE))
    iris = centred(rect, width * 0.44, width * 0.44)
    draw_box(painter, iris, width, theme.RED, theme.INK, width / 40)
    if large:
        _engrave(painter, middle, width)
    painter.setBrush(QColor(theme.INK))
    painter.drawEllipse(middle, width * 0.05, width * 0.16)


def draw_steps(painter: QPainter, rect: QRectF, reached: int, total: int) -> None:
    """A row of eyes, which open one by one."""
    step = min(rect.width() / max(1, total), rect.height() * _EYE)
    for number in range(total):
        place = centred(rect, step * 0.88, rect.height()).translated(step * (number - (total - 1) / 2), 0)
        draw_eye(painter, place, awake=number < reached)


class CountdownArt(Struct, frozen=True):
    countdown: CountdownView

    def described(self) -> list[str]:
        return [*self.countdown.reached, still_to_come(self.countdown)]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        countdown, reached = self.countdown, self.countdown.reached
        # The red rises with each step.
        share = len(reached) / max(1, countdown.total)
        tide = QLinearGradient(rect.topLeft(), rect.topRight())
        tide.setColorAt(0, theme.faded(theme.RED, 0.6 * bool(reached)))
        tide.setColorAt(max(0.01, share), theme.faded(theme.RED, 0.6 * share**2))
        tide.setColorAt(min(1, share + 0.08), theme.faded(theme.RED, 0.6 * (share == 1)))
        draw_box(painter, rect, 0, theme.BAR)
        painter.fillRect(rect, tide)
        draw_box(painter, rect, 0, edge=theme.RED)
        room = rect.adjusted(8, 3, -8, -3)
        eyes = QRectF(room)
        eyes.setLeft(room.right() - min(room.width() * 0.3, room.height() * _EYE * countdown.total))
        draw_steps(painter, eyes, len(reached), countdown.total)
        room.setRight(eyes.left() - 8)
        left, small = still_to_come(countdown), theme.font(14, italic=True)
        now = reached[-1] if reached else countdown.title
        taken = QFontMetricsF(small).horizontalAdvance(left) + 10
        if rect.height() >= _TWO_LINES and reached:
            line = QRectF(room.x(), room.y() - 1, room.width(), 15)
            title, font = countdown.title.upper(), theme.font(13, bold=True)
            draw_line(painter, line, title, font, theme.GOLD)
            line.setLeft(line.left() + QFontMetricsF(font).horizontalAdvance(title) + 10)
            past = QFontMetricsF(small).elidedText(
                " › ".join(reached[:-1]), Qt.TextElideMode.ElideLeft, line.width()
            )
            draw_line(painter, line, past, small, theme.BONE)
            room.setTop(line.bottom())
        draw_line(painter, room, left, small, theme.BONE, RIGHT)
        font = theme.font(min(19, room.height() * 0.9), title=True, bold=True)
        draw_line(painter, room.adjusted(0, 0, -taken, 0), now, font, theme.BONE)


class TwistSeal(Struct, frozen=True):
    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, 0, theme.RED, theme.BLOOD)
        side = min(22, rect.height() - 6)
        draw_symbol(
            painter, QRectF(rect.x() + 6, rect.center().y() - side / 2, side, side), "weird", theme.BONE
        )
        font = theme.font(15, title=True, bold=True)
        draw_line(painter, rect.adjusted(side + 8, 0, -4, 0), "The Twist", font, theme.BONE, CENTRE)
