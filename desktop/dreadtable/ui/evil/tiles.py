"""The tiles down the side of the table: investigators and Basic Moves."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dreadtable.ui import theme
from dreadtable.ui.painting import RIGHT, draw_box, draw_line, draw_picture, draw_symbol, inset
from dreadtable.ui.table.art import draw_value
from dreadtable.views.evil import InvestigatorView
from dreadtable.views.table import counted, signed


def condition(one: InvestigatorView) -> str:
    hurts = [f"{one.injuries} {'Injury' if one.injuries == 1 else 'Injuries'}"] if one.injuries else []
    hurts += [counted(one.shocks, "Shock")] if one.shocks else []
    return "Dead" if one.dead else "Marked for death" if one.marked else ", ".join(hurts) or "unharmed"


@dataclass(frozen=True)
class SeatArt:
    name: str
    picture: str
    details: tuple[str, ...]
    marked: bool
    seated: bool
    unit: float

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit = self.unit
        fill, edge = (theme.RAISED, theme.GOLD) if self.seated else (theme.faded(theme.BAR, 0.6), theme.RULE)
        draw_box(painter, rect, 7 * unit, fill, edge, 2.5 if self.seated else 1)
        inner = inset(rect, 5 * unit)
        portrait = QRectF(inner.x(), inner.y(), min(inner.height(), 46 * unit), inner.height())
        draw_picture(painter, portrait, self.picture or "drawn-to-evil/role")
        if self.marked:
            painter.fillRect(portrait, theme.faded(theme.INK, 0.7))
            side = portrait.width() * 0.8
            draw_symbol(
                painter,
                QRectF(portrait.x() + side / 8, portrait.center().y() - side / 2, side, side),
                "skull",
                theme.BLOOD,
            )
        details = self.details if inner.height() >= 50 * unit else self.details[-1:]
        line = QRectF(
            portrait.right() + 7 * unit,
            inner.y(),
            inner.width() - portrait.width() - 7 * unit,
            inner.height() / (1 + len(details)),
        )
        draw_line(
            painter,
            line,
            self.name,
            theme.font(17 * unit, bold=True),
            theme.GOLD_BRIGHT if self.seated else theme.BONE,
        )
        for detail in details:
            line.translate(0, line.height())
            colour = theme.BLOOD if self.marked and detail is details[-1] else theme.QUIET
            draw_line(painter, line, detail, theme.font(15 * unit, italic=detail is not details[-1]), colour)


@dataclass(frozen=True)
class MoveArt:
    """A Basic Move or, with a `total`, an aspect."""

    name: str
    aspect: str | None
    lit: bool
    unit: float
    total: int | None = None

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit = self.unit
        draw_box(
            painter, rect, 7 * unit, theme.RAISED if self.lit else theme.faded(theme.BAR, 0.6), theme.RULE
        )
        side = min(rect.height() - 10 * unit, 26 * unit)
        badge = QRectF(rect.x() + 7 * unit, rect.center().y() - side / 2, side, side)
        if self.aspect:
            draw_value(painter, badge, self.aspect, "")
        else:
            draw_symbol(painter, badge, "help", theme.BONE)
        words = QRectF(
            badge.right() + 7 * unit, rect.y(), rect.right() - badge.right() - 12 * unit, rect.height()
        )
        if self.total is not None:
            draw_line(
                painter,
                words.adjusted(0, 0, -4 * unit, 0),
                signed(self.total),
                theme.font(19 * unit),
                theme.BONE,
                RIGHT,
            )
        elif rect.height() >= 42 * unit:
            words.adjust(0, 3 * unit, 0, -words.height() / 2 + 2 * unit)
            below = words.translated(0, words.height() - 2 * unit)
            draw_line(
                painter,
                below,
                (self.aspect or "any aspect").capitalize(),
                theme.font(14 * unit, italic=True),
                theme.QUIET,
            )
        draw_line(painter, words, self.name, theme.font(17 * unit), theme.BONE if self.lit else theme.QUIET)
