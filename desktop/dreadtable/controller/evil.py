"""The controller of a story: the table's history, and the Game Master's beside it."""

import typing
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Literal

from msgspec import json
from msgspec.structs import replace

from dreadtable.controller.base import Controller, storable
from dreadtable.controller.board import ClueBoard
from dreadtable.controller.change import Change
from dreadtable.controller.story_journal import StoryJournal
from dreadtable.core.cards import key_of
from dreadtable.core.chance import new_seed
from dreadtable.core.errors import Refused
from dreadtable.core.events import Event
from dreadtable.core.history import History, Record
from dreadtable.games.evil import needs, reveals, sounds, story_lines, wording
from dreadtable.games.evil.cards import Contents
from dreadtable.games.evil.events import CheckBegan, EvilEvent, StoryLineAdded
from dreadtable.games.evil.investigation.data import Investigation
from dreadtable.games.evil.investigation.supplies import supplied
from dreadtable.games.evil.investigation.trial import Trial
from dreadtable.games.evil.moments import moment_of
from dreadtable.games.evil.mystery import Mystery
from dreadtable.games.evil.odds import modifiers, odds
from dreadtable.games.evil.plot_view import plot_view
from dreadtable.games.evil.preparation import KINDS_OF_ACTION, Cast, Preparation
from dreadtable.games.evil.reading import imported
from dreadtable.games.evil.rules import EvilRules, deck_for
from dreadtable.games.evil.sheet import sheet_view
from dreadtable.games.evil.state import Stage, State
from dreadtable.games.evil.veterans import Veteran, survivors, texts_of, with_their_cards
from dreadtable.games.evil.view import entry_view, every_pile, table_view
from dreadtable.storage.save import Save
from dreadtable.views.case import MysteryOffer
from dreadtable.views.evil import GM, GM_KINDS, Aspect, CardEntry, EntryView, EvilView, Odds
from dreadtable.views.plot import NOTHING, GmView
from dreadtable.views.sheet import SheetView
from dreadtable.views.sound import Effect
from dreadtable.views.stage import MomentView, StageView
from dreadtable.views.table import DRAWN_TO_EVIL, Action, Line, PileView, StoryEntry, listed

if typing.TYPE_CHECKING:
    from dreadtable.controller.entries import Homes


def evil_cards(packs: Sequence[Path] | None = None) -> Contents:
    # Opening a save needs no YAML, so it is loaded on use.
    from dreadtable.packs.loading.mixing import contents_for

    return contents_for(DRAWN_TO_EVIL, Contents, packs)


def table_cards(packs: Sequence[Path] | None = None) -> Contents:
    """The same without our mysteries that run themselves, which are slow to read. A game fetches its own."""
    from dreadtable.packs.loading.bundled_mysteries import mystery_files
    from dreadtable.packs.loading.mixing import contents_for

    return contents_for(DRAWN_TO_EVIL, Contents, packs, mystery_files())


def _supplied_for(contents: Contents, mystery: object) -> Contents:
    from dreadtable.packs.loading.bundled_mysteries import read_mysteries

    ours = () if any(one.id == mystery for one in contents.investigations) else read_mysteries(mystery)
    return supplied(contents, replace(table_cards(), investigations=ours))


def self_run_mysteries(contents: Contents) -> list[MysteryOffer]:
    return [
        MysteryOffer(
            one.id,
            one.title,
            one.pitch,
            one.picture,
            one.minutes,
            one.content_notes,
            {fact.id: tuple(fact.values) for fact in one.facts},
            one.rule.name if one.rule else "",
        )
        for one in contents.investigations
    ]


def investigation(contents: Contents, mystery: object) -> Investigation:
    """Raises Refused."""
    if found := next((one for one in contents.investigations if one.id == mystery), None):
        return found
    ids = listed([f"“{one.id}”" for one in contents.investigations], "or")
    outline = any(one.id == mystery for one in contents.mysteries)
    cause = (
        f"The mystery {mystery!r} needs a Game Master." if outline else f"There is no mystery {mystery!r}."
    )
    raise Refused(f"{cause} {f'Choose {ids}.' if ids else 'None in these packs runs itself.'}")


