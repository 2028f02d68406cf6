"""The rules controller: takes an action, applies or refuses it, and keeps the history."""

import uuid
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import DecodeError, Raw, json
from msgspec.structs import replace

from dreadtable.controller.cover import cover_of
from dreadtable.core.history import History, Record
from dreadtable.core.play import TableState
from dreadtable.core.rules import Rules
from dreadtable.storage.save import Save, SaveError, write_save
from dreadtable.views.evil import EvilView
from dreadtable.views.pilgrim import PilgrimView
from dreadtable.views.table import Action, Line, Prompt

S = TypeVar("S", bound=TableState)
T = TypeVar("T")
NOTES = "notes"


def storable(text: str) -> str:
    """Half of a surrogate pair, as a bad paste can leave, cannot be written as UTF-8."""
    return text.encode(errors="replace").decode()


class Controller(ABC, Generic[S]):
    game: ClassVar[Literal["drawn-to-evil", "doom-pilgrim"]]

    def __init__(self, contents: object, rules: Rules[S], history: History[S], texts: dict[str, str]) -> None:
        self.id = uuid.uuid4().hex
        self.rules = rules
        self.history = history
        # Typed text is outside the history. The rules hold this same dictionary, to read names from.
        self.texts = texts
        self.notes = ""
        self.undid_a_reveal = False
        # Each is told the slot that was typed in, or None for a change of state.
        self.listeners: list[Callable[[str | None], None]] = []
        self._contents = contents
        self._cards: Raw | None = None

    @property
    def state(self) -> S:
        return self.history.state

    @property
    def journal(self) -> list[Line]:
        return self.history.journal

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

    def checkpoint(self, history: History[Any]) -> Callable[[], None]:
        """Calling the result puts back all that a move in this history can change."""
        put_back_history, texts, mark = history.checkpoint(), dict(self.texts), self.undid_a_reveal

        def put_back() -> None:
            put_back_history()
            self.texts.clear()
            self.texts.update(texts)
            self.undid_a_reveal = mark

        return put_back

    @contextmanager
    def all_or_nothing(self, history: History[Any]) -> Iterator[None]:
        """A change, and the telling of it. If either raises, the game is as it was."""
        put_back, telling = self.checkpoint(history), False
        try:
            yield
            telling = True
            self.changed()
        except BaseException:
            put_back()
            if telling:
                # The first error is the one to report.
                with suppress(Exception):
                    self.changed()
            raise

    def play(self, action: Action) -> None:
        """Raises Refused."""
        action = replace(action, text=storable(action.text))
        with self.all_or_nothing(self.history):
            if action.slot:
                self.texts[action.slot] = action.text
            state, lines = self.rules.apply(self.state, action)
            self.advance(action.label or action.kind, state, lines)

    def advance(self, label: str, state: S, lines: list[Line]) -> None:
        self.history.add(label, state, lines)

    def write(self, slot: str, text: str) -> None:
        if slot == NOTES:
            self.notes = storable(text)
        else:
            self.texts[slot] = storable(text)
        self.changed(slot)

    def undo(self) -> bool:
        if not self.history.cursor:
            return False
        with self.all_or_nothing(self.history):
            after = self.state
            self.travel(self.history.undo, self.rules.faults)
            self.undid_a_reveal |= self.rules.reveals(self.state, after)
        return True

    def redo(self) -> bool:
        if self.history.redo_label is None:
            return False
        with self.all_or_nothing(self.history):
            return self.travel(self.history.redo, self.rules.faults)

    def travel(self, go: Callable[[Callable[[T], None]], bool], faults: Callable[[T], list[str]]) -> bool:
        def vet(state: T) -> None:
            if broken := faults(state):
                raise ValueError(broken[0])

        try:
            return go(vet)
        except (ValueError, DecodeError) as error:
            raise SaveError(f"The saved history is damaged at this step: {error}.") from error

    def changed(self, slot: str | None = None) -> None:
        for listener in self.listeners:
            listener(slot)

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

    def save(self, path: Path) -> None:
        write_save(path, self.snapshot())
