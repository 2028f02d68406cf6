"""A state with its past and its undone future. Moving through them runs no rules.

Steps are differences between JSON documents, and are always applied to the document as it was stored, never
to one encoded afresh. So a field that is added to the state later, with a default, fits every older step.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Raw, Struct, convert, json

from dreadtable.core.differences import Difference, differences, patch

S = TypeVar("S")
E = TypeVar("E")
# A save keeps this many steps, so that no game is ever too long to open.
MAX_KEPT = 20_000
# Limit on the work of validating a history at load. Remaining steps are validated on undo or redo.
_MAX_EFFORT = 100_000_000


class Step(Struct, frozen=True):
    label: str
    # How many events it added to the journal.
    lines: Annotated[int, Meta(ge=0)]
    changes: Annotated[tuple[Difference, ...], Meta(max_length=10_000)]


class Record(Struct, frozen=True):
    """A history as it is saved. `told` of the events and `cursor` of the steps are done, the rest undone."""

    state: Raw
    events: Sequence[Raw]
    told: int
    cursor: int
    steps: Sequence[Raw]

    @property
    def kept(self) -> range:
        """The steps that a save has room for."""
        first = min(self.cursor, max(0, len(self.steps) - MAX_KEPT))
        return range(first, min(len(self.steps), first + MAX_KEPT))

    def trimmed(self) -> "Record":
        """Ready to be encoded."""
        kept = self.kept
        return Record(
            self.state,
            self.events[:],
            self.told,
            self.cursor - kept.start,
            self.steps[kept.start : kept.stop],
        )


class _Prefix(Sequence[Raw]):
    """A list as it is now, without the cost of a copy. The list may grow, but must not otherwise change."""

    def __init__(self, items: list[Raw]) -> None:
        self._items, self._length = items, len(items)

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, at: Any) -> Any:
        places = range(self._length)[at]
        return [self._items[one] for one in places] if isinstance(places, range) else self._items[places]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self[:] == list(other)


_read_step = json.Decoder(Step).decode
_read_document = json.Decoder(dict[str, Any]).decode


def shared_start(old: Sequence[object], new: Sequence[object]) -> int:
    """How many items two copies of one history's steps or events begin with, without looking at them all.

    Those lists change only at the end, so wherever an object is, it has the same ones before it.
    """
    return bisect_left(range(min(len(old), len(new))), True, key=lambda at: old[at] is not new[at])


class History(Generic[S, E]):
    def __init__(self, state: S, events: Sequence[E] = ()) -> None:
        self.state = state
        self.cursor = 0
        self.told = len(events)
        # With the undone ones. These three lists grow in place, but are cut only by making new ones.
        self.events = list(events)
        self._encoded = [Raw(json.encode(event)) for event in events]
        self._steps: list[Raw] = []
        self._document = Raw(json.encode(state))
        # The same, decoded. It is never changed in place.
        self._decoded: dict[str, Any] | None = None
        # For a history from a file. Each sees a state and its journal before undo or redo arrives there.
        self.guards: list[Callable[[S, list[E]], None]] = []

    @classmethod
    def restored(cls, record: Record, state_type: type[S], event_type: Any) -> "History[S, E]":
        """Raises ValueError or DecodeError if a step or an event does not fit."""
        history = cls(json.decode(record.state, type=state_type))
        history.cursor, history.told, history._document = record.cursor, record.told, record.state
        history._steps, history._encoded = [*record.steps], [*record.events]
        history.events = [*map(json.Decoder(event_type).decode, record.events)]
        if not 0 <= record.cursor <= len(record.steps) or record.told < 0:
            raise ValueError("its place in the history is out of range")
        behind, ahead = record.steps[: record.cursor][::-1], record.steps[record.cursor :]
        undone = len(record.events) - record.told
        for steps, events, backwards in ((behind, record.told, True), (ahead, undone, False)):
            document, needed, effort = _read_document(record.state), 0, 0
            for step in map(_read_step, steps):
                if effort < _MAX_EFFORT:
                    effort += patch(document, step.changes, backwards=backwards)
                needed += step.lines
            if needed > events:
                raise ValueError("its journal is shorter than its history")
        return history

    @property
    def journal(self) -> list[E]:
        return self.events[: self.told]

    def record(self) -> Record:
        return Record(self._document, _Prefix(self._encoded), self.told, self.cursor, _Prefix(self._steps))

    def checkpoint(self) -> Callable[[], None]:
        """Calling the result puts the history back as it is now, the steps that could be redone too."""
        was, events, steps = vars(self).copy(), len(self.events), len(self._steps)

        def put_back() -> None:
            vars(self).update(was)
            self._cut(events, steps)

        return put_back

    def _cut(self, events: int, steps: int) -> None:
        if len(self.events) > events or len(self._steps) > steps:
            self.events, self._encoded = self.events[:events], self._encoded[:events]
            self._steps = self._steps[:steps]

    def add(self, label: str, state: S, events: Sequence[E]) -> None:
        document = Raw(json.encode(state))
        decoded = _read_document(document)
        changes = tuple(differences(self._decoded or _read_document(self._document), decoded))
        encoded = [Raw(json.encode(event)) for event in events]
        self._cut(self.told, self.cursor)
        self._steps.append(Raw(json.encode(Step(label, len(events), changes))))
        self.events += events
        self._encoded += encoded
        self.state, self._document, self._decoded = state, document, decoded
        self.cursor, self.told = len(self._steps), len(self.events)

    @property
    def undo_label(self) -> str | None:
        return _read_step(self._steps[self.cursor - 1]).label if self.cursor else None

    @property
    def redo_label(self) -> str | None:
        return _read_step(self._steps[self.cursor]).label if self.cursor < len(self._steps) else None

    def undo(self, vet: Callable[[S], None]) -> bool:
        """`vet` sees the state first, and may raise, which changes nothing."""
        return self.cursor > 0 and self._cross(vet, backwards=True)

    def redo(self, vet: Callable[[S], None]) -> bool:
        return self.cursor < len(self._steps) and self._cross(vet, backwards=False)

    def _cross(self, vet: Callable[[S], None], *, backwards: bool) -> bool:
        step, way = _read_step(self._steps[self.cursor - backwards]), -1 if backwards else 1
        document, told = _read_document(self._document), self.told + way * step.lines
        patch(document, step.changes, backwards=backwards)
        try:
            state = convert(document, type(self.state))
            vet(state)
            for guard in self.guards:
                guard(state, self.events[:told])
            self._document, self._decoded = Raw(json.encode(document)), None
        except RecursionError:
            raise ValueError("it is nested too deeply") from None
        self.state, self.told, self.cursor = state, told, self.cursor + way
        return True
