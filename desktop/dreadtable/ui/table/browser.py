"""Every card of an open pile, to look through."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QMenu, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.table.art import CARD_SHAPE, CardArt, shape_to_read
from dreadtable.ui.table.art_widget import ArtWidget
from dreadtable.ui.table.descriptions import reading_of
from dreadtable.ui.widgets.basic import STRETCH, down, empty, framed, label, pop_up, scrolling
from dreadtable.ui.widgets.dialogs import Dialog
from dreadtable.ui.widgets.flow_layout import FlowLayout
from dreadtable.ui.widgets.focus import MENU_KEYS, name_of
from dreadtable.views.table import CardView


class Browser(Dialog):
    """`fill_menu` adds a card's actions to its menu. It is called at each click, so is up to date."""

    def __init__(
        self, parent: QWidget, title: str, fill_menu: Callable[[QMenu, CardView], object], hint: str
    ) -> None:
        super().__init__(parent, title, 500)
        self._fill_menu = fill_menu
        self._hint = hint
        self.cards: tuple[CardView, ...] | None = None
        self.widgets: list[ArtWidget] = []
        self._count = label("", "aside")
        self._flow = FlowLayout()
        self.add(self._count, scrolling(framed(down(self._flow, STRETCH))))
        self.add_buttons("Close", self.accept, no="")
        self.resize(
            round(912 * theme.side_unit(self)), round(parent.window().height() * theme.by_text_size(0.86, 1))
        )

    def show_cards(self, cards: Sequence[CardView]) -> None:
        if tuple(cards) == self.cards:
            return
        self.cards = tuple(cards)
        self._count.setText(self._hint if cards else "There are no cards here.")
        empty(self._flow)
        self.widgets = [_Card(card, self.unit, self._open_menu) for card in cards]
        for widget in self.widgets:
            self._flow.addWidget(widget)
            # Qt would show it later: on Windows, after the focus has gone looking for a card.
            widget.show()

    def _open_menu(self, card: CardView, at: QPoint) -> None:
        menu = QMenu(self)
        self._fill_menu(menu, card)
        pop_up(menu, at)


class _Card(ArtWidget):
    def __init__(self, card: CardView, unit: float, chosen: Callable[[CardView, QPoint], object]) -> None:
        shape = shape_to_read(CardArt(card), CARD_SHAPE)
        super().__init__(shape, CardArt(card))
        self._chosen = partial(chosen, card)
        self.setAccessibleName(card.spoken)
        self.setAccessibleDescription(reading_of(card.face) if card.face else "")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        width = theme.by_text_size(210, 530) * unit
        self.setFixedSize(round(width), round(width / shape))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if name_of(event) in ("Return", "Space", *MENU_KEYS):
            self._chosen(self.mapToGlobal(self.rect().center()))
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._chosen(event.globalPosition().toPoint())
