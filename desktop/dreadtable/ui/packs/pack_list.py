"""The list of packs."""

from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QStyle

from dreadtable.controller.pack_summary import Summary
from dreadtable.packs.loading.listing import Listed
from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import draw_box, draw_line, inset, rendered
from dreadtable.ui.packs.cover import FanArt
from dreadtable.ui.packs.wording import tally
from dreadtable.ui.widgets.painted_list import PaintedList
from dreadtable.views.table import GAME_TITLES, counted


@dataclass
class PackRow:
    """`summary` and `cover` come later, when the pack has been read."""

    listed: Listed
    bundled: bool
    summary: Summary | None = None
    cover: FanArt = field(default_factory=lambda: FanArt(()))

    @property
    def facts(self) -> str:
        game = GAME_TITLES.get(self.listed.game or "", "No game is named")
        if self.summary and self.summary.only_mysteries:
            return f"{game}, {'a mystery' if self.summary.mysteries == 1 else 'mysteries'}"
        return f"{game}, {counted(self.summary.total, 'card')}" if self.summary else game

    @property
    def state(self) -> str:
        if self.summary is None:
            return "Reading…"
        if not self.summary.playable:
            return f"Cannot be played: {tally(self.summary.problems)}"
        if unsorted := self.summary.kinds.get("unsorted"):
            return f"{counted(unsorted, 'card')} still to sort"
        return tally(self.summary.problems) or ("Comes with Dreadtable" if self.bundled else "Ready to play")


class PackList(PaintedList):
    def __init__(self) -> None:
        super().__init__("Packs")
        self.entries: list[PackRow] = []
        self._covers: dict[Path, tuple[object, QPixmap]] = {}

    @property
    def chosen(self) -> PackRow | None:
        return self.entries[self.currentRow()] if 0 <= self.currentRow() < len(self.entries) else None

    def show_entries(self, entries: list[PackRow]) -> None:
        self.clear()
        self.entries, self._covers = entries, {}
        self.addItems([""] * len(entries))
        self.update_texts()

    def update_texts(self) -> None:
        for row, entry in enumerate(self.entries):
            self.item(row).setText(f"{entry.listed.name}. {entry.facts}. {entry.state}")
        self.viewport().update()

    def cell(self) -> QSize:
        return QSize(1, round(24 * theme.unit(self) + 68 * theme.text_unit(self)))

    def paint_entry(self, painter: QPainter, rect: QRectF, row: int, state: QStyle.StateFlag) -> None:
        unit, text, entry = theme.unit(self), theme.text_unit(self), self.entries[row]
        chosen = bool(state & QStyle.StateFlag.State_Selected)
        if chosen or state & QStyle.StateFlag.State_MouseOver:
            edge = (theme.GOLD_BRIGHT if self.hasFocus() else theme.GOLD_DIM) if chosen else None
            draw_box(painter, inset(rect, 3), 6 * unit, theme.RAISED, edge, 2)
        place = QRectF(rect.x() + 10 * unit, rect.y() + 8 * unit, 106 * unit, 76 * unit).toRect()
        key = (entry.cover, place.size(), self.devicePixelRatioF(), theme.edition())
        if self._covers.get(entry.listed.folder, (None,))[0] != key:
            self._covers[entry.listed.folder] = key, rendered(*key[:3])
        painter.drawPixmap(place.topLeft(), self._covers[entry.listed.folder][1])
        line = QRectF(place.right() + 12 * unit, rect.y() + 12 * unit, rect.width() - 138 * unit, 24 * text)
        name = theme.font(18 * text, title=not theme.enlarged())
        draw_line(painter, line, entry.listed.name, name, theme.GOLD if chosen else theme.BONE)
        draw_line(painter, line.translated(0, 24 * text), entry.facts, theme.font(16 * text), theme.BONE)
        ink = theme.BLOOD if entry.summary and not entry.summary.playable else theme.QUIET
        draw_line(
            painter, line.translated(0, 44 * text), entry.state, theme.font(15 * text, italic=True), ink
        )
