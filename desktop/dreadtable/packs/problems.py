"""What is wrong with a pack, where, and how to fix it."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from heapq import nlargest
from itertools import islice, pairwise
from typing import Literal

from msgspec import Struct

MAX_COMPARED = 1000


class Problem(Struct, frozen=True):
    file: str
    line: int
    message: str
    # How to fix it.
    mend: str
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.severity}: {self.message} Mend: {self.mend}"

    @property
    def in_short(self) -> str:
        """The problem without a line number, if it is about a whole folder, zip or name."""
        written = self.file.lower().endswith((".yaml", ".yml"))
        return str(self) if written else f"{self.file}: {self.message} {self.mend}"


class PackError(ValueError):
    """A pack cannot be played. `problems` holds each error."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__("\n".join(map(str, self.problems)))

    @classmethod
    def at(cls, file: object, line: int, message: str, fix: str) -> "PackError":
        return cls([Problem(str(file), line, message, fix)])


def in_words(error: Exception) -> str:
    """The first fault and its fix, with no file or line."""
    if isinstance(error, PackError):
        return f"{error.problems[0].message} {error.problems[0].mend}"
    return str(error)


def with_short_quotes(message: str) -> str:
    """A very long value is cut, so that it does not bury the message that quotes it."""
    return re.sub("(?<=“)([^”]{200})[^”]+", r"\1…", message)


@lru_cache(2000)
def _pairs(word: str) -> frozenset[str]:
    return frozenset(map("".join, pairwise(f" {word} ")))


def nearest(word: str, known: Iterable[str]) -> str | None:
    by_case = {one.casefold(): one for one in islice(known, MAX_COMPARED) if len(one) <= 80}
    # difflib is slow, so it compares only the names that share the most pairs of letters.
    pairs = _pairs(word.casefold()[:200])
    likely = nlargest(15, by_case, key=lambda one: len(pairs & _pairs(one)) - abs(len(one) - len(word)) / 2)
    close = get_close_matches(word.casefold()[:200], likely, 3, 0.7)
    # Two swapped letters are the likeliest typo.
    close.sort(key=lambda one: sorted(one) != sorted(word.casefold()))
    return by_case[close[0]] if close else None


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    choices = list(known)
    if close := nearest(word, choices):
        return f"Did you mean “{close}”?"
    return otherwise or f"Use one of: {', '.join(choices)}."
