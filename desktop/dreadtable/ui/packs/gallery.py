"""A pack's cards, small, as the table draws them."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QStyle

from dreadtable.controller.pack_preview import Shown
from dreadtable.ui import theme
from dreadtable.ui.painted_list import PaintedList
from dreadtable.ui.painting import CENTRE, draw_box, draw_line, inset
from dreadtable.ui.pilgrim.art import shape_of, side_art
from dreadtable.ui.table.art import CARD_SHAPE, Art, art_of, corner, rendered

_MOST_THUMBNAILS = 120


def front_of(shown: Shown) -> Art:
    return art_of(shown.card) if shown.card.face else side_art(shown.card.picture)


class Gallery(PaintedList):
    def __init__(self) -> None:
        super().__init__("The pack’s cards")
        self.cards: Sequence[Shown] = ()
        self._shape = CARD_SHAPE
        self._thumbnails: dict[tuple[Art, QSize, float, int], QPixmap] = {}
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)

    @property
    def current(self) -> Shown | None:
        return self.cards[self.currentRow()] if 0 <= self.currentRow() < len(self.cards) else None

    def show_cards(self, cards: Sequence[Shown], *, titled: bool) -> None:
        """It keeps its place. Unless `titled`, an encounter goes by its number."""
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
        key = (front_of(self.cards[row]), place.size(), self.devicePixelRatioF(), theme.edition())
        if key not in self._thumbnails:
            self._thumbnails[key] = rendered(*key[:3])
            if len(self._thumbnails) > _MOST_THUMBNAILS:
                del self._thumbnails[next(iter(self._thumbnails))]
        painter.drawPixmap(place.topLeft(), self._thumbnails[key])
        frame = QRectF(place)
        if chosen or state & QStyle.StateFlag.State_MouseOver:
            edge = theme.GOLD_BRIGHT if self.hasFocus() else theme.GOLD
            draw_box(painter, inset(frame, -3), corner(frame) + 2, edge=edge, width=3 if chosen else 1)
        name = QRectF(rect.x() + 2, frame.bottom() + 4 * unit, rect.width() - 4, 20 * text)
        ink = theme.GOLD if chosen else theme.BONE
        draw_line(painter, name, self.item(row).text(), theme.font(14 * text), ink, CENTRE)
