"""A story's journal as the table reads it: the history's events, and the lines that people have typed."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from typing import TypeVar

from dreadtable.core.history import History, shared_start
from dreadtable.games.evil import story_lines, wording
from dreadtable.games.evil.events import EvilEvent, StoryLineAdded
from dreadtable.games.evil.state import State
from dreadtable.games.evil.table import Table
from dreadtable.storage.save import StoryLine
from dreadtable.views.table import Line, StoryEntry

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
        self._lines: list[Line] = []
        self._entries: list[StoryEntry] = []
        # For each number of events, how many lines they make: the Game Master’s own make none.
        self._counts = [0]
        self._worded_with: object = None

    def add(self, text: str) -> None:
        self.pin(self._history.told)
        self.typed += (StoryLine(self._history.told, text),)

    def pin(self, end: int) -> None:
        """Lines typed among moves that were undone go after event `end`, once those cannot be redone."""
        first = bisect_right(self.typed, end, key=lambda one: one.after)
        self.typed = (*self.typed[:first], *(StoryLine(end, one.text) for one in self.typed[first:]))

    def events(self) -> list[EvilEvent]:
        merged = self._with_typed(self._history.journal, StoryLineAdded, lambda after: after)
        return [*filter(_public, merged)]

    def lines(self, table: Table) -> list[Line]:
        self._word(table)
        return self._with_typed(self._lines, _typed, self._place)

    def entries(self, table: Table) -> list[StoryEntry]:
        self._word(table)
        return self._with_typed(self._entries, _typed_entry, self._place)

    def _place(self, after: int) -> int:
        return self._counts[min(after, self._history.told)]

    def _word(self, table: Table) -> None:
        """Only new events are worded, unless a name or a revealed fact has changed."""
        events, told, depends_on = self._history.events, self._history.told, wording.depends_on(table)
        same = min(told, shared_start(self._worded, events)) if depends_on == self._worded_with else 0
        kept = self._counts[same]
        del self._worded[same:], self._lines[kept:], self._entries[kept:], self._counts[same + 1 :]
        self._worded_with = depends_on
        for event in events[same:told]:
            if _public(event):
                line = wording.line(table, event)
                self._lines.append(line)
                self._entries.append(StoryEntry(line, story_lines.told(table, event, line)))
            self._worded.append(event)
            self._counts.append(len(self._lines))

    def _with_typed(self, told: list[T], make: Callable[[str], T], place: Callable[[int], int]) -> list[T]:
        merged = told.copy() if self.typed else told
        for one in reversed(self.typed):
            merged.insert(min(place(one.after), len(told)), make(one.text))
        return merged


def _typed(text: str) -> Line:
    return Line(text, "story")


def _typed_entry(text: str) -> StoryEntry:
    return StoryEntry(_typed(text), _typed(text))


def _public(event: EvilEvent) -> bool:
    return event.audience == "table"
