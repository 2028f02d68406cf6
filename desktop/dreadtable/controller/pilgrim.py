"""The controller of a pilgrimage."""

from collections.abc import Collection, Sequence
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import ClassVar, Literal, cast

from msgspec import json

from dreadtable.controller.base import Controller
from dreadtable.core.events import Event
from dreadtable.core.history import History
from dreadtable.games.pilgrim import catalogue as listing
from dreadtable.games.pilgrim import sounds, wording
from dreadtable.games.pilgrim.cards import Contents, Mixed
from dreadtable.games.pilgrim.events import PilgrimEvent, on_cards
from dreadtable.games.pilgrim.rules import PilgrimRules
from dreadtable.games.pilgrim.state import State
from dreadtable.games.pilgrim.view import pilgrim_view
from dreadtable.games.pilgrim.world import World
from dreadtable.storage.save import Save
from dreadtable.views.pilgrim import LEVELS, PilgrimView
from dreadtable.views.pilgrim_catalogue import Catalogue
from dreadtable.views.sound import Effect
from dreadtable.views.table import DOOM_PILGRIM, Line


def pilgrim_cards(packs: Sequence[Path] | None = None) -> Contents:
    # Opening a save needs no YAML, so it is loaded on use.
    from dreadtable.packs.loading.mixing import contents_for

    return contents_for(DOOM_PILGRIM, Contents, packs)


def catalogue(contents: Contents) -> Catalogue:
    return listing.catalogue(World(contents))


def lacks(contents: Contents) -> list[str]:
    """A sentence for each level that these cards are too few for."""
    count = sum(card.copies for card in contents.cards)
    if not count:
        return ["There are no cards to play. Choose at least one pack."]
    return [
        f"{level.name} needs {level.cards} cards, and you have chosen {count}: {level.cards - count} too few."
        for level in LEVELS.values()
        if count < level.cards
    ]


class PilgrimController(Controller[State, PilgrimEvent]):
    game: ClassVar[Literal["doom-pilgrim"]] = DOOM_PILGRIM
    _viewed: tuple[State, PilgrimView] | None = None
    _walks: tuple[State, dict[str, list[PilgrimEvent]]] | None = None

    def __init__(self, rules: PilgrimRules, history: History[State, PilgrimEvent]) -> None:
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
        *,
        pilgrim: str | None = None,
        one_life: bool = False,
        day: date | None = None,
    ) -> "PilgrimController":
        rules = PilgrimRules(contents)
        begun = rules.start(seed, level, length, without, top_up, pilgrim=pilgrim, one_life=one_life, day=day)
        return cls(rules, History(*begun))

    @classmethod
    def sheet_alone(cls) -> "PilgrimController":
        """The sheet and notepad, for those who play with the printed cards."""
        rules = PilgrimRules(Contents())
        return cls(rules, History(*rules.start_alone()))

    @property
    def alone(self) -> bool:
        return not self.world.cards

    @classmethod
    def restored(cls, save: Save) -> "PilgrimController":
        return cls(
            PilgrimRules(json.decode(save.cards, type=Mixed)),
            History.restored(save.table, State, PilgrimEvent),
        )

    @property
    def outcome(self) -> str | None:
        return self.state.outcome

    @cached_property
    def catalogue(self) -> Catalogue:
        return listing.catalogue(self.world)

    @property
    def undo_label(self) -> str | None:
        return None if self.state.one_life else super().undo_label

    def undo(self) -> bool:
        """With no undo in One Life, there is never anything to redo."""
        return not self.state.one_life and super().undo()

    def sound_of(self, event: Event) -> Effect | None:
        return sounds.sound_of(event)

    def words(self, event: Event) -> Line:
        return wording.line(self.world, cast(PilgrimEvent, event))

    def lasting_lines(self, card: str) -> tuple[Line, ...]:
        """What happened on a walked card or in a scene, as Memories keep it."""
        if self._walks is None or self._walks[0] is not self.state:
            view = self.view()
            pages = tuple(one.card.id for one in (*view.story, view.present) if one)
            self._walks = self.state, on_cards(self.history.journal, pages)
        return tuple(filter(None, (wording.lasting_line(self.world, one) for one in self._walks[1][card])))

    def view(self) -> PilgrimView:
        """Cached, because the window, Memories and the autosave each need it after every move."""
        if self._viewed is None or self._viewed[0] is not self.state:
            self._viewed = self.state, pilgrim_view(self.world, self.state, self.history.journal)
        return self._viewed[1]

    def walked(self) -> list[str]:
        """The identities of the cards in YOUR PAST, oldest first."""
        return [self.world.encounter(card).identity for card in reversed(self.state.zones["past"])]
