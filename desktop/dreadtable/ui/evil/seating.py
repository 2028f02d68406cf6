"""Choosing the size of the table, and the deck."""

from collections.abc import Callable

from PySide6.QtWidgets import QButtonGroup, QWidget

from dreadtable.controller.evil import EvilController, evil_cards
from dreadtable.controller.opening import new_seed
from dreadtable.ui.widgets import ChoiceButton, Dialog, across, label
from dreadtable.views.evil import MOST_INVESTIGATORS, MOST_WITH_STANDARD_DECK

_DECKS = {
    "standard": ("Standard deck", "Ten Base cards each. For up to four investigators."),
    "quick": ("Quick deck", "Five Base cards each. Far more investigators die."),
}


class Seating(Dialog):
    def __init__(self, parent: QWidget, begin: Callable[[EvilController], object]) -> None:
        self._cards = evil_cards()
        super().__init__(parent, "Begin a story", 560)
        self._begin = begin
        self.counts, self.decks = QButtonGroup(self), QButtonGroup(self)
        for count in range(1, MOST_INVESTIGATORS + 1):
            self.counts.addButton(ChoiceButton(str(count)), count)
        for place, words in enumerate(_DECKS.values()):
            self.decks.addButton(ChoiceButton(*words), place)
        for choice in self.counts.buttons() + self.decks.buttons():
            choice.setCheckable(True)
        self.counts.button(3).setChecked(True)
        self.decks.button(0).setChecked(True)
        self.counts.idClicked.connect(self._fit_deck)
        self.add(
            label(
                "One of you is the Game Master, who plays the Evil and the world from a screen of their own. "
                "Each of the others makes an investigator, in turn, and hunts it."
            ),
            label("Investigators", "heading"),
            across(*self.counts.buttons()),
            across(*self.decks.buttons()),
        )
        self.add_buttons("Begin", self._start).setFocus()

    def _fit_deck(self, count: int) -> None:
        crowded = count > MOST_WITH_STANDARD_DECK
        if crowded or not self.decks.button(0).isEnabled():
            self.decks.button(int(crowded)).setChecked(True)
        self.decks.button(0).setEnabled(not crowded)

    def _start(self) -> None:
        deck = list(_DECKS)[self.decks.checkedId()]
        controller = EvilController.new(self._cards, new_seed(), self.counts.checkedId(), deck)
        self.accept()
        self._begin(controller)
