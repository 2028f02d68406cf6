"""Searching for a route that finds a clue to every fact, with the worst luck that still succeeds.

Every check is a partial success, no card helps, nothing is saved, and the clock is the shortest of any table.
"""

from collections.abc import Container, Iterable

from msgspec.structs import replace

from dreadtable.games.evil.investigation import clock
from dreadtable.games.evil.investigation.data import Investigation, Prey, Subject
from dreadtable.games.evil.investigation.state import Case

_MAX_STATES = 1500


class TooManyRoutes(Exception):
    """The search gave up."""


def missing_from_best_route(mystery: Investigation, usable: Container[str]) -> list[str]:
    """The facts that the best route has no clue to. `usable` has the keys of the clues that count."""
    starting = tuple(place.id for place in mystery.places if place.open)
    start = Case(truth={}, twist="", open=starting, ticks=max(clock.HEAD_START.values()))
    best, seen = [fact.id for fact in mystery.facts], set[object]()
    waiting = [_strike_hours(mystery, _call(mystery, start, mystery.calls))]
    while waiting and best:
        case = waiting.pop()
        state = (*map(frozenset, (case.open, case.lost, case.called, case.met, case.asked)), case.ticks)
        if state in seen:
            continue
        seen.add(state)
        if len(seen) > _MAX_STATES:
            raise TooManyRoutes
        missing = clock.facts_without_clue(mystery, case)
        best = min(best, missing, key=len)
        if case.omens < len(mystery.omens):
            here = (one for place in clock.reachable(mystery, case) for one in clock.present(place, case))
            moves = [(one, "") for one in here if one.opens and one.opens not in case.open]
            found = (one for one in clock.unfound(mystery, case) if one.fact in missing and one.key in usable)
            # The last is tried first.
            moves += [
                (one.subject, one.key) for one in sorted(found, key=lambda one: one.subject.kind != "thing")
            ]
            waiting += (_strike_hours(mystery, _move(case, *move)) for move in moves)
    return best


def _move(case: Case, subject: Subject, clue: str) -> Case:
    ticks = case.ticks + 1 + (subject.kind == "thing")
    case = replace(case, ticks=ticks, met=(*case.met, subject.id), asked=(*case.asked, clue))
    return clock.opened(case, subject.opens)


def _strike_hours(mystery: Investigation, case: Case) -> Case:
    while clock.omen_due(mystery, case):
        calls = mystery.omens[case.omens].calls
        case = replace(case, omens=case.omens + 1, lost=(*case.lost, *case.called), called=())
        case = _call(mystery, clock.opened(case, clock.next_closed(mystery, case)), calls)
    return case


def _call(mystery: Investigation, case: Case, kinds: Iterable[Prey]) -> Case:
    for kind in kinds:
        if prey := clock.prey(mystery, case, kind):
            case = replace(case, called=(*case.called, prey.id))
    return case