def lacks(contents: Contents, investigators: int = 3, deck: str | None = None) -> list[str]:
    """What these cards lack for this table, in sentences. Only what `refusal` gives stops a game."""
    if reason := refusal(contents, investigators, deck):
        return [reason]
    return needs.done_without(EvilRules(contents, {}).cards, investigators)


def refusal(contents: Contents, investigators: int = 3, deck: str | None = None) -> str:
    """Why a game cannot start with these cards and this table, or nothing."""
    try:
        deck_for(investigators, deck)
    except Refused as refused:
        return str(refused)
    return needs.too_few(EvilRules(contents, {}).cards, investigators)


def self_run_refusal(contents: Contents, investigators: int) -> str:
    """The same with no Game Master, when the bundled cards have made up what they can."""
    return refusal(supplied(contents, table_cards()), investigators)


class EvilController(Controller[State, EvilEvent]):
    game: ClassVar[Literal["drawn-to-evil"]] = DRAWN_TO_EVIL
    rules: EvilRules

    def __init__(
        self, rules: EvilRules, history: History[State, EvilEvent], cast: History[Cast, EvilEvent]
    ) -> None:
        super().__init__(rules.contents, rules, history, rules.texts)
        self.preparation = Preparation(rules.cards, rules.texts, rules.contents.mysteries)
        self.cast = cast
        # A save keeps what each module was dealt from, for printing, under the module's key.
        self._modules = {one.id: one for one in rules.contents.investigations}
        # Whether the action that begins a check also draws for it, as one move.
        self.draws_checks = False
        # That of the latest move at the table, since the game was opened.
        self.last_action: Action | None = None
        self._last_view: tuple[State, dict[str, str], EvilView] | None = None
        self._journal = StoryJournal(history)
        self.board = ClueBoard(self.texts, self.write)

    @classmethod
    def new(
        cls,
        contents: Contents,
        seed: int,
        investigators: int = 3,
        deck: str | None = None,
        mystery: str | None = None,
        veterans: Sequence[Veteran] = (),
        trial: Trial | None = None,
    ) -> "EvilController":
        """With `mystery`, the id of one that runs itself, there is no Game Master. Raises Refused."""
        if mystery is not None:
            contents = _supplied_for(contents, mystery)
        # A save carries only the mystery that it runs.
        run = () if mystery is None else (investigation(contents, mystery),)
        rules = EvilRules(
            with_their_cards(replace(contents, investigations=run), veterans), texts_of(veterans)
        )
        history = History(
            *rules.start(seed, investigators, deck, runs_itself=bool(run), veterans=veterans, trial=trial)
        )
        return cls(rules, history, History(Preparation(rules.cards, {}).start(seed)))

    @classmethod
    def gm_alone(
        cls, contents: Contents, seed: int | None = None, investigators: int = 3
    ) -> "EvilController":
        """For a table with the printed box. The investigators are names, and own no cards."""
        seed = new_seed() if seed is None else seed
        kept = tuple(card for card in contents.cards if card.kind in GM_KINDS)
        rules = EvilRules(replace(contents, cards=kept, investigations=()), {})
        history: History[State, EvilEvent] = History(rules.start_gm_alone(seed, investigators))
        return cls(rules, history, History(Preparation(rules.cards, {}).start(seed)))

    @classmethod
    def restored(cls, save: Save) -> "EvilController":
        if save.gm is None:
            raise ValueError("the Game Master’s cards are missing")
        rules = EvilRules(json.decode(save.cards, type=Contents), {})
        controller = cls(
            rules, History.restored(save.table, State, EvilEvent), History.restored(save.gm, Cast, EvilEvent)
        )
        if faults := controller.preparation.faults(controller.cast.state):
            raise ValueError(faults[0])
        controller._journal = StoryJournal(controller.history, save.story)
        return controller

    @property
    def alone(self) -> bool:
        return self.state.gm_alone

    @property
    def outcome(self) -> str | None:
        return self.state.outcome

    @property
    def runs_itself(self) -> bool:
        return self.state.case is not None

    @property
    def is_trial(self) -> bool:
        return bool(self.state.case and self.state.case.trial)

    @property
    def case_title(self) -> str:
        """What this story is called in an investigator's history."""
        if self.runs_itself:
            return self.rules.contents.investigations[0].title
        return " ".join(self.gm_view().title.text.split()) or "An untitled story"

    def survivors(self) -> list[Veteran]:
        return survivors(self.rules.story(self.state), self.id, self.case_title)

    def view(self) -> EvilView:
        # After each move the table, the Game Master's screen and the autosave all ask for it.
        last = self._last_view
        if last is None or last[0] is not self.state or last[1] != self.texts:
            last = self._last_view = self.state, dict(self.texts), table_view(self.rules.story(self.state))
        return last[2]

    def gm_view(self) -> GmView:
        return plot_view(self.preparation, self.cast.state, self.rules.story(self.state))

    def odds(self, seat: str) -> dict[Aspect, Odds]:
        return odds(self.rules.story(self.state), seat, modifiers(self.view()))

    @property
    def has_imported_cards(self) -> bool:
        return any(map(imported, self.rules.cards.values()))

    @property
    def entered(self) -> dict[str, CardEntry]:
        """What has been entered for imported cards in this game, by their keys."""
        return self.state.entered

    def card_homes(self) -> "Homes":
        """For writing that back to their packs."""
        # Only a game with imported cards needs YAML.
        from dreadtable.controller.entries import Homes

        return Homes(self.rules.cards, self.entered)

    def entry(self, card: str) -> EntryView | None:
        """For correcting an imported card."""
        written = self.rules.cards.get(key_of(card))
        return entry_view(self.rules.story(self.state), card) if written and imported(written) else None

    def search(self) -> tuple[PileView, ...]:
        """For the Game Master only: it shows the order of every deck."""
        return every_pile(self.rules.story(self.state))

    @property
    def journal(self) -> list[Line]:
        return self._journal.lines(self.rules.story(self.state))

    @property
    def story(self) -> list[StoryEntry]:
        """The journal, with its story told apart from its bookkeeping."""
        return self._journal.entries(self.rules.story(self.state))

    def sheet(self, seat: str) -> SheetView:
        return sheet_view(self.rules.story(self.state), self.history.journal, seat)

    def events(self) -> list[EvilEvent]:
        """Those that the table may know of, with the lines that people have added."""
        return self._journal.events()

    def sound_of(self, event: Event) -> Effect | None:
        return sounds.sound_of(event)

    def words(self, event: Event) -> Line:
        return wording.line(self.rules.story(self.state), typing.cast(EvilEvent, event))

    def add_story_line(self, text: str) -> None:
        """Blank text adds nothing."""
        if line := storable(text).strip():
            self._journal.add(line)
            self.notify(Change("story-line", events=(StoryLineAdded(line),)))

    def checkpoint(self, history: History[Any, Any]) -> Callable[[], None]:
        put_back_the_rest, typed = super().checkpoint(history), self._journal.typed

        def put_back() -> None:
            put_back_the_rest()
            self._journal.typed = typed

        return put_back

    def advance(self, action: Action) -> Change:
        self._journal.pin(self.history.told)
        self.last_action = action
        return super().advance(action)

    def apply(self, action: Action) -> tuple[State, list[EvilEvent]]:
        state, events = super().apply(action)
        began = [one for one in events if isinstance(one, CheckBegan)] if self.draws_checks else []
        if (
            began
            and (prompt := self.rules.prompt(state))
            and (prompt.kind, prompt.actor) == ("draw", began[-1].seat)
        ):
            state, drawn = self.rules.apply(state, Action("draw-with-care", prompt.actor))
            events += drawn
        return state, events

    def moments(self, change: Change) -> list[MomentView]:
        """Call it while the change is being told."""
        table, events = self.rules.story(self.state), change.events if change.kind == "move" else ()
        return [moment for one in events if (moment := moment_of(table, typing.cast(EvilEvent, one)))]

    def story_notices(self) -> tuple[list[str], list[str]]:
        """What is story in the notices beside the table: those that come before the passage, and after."""
        return story_lines.notices(self.history.journal, self.state.cues)

    def notify(self, change: Change) -> None:
        # Moments are shown on the table, which the board covers.
        if self.board.is_open and self.moments(change):
            self.board.make_way()
        super().notify(change)

    def direct(self, action: Action) -> None:
        """Any action of the Game Master's, in their own history or the table's. Raises Refused."""
        # An investigator's "draw" is a move at the table.
        preparing = action.actor == GM and action.kind in KINDS_OF_ACTION
        (self.prepare if preparing else self.play)(action)

    def snapshot(self) -> Save:
        return replace(super().snapshot(), story=self._journal.typed)

    def piles(self) -> dict[str, tuple[str, ...]]:
        return super().piles() | self.cast.state.zones

    def gm_record(self) -> Record:
        return self.cast.record()

    def prepare(self, action: Action) -> None:
        def change_cast() -> Change:
            label, (cast, events) = (
                action.label or action.kind,
                self.preparation.apply(self.cast.state, action),
            )
            if action.kind == "redraw" and action.card:
                new = cast.zones["cast"][self.cast.state.zones["cast"].index(action.card)]
                self.texts.update(self.preparation.carried_over(action.card, new))
            self.cast.add(label, cast, events)
            return Change("move", label, tuple(events), "gm")

        self.all_or_nothing(self.cast, change_cast)

    def rewrite(self, slot: str, text: str) -> None:
        """Like `write`, but emptying the slot does not bring back the mystery's own words."""
        scripted = self.preparation.words(self.cast.state).get(slot)
        self.write(slot, NOTHING if scripted and not text.strip() else text)

    def staged(self, action: Action) -> StageView:
        """For a preview: an empty stage after this action. Nothing is played."""
        bare = replace(self.state, revealed=(), stage=Stage())
        story = self.rules.story(bare)
        with suppress(Refused):
            reveals.show(story, action)
        return table_view(story).stage

    @property
    def seed(self) -> int:
        return self.state.chance.seed

    @property
    def module(self) -> Investigation | None:
        """The mystery that the Game Master is running as a module. Its truth is dealt from `seed`."""
        running = "" if self.runs_itself else self.preparation.running(self.cast.state)
        return self._modules.get(running)

    def run_mystery(self, mystery: Mystery, dealt_from: Investigation | None = None) -> None:
        """One that the game began without is copied into it. Raises Refused."""
        key = next((key for key, one in self.preparation.mysteries.items() if one == mystery), None)
        if key is None:
            key = self.preparation.offer(mystery)
            if dealt_from:
                self._modules[key] = replace(dealt_from, id=key)
            self._contents = replace(
                self.rules.contents,
                mysteries=(*self.preparation.mysteries.values(),),
                investigations=(*self._modules.values(),),
            )
            self._cards = None
        self.prepare(Action("mystery", "gm", "Choose a mystery", option=key))

    def can_undo_preparation(self, *, redo: bool = False) -> bool:
        return (self.cast.redo_label if redo else self.cast.undo_label) is not None

    def undo_preparation(self, *, redo: bool = False) -> bool:
        if possible := self.can_undo_preparation(redo=redo):
            travel = partial(self.travel, self.cast, self.preparation.faults, redo=redo, audience="gm")
            self.all_or_nothing(self.cast, travel)
        return possible
