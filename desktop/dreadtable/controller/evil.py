"""The controller of a story: the table's history, and the Game Master's beside it."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import json

from dreadtable.controller.base import Controller
from dreadtable.core.history import History, Record
from dreadtable.games.evil.cards import Contents
from dreadtable.games.evil.preparation import Cast, Preparation
from dreadtable.games.evil.rules import EvilRules
from dreadtable.games.evil.state import State
from dreadtable.games.evil.view import table_view
from dreadtable.storage.save import Save
from dreadtable.views.evil import EvilView, GmView
from dreadtable.views.table import DRAWN_TO_EVIL, Action


def evil_cards(packs: Sequence[Path] | None = None) -> Contents:
    # Opening a save needs no YAML, so it is loaded on use.
    from dreadtable.packs.pack import contents_for

    return contents_for(DRAWN_TO_EVIL, Contents, packs)


class EvilController(Controller[State]):
    game = "drawn-to-evil"
    rules: EvilRules

    def __init__(self, rules: EvilRules, history: History[State], cast: History[Cast]) -> None:
        super().__init__(rules.contents, rules, history, rules.texts)
        self.preparation = Preparation(rules.cards, rules.texts)
        self.cast = cast

    @classmethod
    def new(
        cls, contents: Contents, seed: int, investigators: int = 3, deck: str | None = None
    ) -> "EvilController":
        rules = EvilRules(contents, {})
        history = History(*rules.start(seed, investigators, deck))
        return cls(rules, history, History(Preparation(rules.cards, {}).start(seed)))

    @classmethod
    def restored(cls, save: Save) -> "EvilController":
        if save.gm is None:
            raise ValueError("the Game Master’s cards are missing")
        rules = EvilRules(json.decode(save.cards, type=Contents), {})
        controller = cls(rules, History.restored(save.table, State), History.restored(save.gm, Cast))
        if faults := controller.preparation.faults(controller.cast.state):
            raise ValueError(faults[0])
        return controller

    def view(self) -> EvilView:
        return table_view(self.rules.story(self.state))

    def gm_view(self) -> GmView:
        return self.preparation.view(self.cast.state)

    def piles(self) -> dict[str, tuple[str, ...]]:
        return super().piles() | self.cast.state.zones

    def gm_record(self) -> Record:
        return self.cast.record()

    def prepare(self, action: Action) -> None:
        self.cast.add(action.label or action.kind, *self.preparation.apply(self.cast.state, action))
        self.changed()

    def undo_preparation(self, *, redo: bool = False) -> bool:
        if moved := self.travel(self.cast.redo if redo else self.cast.undo, self.preparation.faults):
            self.changed()
        return moved
