"""A story's journal as the table reads it: the history's events, and the lines that people have typed."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from dreadtable.core.history import History, shared_start
from dreadtable.games.evil import wording
from dreadtable.games.evil.events import EvilEvent, StoryLineAdded
from dreadtable.games.evil.state import State
from dreadtable.games.evil.table import Table
from dreadtable.storage.save import StoryLine
from dreadtable.views.table import Line

T = TypeVar("T")


class StoryJournal:
    def __init__(self, history: History[State, EvilEvent], typed: Iterable[StoryLine] = ()) -> None:
        """Raises ValueError if the typed lines are out of order."""
        self._history = history
        # Outside the history, so that undo never takes back what someone wrote.
        self.typed = tuple(typed)
        places = [one.after for one in self.typed]
        if places != sorted(places):
            raise ValueError("its story lines are out of order")
        self._worded: list[EvilEvent] = []
        self._lines: list[Line | None] = []
        self._worded_with: object = None

    def add(self, text: str) -> None:
        self.pin(self._history.told)
        self.typed += (StoryLine(self._history.told, text),)

    def pin(self, end: int) -> None:
        """Lines typed among moves that were undone go after event `end`, once those cannot be redone."""
        first = bisect_right(self.typed, end, key=lambda one: one.after)
        self.typed = (*self.typed[:first], *(StoryLine(end, one.text) for one in self.typed[first:]))

    def events(self) -> list[EvilEvent]:
        return [one for one in self._with_typed(self._history.journal, StoryLineAdded) if _public(one)]

    def lines(self, table: Table) -> list[Line]:
        """Only new events are worded, unless a name or a revealed fact has changed."""
        events, told, depends_on = self._history.events, self._history.told, wording.depends_on(table)
        same = min(told, shared_start(self._worded, events)) if depends_on == self._worded_with else 0
        new = events[same:told]
        self._lines[same:] = [wording.line(table, one) if _public(one) else None for one in new]
        self._worded[same:], self._worded_with = new, depends_on
        return list(filter(None, self._with_typed(self._lines, lambda text: Line(text, "story"))))

    def _with_typed(self, told: Sequence[T], make: Callable[[str], T]) -> Sequence[T]:
        if not self.typed:
            return told
        merged: list[T] = []
        done = 0
        for one in self.typed:
            merged += told[done : one.after]
            merged.append(make(one.text))
            done = one.after
        return [*merged, *told[done:]]


def _public(event: EvilEvent) -> bool:
    return event.audience == "table"
