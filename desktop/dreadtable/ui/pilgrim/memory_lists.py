"""The two lists of Memories: the collection, and past pilgrimages."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListWidgetItem,
    QStyle,
)

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import (
    CENTRE,
    RIGHT,
    TOP_LEFT,
    Art,
    draw_box,
    draw_line,
    draw_symbol,
    draw_wrapped,
    html,
    inset,
    wrapped_height,
)
from dreadtable.ui.pilgrim.art import UnfoundArt, draw_seal, side_art
from dreadtable.ui.table.art import PICTURE_SHAPE, BackArt
from dreadtable.ui.table.thumbnails import Thumbnails
from dreadtable.ui.widgets.painted_list import PaintedList
from dreadtable.views.collection import Exhibit
from dreadtable.views.memories import Run, marks
from dreadtable.views.table import counted, listed

_MOST_PIPS = 8


def art_of(one: Exhibit, symbol: str) -> Art:
    """`symbol` stands for its kind."""
    if not one.found:
        return UnfoundArt(symbol)
    return side_art(one.picture) if one.picture or one.memory else BackArt(symbol)


def choices_in_words(one: Exhibit) -> str:
    if one.untried:
        return f"{counted(one.untried, 'choice')} untried"
    return "Every choice tried" if one.tried else ""


class Gallery(Thumbnails):
    def __init__(self) -> None:
        super().__init__("Cards")
        self.exhibits: list[Exhibit] = []
        self.symbol = ""

    def show_exhibits(self, name: str, symbol: str, exhibits: Sequence[Exhibit]) -> None:
        self.clear()
        self.exhibits, self.symbol = list(exhibits), symbol
        self.setAccessibleName(name)
        self.addItems([", ".join(filter(None, (one.title, choices_in_words(one)))) for one in exhibits])

    def cell(self) -> QSize:
        unit, width = theme.unit(self), self.column_width(theme.by_text_size(104, 170), 2)
        return QSize(
            width, round((width - 14 * unit) / PICTURE_SHAPE + 12 * unit + 34 * theme.text_unit(self))
        )

    def paint_entry(self, painter: QPainter, rect: QRectF, row: int, state: QStyle.StateFlag) -> None:
        unit, text, card = theme.unit(self), theme.text_unit(self), self.exhibits[row]
        chosen = bool(state & QStyle.StateFlag.State_Selected)
        place = rect.adjusted(7 * unit, 8 * unit, -7 * unit, -4 * unit - 34 * text).toRect()
        self.paint_card(painter, art_of(card, self.symbol), place, state)
        frame = QRectF(place)
        if card.memory and card.memory.note.strip():
            seal = QRectF(frame.right() - 27 * unit, frame.bottom() - 27 * unit, 24 * unit, 24 * unit)
            draw_seal(painter, seal, "quill")
        if choices := min(card.tried + card.untried, _MOST_PIPS):
            # A pip for each choice, filled once it has been tried.
            step, filled = 9 * unit, card.tried * choices // (card.tried + card.untried)
            strip = QRectF(frame.x(), frame.y(), (choices + 1) * step, 1.7 * step)
            draw_box(painter, strip, 4 * unit, theme.INK)
            for pip in range(choices):
                dot = QRectF(strip.x() + (pip + 0.6) * step, strip.y() + step / 2, 7 * unit, 7 * unit)
                draw_box(painter, dot, 3.5 * unit, theme.GOLD if pip < filled else None, theme.GOLD)
        name = QRectF(rect.x() + 2, frame.bottom() + 4 * unit, rect.width() - 4, 34 * text)
        font, ink = theme.font(14 * text), theme.GOLD if chosen else theme.BONE if card.found else theme.FAINT
        if wrapped_height(card.title, font, name.width()) > name.height():
            draw_line(painter, name, card.title, font, ink, CENTRE)
        else:
            draw_wrapped(painter, name, card.title, font, ink, Qt.AlignmentFlag.AlignHCenter)


class Pilgrimages(PaintedList):
    def __init__(self) -> None:
        super().__init__("Past pilgrimages, the latest first")
        self._runs: list[Run] = []

    def show_runs(self, runs: Sequence[Run]) -> None:
        self.clear()
        self._runs = list(runs)
        for run in runs:
            item = QListWidgetItem("\n".join(filter(None, _told(run))), self)
            item.setToolTip(f"<p>{html(run.epitaph)}</p>" if run.epitaph else "")

    def cell(self) -> QSize:
        return QSize(1, round(86 * theme.text_unit(self)))

    def paint_entry(self, painter: QPainter, rect: QRectF, row: int, state: QStyle.StateFlag) -> None:
        unit, run = theme.text_unit(self), self._runs[row]
        fate, epitaph, road, when, marked = _told(run)
        if state & QStyle.StateFlag.State_HasFocus:
            draw_box(painter, inset(rect, 2), 6 * unit, theme.RAISED, theme.GOLD_DIM)
        painter.fillRect(
            QRectF(rect.x() + 16 * unit, rect.bottom() - 1, rect.width() - 32 * unit, 1), theme.RULE
        )
        symbol, colour = {
            "doomed": ("skull", theme.BLOOD),
            "survived": ("boot", theme.GOLD),
            "unfinished": ("hourglass", theme.QUIET),
        }[run.fate]
        draw_symbol(
            painter, QRectF(rect.x() + 20 * unit, rect.y() + 25 * unit, 36 * unit, 36 * unit), symbol, colour
        )
        facts = min(340 * unit, rect.width() * 0.36)
        left = QRectF(
            rect.x() + 74 * unit, rect.y() + 10 * unit, rect.width() - facts - 110 * unit, 25 * unit
        )
        right = QRectF(rect.right() - facts - 20 * unit, left.y(), facts, left.height())
        draw_line(painter, left, fate, theme.font(18 * unit, title=True), theme.BONE)
        words, font = left.adjusted(0, 25 * unit, 0, 42 * unit), theme.font(16 * unit, italic=True)
        if wrapped_height(epitaph, font, words.width()) > words.height():
            draw_line(painter, words, epitaph, font, theme.BONE)
        else:
            draw_wrapped(painter, words, epitaph, font, theme.BONE, TOP_LEFT)
        draw_line(painter, right, road, theme.font(18 * unit), theme.BONE, RIGHT)
        draw_line(painter, right.translated(0, 22 * unit), when, theme.font(15 * unit), theme.QUIET, RIGHT)
        draw_line(painter, right.translated(0, 42 * unit), marked, font, theme.GOLD, RIGHT)


def _told(run: Run) -> tuple[str, str, str, str, str]:
    """How it ended, the epitaph, the road, when, and its marks."""
    used = marks(run.undid_a_reveal, run.corrected)
    life = "One Life, broken by a copy or a backup" if run.rewound else "One Life" * run.one_life
    return (
        run.fate.capitalize() + (f": {run.cause}" if run.cause else ""),
        run.epitaph,
        ", ".join(filter(None, (run.pilgrim, run.level, counted(run.length, "path")))),
        f"{run.played.day} {run.played:%B %Y}, " + ("the road of the day" if run.day else f"seed {run.seed}"),
        f"Played with {listed(used)}" if used else life,
    )
