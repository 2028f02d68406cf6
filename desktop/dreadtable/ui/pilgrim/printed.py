"""The buttons under a card that the player reads and obeys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QMenu

from dreadtable.ui.widgets.basic import add_entry, button, menu_button
from dreadtable.ui.widgets.flow_layout import Folding
from dreadtable.views.pilgrim import PilgrimView
from dreadtable.views.table import Action

Play = Callable[[Action], object]


def fill_moves(menu: QMenu, view: PilgrimView, play: Play) -> None:
    past = {chapter.card.id: chapter.title for chapter in view.past}
    for action in view.moves:
        if action.card not in past:
            add_entry(menu, action.label, partial(play, action))
    if not (view.moves and past):
        return
    menu.addSeparator()
    for option, title in (("to-future", "Put a past card under your future"), ("to-box", "Box a past card")):
        cards = menu.addMenu(title)
        for action in view.moves:
            if action.option == option and action.card in past:
                add_entry(cards, past[action.card], partial(play, action))


def hand_tools(view: PilgrimView, play: Play, declare: Callable[[], object]) -> QHBoxLayout:
    return Folding(
        menu_button("Move cards", lambda menu: fill_moves(menu, view, play)),
        button("Declare doom…", declare, tip="For a doom that the card itself tells of."),
        gap=5,
    )
