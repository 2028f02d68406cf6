"""Reading conditions such as "under 2 salt or lost porch", and saying whether they hold."""

import re
from collections.abc import Iterable
from functools import lru_cache
from math import inf
from typing import NamedTuple

from dreadtable.games.evil.investigation.data import Investigation
from dreadtable.games.evil.investigation.state import Case, Occasion

NUMBERS = (
    "hours", "ticks", "clues", "candles", "investigators", "people-lost", "people-saved", "places-lost",
    "skulls",
)  # fmt: skip
TIERS = ("full", "partial", "failure")
FLAGS = ("searching", "exposed", "marked", "forbidden", *TIERS)
VERBS = ("at", "visited", "met", "called", "held", "lost", "saved", "chose", "on", "by", "truth")
_AMOUNT = re.compile(r"(?:(\d{1,4}) )?([a-z][a-z0-9-]*)")
_TEST = re.compile(
    rf"(?P<not>not )?(?:(?P<verb>{'|'.join(VERBS)}) "
    r"|(?P<no>no )|(?P<how>under |exactly )?(?P<n>\d{1,4}) )?"
    r"(?P<name>[a-z0-9][a-z0-9-]*)"
)


class Test(NamedTuple):
    """`verb` is one of VERBS, "is" for one of FLAGS, or "has" for a number from `least` to `most`."""

    verb: str
    name: str
    wanted: bool
    least: int = 1
    most: float = inf


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())


@lru_cache(maxsize=4096)
def amount_in(text: str) -> tuple[int, str]:
    """The number and the name in "2 salt". The name is empty if it cannot be read."""
    found = _AMOUNT.fullmatch(_plain(text))
    return (int(found[1] or 1), found[2]) if found else (0, "")


@lru_cache(maxsize=4096)
def tests_in(condition: str) -> tuple[Test, ...]:
    """It holds if any of these does. There are none if it cannot be read."""
    tests = []
    for part in _plain(condition).split(" or "):
        if not (found := _TEST.fullmatch(part)):
            return ()
        name, wanted, number = found["name"], not found["not"], int(found["n"] or 1)
        if found["verb"] or (name in FLAGS and not (found["no"] or found["n"])):
            tests.append(Test(found["verb"] or "is", name, wanted))
        elif found["no"] or found["how"] == "under ":
            tests.append(Test("has", name, wanted, 0, number - 1))
        else:
            tests.append(Test("has", name, wanted, number, number if found["how"] else inf))
    return tuple(tests)


def about_hours_alone(needs: Iterable[str]) -> bool:
    return all(test[:2] == ("has", "hours") for one in needs for test in tests_in(one))


class Situation(NamedTuple):
    """All that a condition can ask about. The last three are of the investigator concerned."""

    mystery: Investigation
    case: Case
    occasion: Occasion = Occasion()
    seat: str = ""
    marked: bool = False

    def holds(self, needs: Iterable[str]) -> bool:
        return all(any(self._passes(test) == test.wanted for test in tests_in(one)) for one in needs)

    def number(self, name: str) -> int:
        mystery, case = self.mystery, self.case
        match name:
            case "hours":
                return case.omens
            case "ticks":
                return case.ticks
            case "clues":
                return sum(clue.key in case.asked for clue in mystery.clues())
            case "candles":
                return case.candles
            case "investigators":
                return case.party
            case "people-lost":
                return sum(one.kind == "person" and self._lost(one.id) for one in mystery.subjects.values())
            case "people-saved":
                return sum(one in mystery.subjects for one in case.saved)
            case "places-lost":
                return sum(one not in mystery.subjects for one in case.lost)
            case "skulls":
                return self.occasion.skulls
        return case.counts.get(name, 0)

    def times(self, for_every: str) -> int:
        each, name = amount_in(for_every)
        return self.number(name) // each if each else 1

    def _lost(self, key: str) -> bool:
        """Whoever has not been saved goes with their place."""
        case, home = self.case, self.mystery.homes.get(key)
        return key in case.lost or (home in case.lost and key not in case.saved)

    def _passes(self, test: Test) -> bool:
        case, occasion, name = self.case, self.occasion, test.name
        match test.verb:
            case "has":
                return test.least <= self.number(name) <= test.most
            case "is":
                return self._flag(name)
            case "at":
                return case.here == name and case.phase == "search"
            case "lost":
                return self._lost(name)
            case "chose":
                return name in case.plan
            case "on":
                return name in (occasion.about, self._kind_of(occasion.about))
            case "by":
                return occasion.move == name
            case "truth":
                return name in case.truth.values()
        return name in getattr(case, test.verb)

    def _flag(self, name: str) -> bool:
        return {
            "searching": self.case.phase == "search",
            "exposed": self.seat in self.case.exposed,
            "marked": self.marked,
            "forbidden": bool(self.case.forbidden.get(self.seat)),
        }.get(name, self.occasion.tier == name)

    def _kind_of(self, key: str) -> str:
        if key in self.case.plan:
            return "answer"
        if subject := self.mystery.subjects.get(key):
            return subject.kind
        return "place" * any(place.id == key for place in self.mystery.places)
