"""Lines that people add to the journal. They are typed text, so they are kept outside the history."""

from bisect import bisect_right
from collections.abc import Iterable

from dreadtable.storage.save import StoryLine
from dreadtable.views.table import Line


class StoryLines:
    def __init__(self, saved: Iterable[StoryLine] = ()) -> None:
        """Raises ValueError if they are out of order."""
        self.saved = list(saved)
        places = [one.after for one in self.saved]
        if places != sorted(places):
            raise ValueError("its story lines are out of order")
        self._lines = [Line(one.text, "story") for one in self.saved]
        self._merged: list[Line] = []
        self._merged_last: Line | None = None

    def add(self, text: str, after: int) -> None:
        self.pin(after)
        self.saved.append(StoryLine(after, text))
        self._lines.append(Line(text, "story"))

    def pin(self, end: int) -> None:
        """A line keeps its place among undone moves only until something new is told after `end` lines."""
        first = bisect_right(self.saved, end, key=lambda one: one.after)
        self.saved[first:] = [StoryLine(end, one.text) for one in self.saved[first:]]
        self._merged = []

    def merged(self, journal: list[Line]) -> list[Line]:
        if not self.saved:
            return journal
        last = journal[-1] if journal else None
        # The history changes only at its end, so its length and last line tell whether it has.
        if len(self._merged) != len(journal) + len(self.saved) or last is not self._merged_last:
            merged, done = [], 0
            for one, line in zip(self.saved, self._lines, strict=True):
                merged += journal[done : one.after]
                merged.append(line)
                done = one.after
            self._merged, self._merged_last = merged + journal[done:], last
        return self._merged
