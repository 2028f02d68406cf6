"""What is met between paths: milestones, companions' remarks, and the things that can be used."""

from collections.abc import Mapping

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import (
    CENTRE,
    LEFT,
    LastPainted,
    centred,
    draw_box,
    draw_line,
    draw_symbol,
    draw_wrapped,
    fitting,
    inset,
    shortened,
    wrapped_height,
)
from dreadtable.ui.pilgrim.art import ThingArt
from dreadtable.views.pilgrim import LANDMARK, SheetEntry
from dreadtable.views.table import Line


class Wayside(QWidget):
    """A slip of paper above the three pictures."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.lines: tuple[Line, ...] = ()
        self.landmark = LANDMARK
        self._things: Mapping[str, SheetEntry] = {}
        self._painted = LastPainted()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def tell(self, lines: tuple[Line, ...], things: Mapping[str, SheetEntry]) -> None:
        if lines != self.lines:
            self.lines, self._things = lines, things
            self.setAccessibleName(" ".join(line.text for line in lines))
            self.update()

    def _font(self) -> QFont:
        return theme.font(18 * theme.text_unit(self))

    def _heights(self, width: float) -> list[float]:
        unit = theme.unit(self)
        return [
            max(48 * unit, wrapped_height(line.text, self._font(), width - 78 * unit)) + 8 * unit
            for line in self.lines
        ]

    def height_at(self, width: float) -> float:
        return sum(self._heights(width))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(
                0, 0, self._painted.pixmap(self, self.size(), self.devicePixelRatioF(), self.lines)
            )

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit, heights, top = theme.unit(self), self._heights(rect.width()), 0.0
        draw_box(painter, rect, 8 * unit, theme.BONE)
        for line, wanted in zip(self.lines, heights, strict=True):
            row = QRectF(0, top, rect.width(), wanted * rect.height() / sum(heights))
            side = min(48 * unit, row.height() - 4)
            seal = centred(QRectF(0, top, 62 * unit, row.height()), side, side)
            if speaker := self._things.get(line.about):
                ThingArt(speaker.picture, speaker.name).paint(painter, seal)
            else:
                draw_symbol(
                    painter, inset(seal, side * 0.14), "boot" if line.about else self.landmark, theme.RED
                )
            room = row.adjusted(66 * unit, 0, -12 * unit, 0)
            font = fitting(line.text, self._font(), room)
            draw_wrapped(painter, room, shortened(line.text, font, room), font, theme.INK, LEFT)
            top = row.bottom()


class UseArt(Struct, frozen=True):
    """One use of a thing, as a tile. `saves` names what it would draw back from the brink."""

    art: ThingArt
    label: str
    key: str
    saves: str
    offered: bool
    unit: float
    # All that it would help with, whether or not that is on the brink.
    eases: str = ""

    def described(self) -> list[str]:
        return [
            f"would ease {self.saves or self.eases}" if self.eases else "",
            f"key {self.key}" if self.key else "",
        ]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit, text = self.unit, self.unit * theme.by_text_size(1, 1.6)
        urgent = self.saves and self.offered
        fill, edge = (theme.TABLE_RED, theme.BLOOD) if urgent else (theme.RAISED, theme.EDGE)
        draw_box(painter, rect, 7 * unit, fill, edge, 2 if urgent else 1)
        room = inset(rect, 5 * unit)
        if urgent:
            band = QRectF(room.x(), room.y(), room.width(), 18 * text)
            draw_line(painter, band, "You need this", theme.font(15 * text, bold=True), theme.BONE, CENTRE)
            room.setTop(band.bottom())
        if self.eases and room.height() > 96 * text:
            words, small = f"for {self.eases}", theme.font(14 * text, italic=True)
            foot = QRectF(room)
            foot.setTop(room.bottom() - min(wrapped_height(words, small, room.width()), 36 * text))
            draw_wrapped(painter, foot, shortened(words, small, foot), small, theme.GOLD)
            room.setBottom(foot.top())
        font = fitting(
            self.label,
            theme.font(15 * text),
            room.adjusted(20 * text, 0, 0, 0) if theme.enlarged() else room.adjusted(0, 30 * unit, 0, 0),
        )
        side = min(room.width() * 0.62, room.height() - wrapped_height(self.label, font, room.width()) - 2)
        if self.key:
            cap = QRectF(room.x(), room.y(), 18 * text, 18 * text)
            draw_box(painter, cap, 4 * unit, edge=theme.EDGE)
            draw_line(painter, cap, self.key, theme.font(14 * text), theme.GOLD, CENTRE)
        if side >= theme.by_text_size(20, 44):
            self.art.paint(painter, QRectF(room.center().x() - side / 2, room.y(), side, side))
            room.setTop(room.y() + side + 2)
        else:
            room.setLeft(room.x() + 20 * text)
        draw_wrapped(painter, room, shortened(self.label, font, room), font, theme.BONE)
        if not self.offered:
            draw_box(painter, rect, 7 * unit, theme.faded(theme.TABLE, 0.6))
