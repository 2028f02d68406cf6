"""Scans in rows: those of a group that is being sorted, and a page that is being confirmed."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import CENTRE, centred, draw_line, html
from dreadtable.ui.packs.reading.art import READ_SHAPE, ReadArt, keywords_of, spoken
from dreadtable.ui.table.art import PhotoArt
from dreadtable.ui.table.thumbnails import Thumbnails
from dreadtable.views.evil import kind_name
from dreadtable.views.print_review import Proposal


class GroupGallery(Thumbnails):
    """A click picks a card out, and another puts it back."""

    def __init__(self) -> None:
        super().__init__("Cards with this icon")
        self._cards: Sequence[Proposal] = ()
        self.setSelectionMode(QListWidget.SelectionMode.MultiSelection)

    @property
    def picked(self) -> list[Proposal]:
        return [self._cards[index.row()] for index in self.selectedIndexes()]

    def show_cards(self, cards: Sequence[Proposal]) -> None:
        self.clear()
        self._cards = cards
        self.addItems([f"{one.entry.name}. {one.printed}" for one in cards])

    def cell(self) -> QSize:
        """The largest at which all of them are in sight, if that is not too small."""
        room, unit = self.maximumViewportSize(), theme.unit(self)
        for about in range(340, round(theme.by_text_size(70, 140)), -10):
            width = self.column_width(about)
            rows = math.ceil(len(self._cards) / max(1, round(room.width() / width - 0.2)))
            if rows * width * 1.36 < room.height() - 4 * unit:
                break
        return QSize(width, round(width * 1.36))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Letters choose a kind.
        if event.text().isalpha():
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paint_entry(self, painter: QPainter, rect: QRectF, row: int, state: QStyle.StateFlag) -> None:
        if self.hasFocus() and row == self.currentRow():
            state |= QStyle.StateFlag.State_MouseOver
        place = rect.adjusted(5, 5, -5, -5)
        self.paint_card(painter, PhotoArt(self._cards[row].picture), place.toRect(), state)
        if state & QStyle.StateFlag.State_Selected:
            band = centred(place, place.width(), 26 * theme.text_unit(self))
            painter.fillRect(band, theme.GOLD)
            draw_line(painter, band, "Picked", theme.font(band.height() * 0.7, bold=True), theme.INK, CENTRE)


def _grid(room: QWidget) -> tuple[int, int]:
    """Columns and rows. The cards are never so small that their digits cannot be checked."""
    scale = theme.unit(room) * theme.by_text_size(1, 1.4)
    return max(1, round(room.width() / (230 * scale))), max(1, int(room.height() / (250 * scale)))


class SurePage(Thumbnails):
    # The row of a card to correct.
    opened = Signal(int)

    def __init__(self, cards: Sequence[Proposal], room: QWidget) -> None:
        super().__init__("Cards to confirm")
        self._cards, self._grid = cards, _grid(room)
        for place, one in enumerate(cards):
            self.addItem(f"{spoken(one)}. {one.printed}")
            self.item(place).setToolTip("".join(f"<p>{html(line)}</p>" for line in one.printed.splitlines()))
        self.clicked.connect(lambda index: self.opened.emit(index.row()))

    @staticmethod
    def capacity(room: QWidget) -> int:
        return math.prod(_grid(room))

    def cell(self) -> QSize:
        room = self.maximumViewportSize()
        width = room.width() - self.verticalScrollBar().sizeHint().width() - 2
        return QSize(width // self._grid[0], (room.height() - 2) // self._grid[1])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_F2) and self.currentRow() >= 0:
            self.opened.emit(self.currentRow())
        else:
            super().keyPressEvent(event)

    def paint_entry(self, painter: QPainter, rect: QRectF, row: int, state: QStyle.StateFlag) -> None:
        one, text = self._cards[row], theme.text_unit(self)
        height = round(min(rect.height() - 48 * text - 8, rect.width() * 0.89 / READ_SHAPE))
        width = round(height * READ_SHAPE)
        place = QRect(round(rect.center().x() - width / 2), round(rect.y()) + 8, width, height)
        self.paint_card(painter, ReadArt(one), place, state)
        line = QRectF(rect.x() + 4, place.bottom() + 5, rect.width() - 8, 21 * text)
        name = f"{one.entry.name} ×{one.entry.copies}" if one.entry.copies > 1 else one.entry.name
        draw_line(painter, line, name, theme.font(17 * text, bold=True), theme.BONE, CENTRE)
        facts = " · ".join(filter(None, (kind_name(one.entry.kind), keywords_of(one))))
        draw_line(painter, line.translated(0, 19 * text), facts, theme.font(14 * text), theme.QUIET, CENTRE)
