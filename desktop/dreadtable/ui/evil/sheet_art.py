"""What is painted on a character sheet."""

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import (
    CENTRE,
    RIGHT,
    centred,
    draw_box,
    draw_line,
    draw_picture,
    draw_symbol,
    inset,
)
from dreadtable.ui.table.art import draw_value
from dreadtable.views.table import signed

_PIP = 2.3


class Photograph(Struct, frozen=True):
    """A print with a white border, clipped to the page and perhaps stamped."""

    picture: str
    stamp: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        side = rect.width()
        paper = inset(rect, side * 0.035)
        draw_box(painter, paper.translated(side * 0.015, side * 0.02), 2, theme.faded(theme.INK, 0.3))
        draw_box(painter, paper, 2, "#f6f0e1", theme.PAPER_EDGE)
        draw_picture(painter, inset(paper, side * 0.045), self.picture, on_card=False)
        clip = QRectF(side * 0.14, 0, side * 0.085, side * 0.25)
        for wire in (clip, clip.adjusted(side * 0.022, side * 0.05, -side * 0.022, -side * 0.025)):
            draw_box(painter, wire, wire.width() / 2, edge=theme.GOLD, width=side * 0.011)
        if self.stamp:
            painter.translate(side * 0.52, side * 0.74)
            painter.rotate(-12)
            stamp = centred(QRectF(), side * 0.76, side * 0.21)
            draw_box(painter, stamp, 3, theme.faded(theme.BONE, 0.92), theme.RED, side * 0.018)
            font = theme.font(side * 0.13, title=True, bold=True)
            draw_line(painter, stamp, self.stamp.upper(), font, theme.RED, CENTRE)


class Thumbnail(Struct, frozen=True):
    picture: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_picture(painter, rect, self.picture, on_card=False)
        draw_box(painter, rect, 0, edge=theme.INK)


class AspectGauge(Struct, frozen=True):
    aspect: str
    total: int | None

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit = rect.height() / 54
        draw_box(painter, rect, 5 * unit, theme.BONE_DEEP, theme.PAPER_EDGE)
        inner = inset(rect, 7 * unit)
        draw_value(painter, QRectF(inner.x(), inner.y(), inner.height(), inner.height()), self.aspect, "")
        name = QRectF(inner.x() + 43 * unit, rect.y() + 3 * unit, inner.width() - 43 * unit, 18 * unit)
        draw_line(painter, name, self.aspect.title(), theme.font(15 * unit), theme.INK_SOFT, RIGHT)
        figure = QRectF(name.x(), name.bottom(), name.width(), 29 * unit)
        words = "?" if self.total is None else signed(self.total)
        colour = theme.RED if (self.total or 0) < 0 else theme.INK
        draw_line(painter, figure, words, theme.font(28 * unit, bold=True), colour, RIGHT)


class Values(Struct, frozen=True):
    """A card's values and symbols, in a line."""

    values: tuple[tuple[str, int], ...]
    stop: bool
    skull: bool

    @property
    def shape(self) -> float:
        return len(self.values) * _PIP + (self.stop + self.skull) * 1.2

    @property
    def spoken(self) -> str:
        values = [f"{aspect.title()} {signed(value)}" for aspect, value in self.values]
        return ", ".join(values + ["Stop"] * self.stop + ["Skull"] * self.skull)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        side, left = rect.height(), rect.x()
        for aspect, value in self.values:
            draw_value(painter, QRectF(left, rect.y(), side * (_PIP - 0.15), side), aspect, signed(value))
            left += side * _PIP
        for symbol, colour in [("stop", theme.INK)] * self.stop + [("skull", theme.RED)] * self.skull:
            draw_symbol(painter, QRectF(left, rect.y(), side, side), symbol, colour)
            left += side * 1.2
