"""The controller of a story: the table's history, and the Game Master's beside it."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import json
from msgspec.structs import replace

from dreadtable.controller.base import Controller, storable
from dreadtable.controller.story_lines import StoryLines
from dreadtable.core.history import History, Record
from dreadtable.games.evil.cards import Contents
from dreadtable.games.evil.odds import odds
from dreadtable.games.evil.preparation import Cast, Preparation
from dreadtable.games.evil.rules import EvilRules
from dreadtable.games.evil.state import State
from dreadtable.games.evil.view import every_pile, table_view
from dreadtable.storage.save import Save
from dreadtable.views.evil import Aspect, EvilView, GmView, Odds
from dreadtable.views.table import DRAWN_TO_EVIL, Action, Line, PileView


def evil_cards(packs: Sequence[Path] | None = None) -> Contents:
    # Opening a save needs no YAML, so it is loaded on use.
    from dreadtable.packs.pack import contents_for

    return contents_for(DRAWN_TO_EVIL, Contents, packs)


class EvilController(Controller[State]):
    game = "drawn-to-evil"
    rules: EvilRules

    def __init__(self, rules: EvilRules, history: History[State], cast: History[Cast]) -> None:
        super().__init__(rules.contents, rules, history, rules.texts)
        self.preparation = Preparation(rules.cards, rules.texts, rules.contents.mysteries)
        self.cast = cast
        self._story_lines = StoryLines()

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
        controller._story_lines = StoryLines(save.story)
        return controller

    def view(self) -> EvilView:
        return table_view(self.rules.story(self.state))

    def gm_view(self) -> GmView:
        return self.preparation.view(self.cast.state, self.state.revealed)

    def odds(self, seat: str) -> dict[Aspect, Odds]:
        return odds(self.rules.story(self.state), seat)

    def search(self) -> tuple[PileView, ...]:
        """For the Game Master only: it shows the order of every deck."""
        return every_pile(self.rules.story(self.state))

    @property
    def journal(self) -> list[Line]:
        return self._story_lines.merged(self.history.journal)

    def add_story_line(self, text: str) -> None:
        """Blank text adds nothing."""
        if line := storable(text).strip():
            self._story_lines.add(line, len(self.history.journal))
            self.changed()

    def advance(self, label: str, state: State, lines: list[Line]) -> None:
        end = len(self.history.journal)
        super().advance(label, state, lines)
        self._story_lines.pin(end)

    def snapshot(self) -> Save:
        return replace(super().snapshot(), story=tuple(self._story_lines.saved))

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
