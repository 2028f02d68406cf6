"""The grammar of conditions."""

import re
from functools import lru_cache

from msgspec import Struct

_ID = "[a-z0-9-]+"
_TERM = re.compile(rf"(?:(not?) |(under )?(\d{{1,4}}) )?({_ID})")
_PAST = re.compile(rf"(not )?(?:(walked|met|as) ({_ID})|({_ID}) after ({_ID}))")
ALL_COINS = "all coins"


class Term(Struct, frozen=True):
    """At least `count` of `name`, or with `under`, fewer.

    A `fact` of the past is “walked”, “met” or “as”. With `after`, `name` is the later of two deeds.
    """

    name: str
    count: int
    under: bool
    fact: str = ""
    after: str = ""

    @property
    def record(self) -> str:
        """The fact, as the sheet's history keeps it."""
        return f"{self.fact}:{self.name}"

    @property
    def written(self) -> str:
        if self.fact or self.after:
            words = f"{self.fact} {self.name}" if self.fact else f"{self.name} after {self.after}"
            return "not " * self.under + words
        return f"{'under ' * self.under}{self.count} {self.name}"


@lru_cache(maxsize=4096)
def terms(condition: str) -> tuple[Term, ...]:
    """The alternatives in a condition. Raises ValueError if it cannot be read."""
    return tuple(map(_term, " ".join(condition.split()).split(" or ")))


def _term(words: str) -> Term:
    if words == ALL_COINS:
        return Term("coins", 1, False)
    if match := _TERM.fullmatch(words):
        none, under, count, name = match.groups()
        return Term("coins" if name == "coin" else name, int(count or 1), bool(none or under))
    if match := _PAST.fullmatch(words):
        negated, fact, name, later, earlier = match.groups()
        return Term(name or later, 1, bool(negated), fact or "", earlier or "")
    raise ValueError(f"“{words}” is not a condition")
