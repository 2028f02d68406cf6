"""The controller of a pilgrimage."""

from collections.abc import Collection, Sequence
from pathlib import Path

from msgspec import json

from dreadtable.controller.base import Controller
from dreadtable.core.history import History
from dreadtable.games.pilgrim.cards import Contents
from dreadtable.games.pilgrim.rules import PilgrimRules
from dreadtable.games.pilgrim.state import State
from dreadtable.games.pilgrim.view import pilgrim_view
from dreadtable.storage.save import Save
from dreadtable.views.pilgrim import PilgrimView
from dreadtable.views.table import DOOM_PILGRIM


def pilgrim_cards(packs: Sequence[Path] | None = None) -> Contents:
    # Opening a save needs no YAML, so it is loaded on use.
    from dreadtable.packs.pack import contents_for

    return contents_for(DOOM_PILGRIM, Contents, packs)


class PilgrimController(Controller[State]):
    game = "doom-pilgrim"

    def __init__(self, rules: PilgrimRules, history: History[State]) -> None:
        super().__init__(rules.world.contents, rules, history, {})
        self.world = rules.world

    @classmethod
    def new(
        cls,
        contents: Contents,
        seed: int,
        level: str | None = None,
        length: int | None = None,
        without: Collection[str] = (),
        top_up: bool = False,
    ) -> "PilgrimController":
        rules = PilgrimRules(contents)
        return cls(rules, History(*rules.start(seed, level, length, without, top_up)))

    @classmethod
    def restored(cls, save: Save) -> "PilgrimController":
        return cls(PilgrimRules(json.decode(save.cards, type=Contents)), History.restored(save.table, State))

    def view(self) -> PilgrimView:
        return pilgrim_view(self.world, self.state, self.journal)

    def walked(self) -> list[str]:
        """The pack's ids of the cards in YOUR PAST, oldest first."""
        return [self.world.encounter(card).id for card in reversed(self.state.zones["past"])]
