"""Choosing the size of the table, the deck and the packs."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QWidget

from dreadtable.controller import mysteries
from dreadtable.controller.casebook import Casebook
from dreadtable.controller.evil import EvilController, lacks, refusal, table_cards
from dreadtable.controller.self_run import holds_no_cards
from dreadtable.core.chance import new_seed
from dreadtable.core.errors import Refused
from dreadtable.packs.loading.listing import holds_only_a_mystery
from dreadtable.packs.problems import PackError
from dreadtable.storage.pictures import PictureError
from dreadtable.storage.settings import Settings
from dreadtable.ui.new_game.mystery_picker import MysteryPicker
from dreadtable.ui.new_game.pack_picker import PackPicker
from dreadtable.ui.new_game.party import PartyPicker
from dreadtable.ui.packs.wording import restyle
from dreadtable.ui.widgets.basic import STRETCH, across, button, label
from dreadtable.ui.widgets.choice_button import ChoiceButton
from dreadtable.ui.widgets.dialogs import Dialog
from dreadtable.views.evil import MAX_WITH_STANDARD_DECK
from dreadtable.views.table import DRAWN_TO_EVIL

_DECKS = {
    "standard": ("Standard deck", "Ten Base cards each. For up to four investigators."),
    "quick": ("Quick deck", "Five Base cards each. Far more investigators die."),
}


class NewStoryDialog(Dialog):
    self_run_wanted = Signal()

    def __init__(
        self,
        parent: QWidget,
        begin: Callable[[EvilController], object],
        packs: Sequence[Path] | None = None,
        *,
        settings: Settings | None = None,
        like: EvilController | None = None,
    ) -> None:
        """It begins with the table of `like`, and its survivors."""
        super().__init__(parent, "Begin a story", 560)
        self._begin = begin
        wanted = [one for one in packs or () if holds_only_a_mystery(one) or holds_no_cards(one)]
        packs = [one for one in packs or () if one not in wanted] or None
        self.mix = PackPicker(self, DRAWN_TO_EVIL, table_cards, settings, packs)
        self.mystery = MysteryPicker(self, wanted)
        self.lacking = label("", "aside")
        self.party = PartyPicker(self, Casebook(), 3, like)
        self.counts, self.decks = self.party.counts, QButtonGroup(self)
        for place, words in enumerate(_DECKS.values()):
            self.decks.addButton(ChoiceButton(*words), place)
        for choice in self.decks.buttons():
            choice.setCheckable(True)
        self.decks.button(0).setChecked(True)
        self.counts.idClicked.connect(self._fit_deck)
        self._fit_deck(self.counts.checkedId())
        self.add(
            label(
                "One of you is the Game Master, who plays the Evil and the world from a screen of their own. "
                "Each of the others makes an investigator, in turn, and hunts it."
            ),
            across(
                button("Play with no Game Master instead", self._want_self_run, "chip"),
                STRETCH,
            ),
            self.party,
            across(*self.decks.buttons()),
            self.mystery,
            self.mix,
            self.lacking,
        )
        self._go = self.add_buttons("Begin", lambda: self.mix.prepare(self._start))
        self._go.setFocus()
        for changed in (self.counts.idClicked, self.decks.idClicked, self.mix.changed):
            changed.connect(self._update_buttons)
        self.rejected.connect(self.mix.stop)
        self._update_buttons()

    @property
    def _table(self) -> tuple[int, str]:
        return self.counts.checkedId(), list(_DECKS)[self.decks.checkedId()]

    def _want_self_run(self) -> None:
        self.reject()
        self.self_run_wanted.emit()

    def _update_buttons(self) -> None:
        cards = self.mix.contents
        refused = refusal(cards, *self._table) if cards else ""
        lacking = lacks(cards, *self._table) if cards else []
        if refused and not self.mix.has_ours:
            lacking.append("Tick our pack to make up the rest.")
        self.lacking.setText(" ".join(lacking))
        self.lacking.setVisible(bool(lacking))
        restyle(self.lacking, "dire" if refused else "aside")
        self._go.setEnabled(not (refused or self.mix.fault.text()))

    def _fit_deck(self, count: int) -> None:
        crowded = count > MAX_WITH_STANDARD_DECK
        if crowded or not self.decks.button(0).isEnabled():
            self.decks.button(int(crowded)).setChecked(True)
        self.decks.button(0).setEnabled(not crowded)

    def _start(self) -> None:
        if self.mix.contents is None or not self._go.isEnabled():
            return
        controller = EvilController.new(
            self.mix.contents, new_seed(), *self._table, veterans=self.party.veterans
        )
        try:
            if offer := self.mystery.chosen:
                mysteries.run(controller, offer)
        except (Refused, PackError, PictureError) as error:
            self.mystery.refuse(error)
            return
        self.mix.remember()
        self.accept()
        self._begin(controller)
