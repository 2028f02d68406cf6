"""The rules controller: takes an action, applies or refuses it, and keeps the history."""

import uuid
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import DecodeError, Raw, json
from msgspec.structs import replace

from dreadtable.controller.change import Change
from dreadtable.controller.cover import cover_of
from dreadtable.core.events import Audience, Event
from dreadtable.core.history import History, Record
from dreadtable.core.play import TableState
from dreadtable.core.rules import Rules
from dreadtable.storage.save import Save, SaveError, write_save
from dreadtable.views.evil import EvilView
from dreadtable.views.pilgrim import PilgrimView
from dreadtable.views.sound import Effect
from dreadtable.views.table import Action, Line, Prompt

S = TypeVar("S", bound=TableState)
E = TypeVar("E", bound=Event)
T = TypeVar("T")
NOTES = "notes"


def storable(text: str) -> str:
    """Half of a surrogate pair, as a bad paste can leave, cannot be written as UTF-8."""
    return text.encode(errors="replace").decode()


class Controller(ABC, Generic[S, E]):
    game: ClassVar[Literal["drawn-to-evil", "doom-pilgrim"]]
    # Whether this is a mystery being written, with no table.
    drafting: ClassVar[bool] = False

    def __init__(
        self, contents: object, rules: Rules[S, E], history: History[S, E], texts: dict[str, str]
    ) -> None:
        self.id = uuid.uuid4().hex
        self.rules = rules
        self.history = history
        # Typed text is outside the history. The rules hold this same dictionary, to read names from.
        self.texts = texts
        self.notes = ""
        self.undid_a_reveal = False
        self._redraw: Callable[[], object] | None = None
        self._listeners: list[Callable[[Change], object]] = []
        self._contents = contents
        self._cards: Raw | None = None

    @property
    def state(self) -> S:
        return self.history.state

    @property
    def journal(self) -> list[Line]:
        """What has happened, in words for the table."""
        return [self.words(event) for event in self.history.journal]

    @abstractmethod
    def words(self, event: Event) -> Line:
        """One of this game's events, as it reads now."""

    @abstractmethod
    def sound_of(self, event: Event) -> Effect | None: ...

    @property
    @abstractmethod
    def outcome(self) -> str | None: ...

    @property
    def moves(self) -> int:
        """How many can be undone."""
        return self.history.cursor

    @property
    def undo_label(self) -> str | None:
        return self.history.undo_label

    @property
    def redo_label(self) -> str | None:
        return self.history.redo_label

    @property
    def prompt(self) -> Prompt | None:
        return self.rules.prompt(self.state)

    @property
    @abstractmethod
    def alone(self) -> bool:
        """Whether this is only the sheet, or the Game Master's screen, beside the printed cards."""

    @abstractmethod
    def view(self) -> EvilView | PilgrimView:
        """What the table may see."""

    def actions(self) -> list[Action]:
        return self.rules.actions(self.state)

    def piles(self) -> dict[str, tuple[str, ...]]:
        return dict(self.state.zones)

    def identify(self, card: str) -> tuple[str, str]:
        return self.rules.identify(self.state, card)

    def faults(self) -> list[str]:
        return self.rules.faults(self.state)

    def why_not(self, card: str | None, origin: str, target: str, actor: str) -> str:
        return self.rules.why_not(self.state, card, origin, target, actor)

    def checkpoint(self, history: History[Any, Any]) -> Callable[[], None]:
        """Calling the result puts back all that a move in this history can change."""
        put_back_history, texts, mark = history.checkpoint(), dict(self.texts), self.undid_a_reveal

        def put_back() -> None:
            put_back_history()
            self.texts.clear()
            self.texts.update(texts)
            self.undid_a_reveal = mark

        return put_back

    def draw_with(self, redraw: Callable[[], object]) -> None:
        """`redraw` runs before any listener, so that a move which cannot be drawn is never saved."""
        self._redraw = redraw

    def subscribe(self, listener: Callable[[Change], object]) -> None:
        self._listeners.append(listener)

    def unsubscribe_all(self) -> None:
        self._redraw, self._listeners = None, []

    def notify(self, change: Change) -> None:
        if self._redraw and change.kind != "typing":
            self._redraw()
        for listener in self._listeners:
            listener(change)

    def all_or_nothing(self, history: History[Any, Any], make: Callable[[], Change]) -> None:
        """Make a change, and tell of it. If either raises, the game is as it was."""
        put_back, change = self.checkpoint(history), None
        try:
            change = make()
            self.notify(change)
        except BaseException:
            put_back()
            if change:
                # The first error is the one to report.
                with suppress(Exception):
                    self.notify(Change("restored", audience=change.audience))
            raise

    def play(self, action: Action) -> None:
        """Raises Refused."""
        self.all_or_nothing(self.history, partial(self.advance, replace(action, text=storable(action.text))))

    def advance(self, action: Action) -> Change:
        if action.slot:
            self.texts[action.slot] = action.text
        label, (state, events) = action.label or action.kind, self.apply(action)
        self.history.add(label, state, events)
        return Change("move", label, tuple(events))

    def apply(self, action: Action) -> tuple[S, list[E]]:
        return self.rules.apply(self.state, action)

    def write(self, slot: str, text: str) -> None:
        if slot == NOTES:
            self.notes = storable(text)
        else:
            self.texts[slot] = storable(text)
        self.notify(Change("typing", audience="gm" if slot.startswith("gm/") else "table", slot=slot))

    def undo(self) -> bool:
        def go_back() -> Change:
            after, change = self.state, self.travel(self.history, self.rules.faults, redo=False)
            self.undid_a_reveal |= self.rules.reveals(self.state, after)
            return change

        if possible := self.history.cursor > 0:
            self.all_or_nothing(self.history, go_back)
        return possible

    def redo(self) -> bool:
        if possible := self.history.redo_label is not None:
            self.all_or_nothing(
                self.history, partial(self.travel, self.history, self.rules.faults, redo=True)
            )
        return possible

    def travel(
        self,
        history: History[T, E],
        faults: Callable[[T], list[str]],
        *,
        redo: bool,
        audience: Audience = "table",
    ) -> Change:
        def vet(state: T) -> None:
            if broken := faults(state):
                raise ValueError(broken[0])

        try:
            label, told = history.redo_label if redo else history.undo_label, history.told
            (history.redo if redo else history.undo)(vet)
        except (ValueError, DecodeError) as error:
            raise SaveError(f"The saved history is damaged at this step: {error}.") from error
        events = history.events[min(told, history.told) : max(told, history.told)]
        return Change("redo" if redo else "undo", label or "", tuple(events), audience)

    def gm_record(self) -> Record | None:
        return None

    def snapshot(self) -> Save:
        """Shares nothing that changes with the game, so another thread may write it."""
        if self._cards is None:
            self._cards = Raw(json.encode(self._contents))
        return Save(
            game=self.game,
            id=self.id,
            cover=cover_of(self.view()),
            notes=self.notes,
            texts=dict(self.texts),
            undid_a_reveal=self.undid_a_reveal,
            cards=self._cards,
            table=self.history.record(),
            gm=self.gm_record(),
        )

    def resume(self, save: Save) -> None:
        """Take up what a save holds besides its histories."""
        self.id, self.notes, self.undid_a_reveal = save.id, save.notes, save.undid_a_reveal
        self.texts.update(save.texts)
        self._cards = save.cards

    def save(self, path: Path) -> None:
        write_save(path, self.snapshot())
