"""A pack's cards, small, as the table draws them."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle

from dreadtable.controller.pack_preview import Shown
from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import CENTRE, Art, draw_line
from dreadtable.ui.pilgrim.art import shape_of, side_art
from dreadtable.ui.table.art import CARD_SHAPE, art_of
from dreadtable.ui.table.thumbnails import Thumbnails


def front_of(shown: Shown) -> Art:
    return art_of(shown.card) if shown.card.face else side_art(shown.card.picture)


class Gallery(Thumbnails):
    def __init__(self) -> None:
        super().__init__("The pack’s cards")
        self.cards: Sequence[Shown] = ()
        self._shape = CARD_SHAPE

    @property
    def current(self) -> Shown | None:
        return self.cards[self.currentRow()] if 0 <= self.currentRow() < len(self.cards) else None

    def show_cards(self, cards: Sequence[Shown], *, titled: bool) -> None:
        """Keeps the selection. Unless `titled`, an encounter is labelled by its number."""
        current, row, scrolled = self.current, self.currentRow(), self.verticalScrollBar().value()
        self.clear()
        self.cards = cards
        if cards:
            self._shape = (
                CARD_SHAPE if cards[0].card.face else min(1.5, max(0.5, shape_of(cards[0].card.picture)))
            )
        for number, one in enumerate(cards, 1):
            name = one.name if titled or one.card.face else f"Card {number}"
            self.addItem(f"{name} ×{one.copies}" if one.copies > 1 else name)
        self.doItemsLayout()
        same = (place for place, one in enumerate(cards) if current and one.card.id == current.card.id)
        self.setCurrentRow(next(same, max(0, min(row, len(cards) - 1))))
        self.verticalScrollBar().setValue(scrolled)

    def cell(self) -> QSize:
        unit, width = theme.unit(self), self.column_width(theme.by_text_size(125, 190), 2)
        return QSize(width, round((width - 14 * unit) / self._shape + 14 * unit + 20 * theme.text_unit(self)))

    def paint_entry(self, painter: QPainter, rect: QRectF, row: int, state: QStyle.StateFlag) -> None:
        unit, chosen = theme.unit(self), bool(state & QStyle.StateFlag.State_Selected)
        text = theme.text_unit(self)
        place = rect.adjusted(7 * unit, 8 * unit, -7 * unit, -6 * unit - 20 * text).toRect()
        self.paint_card(painter, front_of(self.cards[row]), place, state)
        frame = QRectF(place)
        name = QRectF(rect.x() + 2, frame.bottom() + 4 * unit, rect.width() - 4, 20 * text)
        ink = theme.GOLD if chosen else theme.BONE
        draw_line(painter, name, self.item(row).text(), theme.font(14 * text), ink, CENTRE)
