"""A state with its past and its undone future. Moving through them runs no rules."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Raw, Struct, convert, json

from dreadtable.core.differences import Difference, differences, patch
from dreadtable.views.table import Line

S = TypeVar("S")
# A save keeps this many steps, so that no game is ever too long to open.
MAX_KEPT = 20_000
# Items of lists shifted on opening. Any steps beyond are checked only when undo or redo reaches them.
_MAX_EFFORT = 100_000_000


class Step(Struct, frozen=True):
    label: str
    lines: Annotated[int, Meta(ge=0)]
    changes: Annotated[tuple[Difference, ...], Meta(max_length=10_000)]


class Record(Struct, frozen=True):
    """A history as it is saved. Each step is encoded once, and decoded only when it is needed."""

    state: Raw
    journal: tuple[Line, ...]
    cursor: int
    steps: tuple[Raw, ...]
    undone: tuple[Line, ...]


_read_step = json.Decoder(Step).decode


def _plain(state: object) -> dict[str, Any]:
    plain: dict[str, Any] = json.decode(json.encode(state))
    return plain


class History(Generic[S]):
    def __init__(self, state: S, journal: Sequence[Line] = ()) -> None:
        self.state = state
        self.journal = list(journal)
        self.cursor = 0
        self._steps: list[Raw] = []
        self._undone: list[Line] = []
        # For a history from a file. Each sees a state and its journal before undo or redo arrives there.
        self.guards: list[Callable[[S, list[Line]], None]] = []

    @classmethod
    def restored(cls, record: Record, kind: type[S]) -> "History[S]":
        """Raises ValueError if a step does not fit."""
        history = cls(json.decode(record.state, type=kind), record.journal)
        history.cursor, history._steps, history._undone = record.cursor, [*record.steps], [*record.undone]
        if not 0 <= record.cursor <= len(record.steps):
            raise ValueError("its place in the history is out of range")
        behind, ahead = record.steps[: record.cursor][::-1], record.steps[record.cursor :]
        for steps, lines, backwards in ((behind, record.journal, True), (ahead, record.undone, False)):
            plain, told, effort = _plain(history.state), 0, 0
            for step in map(_read_step, steps):
                if effort < _MAX_EFFORT:
                    effort += patch(plain, step.changes, backwards=backwards)
                told += step.lines
            if told > len(lines):
                raise ValueError("its journal is shorter than its history")
        return history

    def record(self) -> Record:
        state = Raw(json.encode(self.state))
        first = min(self.cursor, max(0, len(self._steps) - MAX_KEPT))
        steps = tuple(self._steps[first : first + MAX_KEPT])
        return Record(state, tuple(self.journal), self.cursor - first, steps, tuple(self._undone))

    def checkpoint(self) -> Callable[[], None]:
        """Calling the result puts the history back as it is now, the steps that could be redone too."""
        state, cursor = self.state, self.cursor
        journal, steps, undone = [*self.journal], [*self._steps], [*self._undone]

        def put_back() -> None:
            self.state, self.cursor = state, cursor
            self.journal, self._steps, self._undone = journal, steps, undone

        return put_back

    def add(self, label: str, state: S, lines: Sequence[Line]) -> None:
        step = Step(label, len(lines), tuple(differences(_plain(self.state), _plain(state))))
        self._steps[self.cursor :] = [Raw(json.encode(step))]
        self._undone.clear()
        self.cursor += 1
        self.state = state
        self.journal += lines

    @property
    def undo_label(self) -> str | None:
        return _read_step(self._steps[self.cursor - 1]).label if self.cursor else None

    @property
    def redo_label(self) -> str | None:
        return _read_step(self._steps[self.cursor]).label if self.cursor < len(self._steps) else None

    def undo(self, vet: Callable[[S], None]) -> bool:
        """`vet` sees the state first, and may raise, which changes nothing."""
        if not self.cursor:
            return False
        step = self._cross(self.cursor - 1, vet, backwards=True)
        kept = len(self.journal) - step.lines
        self._undone[:0] = self.journal[kept:]
        del self.journal[kept:]
        self.cursor -= 1
        return True

    def redo(self, vet: Callable[[S], None]) -> bool:
        if self.cursor == len(self._steps):
            return False
        step = self._cross(self.cursor, vet, backwards=False)
        self.journal += self._undone[: step.lines]
        del self._undone[: step.lines]
        self.cursor += 1
        return True

    def _cross(self, index: int, vet: Callable[[S], None], *, backwards: bool) -> Step:
        step = _read_step(self._steps[index])
        plain = _plain(self.state)
        patch(plain, step.changes, backwards=backwards)
        try:
            state = convert(plain, type(self.state))
            # Else the next step would be taken from another state than the one this step leads to.
            if _plain(state) != plain:
                raise ValueError("a step leaves out part of the game, or adds to it")
            vet(state)
            for guard in self.guards:
                kept = len(self.journal) - step.lines
                guard(state, self.journal[:kept] if backwards else self.journal + self._undone[: step.lines])
        except RecursionError:
            raise ValueError("it is nested too deeply") from None
        self.state = state
        return step
