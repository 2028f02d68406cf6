"""The television's small furniture: a plate for each investigator and each Basic Move."""

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import (
    CENTRE,
    LEFT,
    draw_box,
    draw_line,
    draw_picture,
    draw_symbol,
    draw_wrapped,
    inset,
    shortened,
)
from dreadtable.ui.table.art import draw_value
from dreadtable.views.table import signed


class NamePlate(Struct, frozen=True):
    name: str
    short_name: str
    picture: str
    skulls: int
    marked: bool
    dead: bool
    seated: bool

    def described(self) -> list[str]:
        return ["in the seat" * self.seated]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        fill = theme.RED if self.marked and not self.dead else theme.RAISED
        draw_box(painter, rect, 3, fill, theme.GOLD if self.seated else theme.RULE, 2 if self.seated else 1)
        line, font = inset(rect, 2), theme.font(14, bold=True)
        face = QRectF(line.x(), line.y(), line.height(), line.height())
        draw_picture(painter, face, self.picture or "drawn-to-evil/role")
        line.adjust(face.width() + 4, 0, -3, 0)
        if self.marked:
            painter.fillRect(face, theme.faded(theme.INK, 0.75))
            draw_symbol(painter, inset(face, 1), "skull", theme.BONE)
        elif self.skulls:
            count = QRectF(line.right() - 11, line.y(), 13, line.height())
            draw_line(painter, count, str(self.skulls), font, theme.BLOOD, CENTRE)
            draw_symbol(
                painter, QRectF(count.x() - 12, line.center().y() - 6.5, 13, 13), "skull", theme.BLOOD
            )
            line.setRight(count.x() - 13)
        font.setStrikeOut(self.dead)
        name = (
            self.name if QFontMetricsF(font).horizontalAdvance(self.name) <= line.width() else self.short_name
        )
        draw_line(painter, line, name, font, theme.GOLD_BRIGHT if self.seated else theme.BONE)


class MovePlate(Struct, frozen=True):
    name: str
    aspect: str | None
    strength: int | None

    def described(self) -> list[str]:
        return [
            (self.aspect or "any aspect").capitalize(),
            "" if self.strength is None else signed(self.strength),
        ]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, 4, theme.RAISED, theme.RULE)
        badge, font = QRectF(rect.x() + 5, rect.center().y() - 7.5, 15, 15), theme.font(13)
        if self.strength is not None:
            badge.translate(0, -7)
            draw_line(
                painter, badge.adjusted(-5, 15, 5, 15), signed(self.strength), font, theme.GOLD_BRIGHT, CENTRE
            )
        if self.aspect:
            draw_value(painter, badge, self.aspect, "")
        else:
            draw_symbol(painter, badge, "help", theme.BONE)
        words = rect.adjusted(25, 0, -1, 0)
        draw_wrapped(painter, words, shortened(self.name, font, words), font, theme.BONE, LEFT)
