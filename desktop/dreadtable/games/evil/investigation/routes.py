"""Searching for a route that finds a clue to every fact, with the worst luck that still succeeds.

Every check is a partial success, no card helps, nothing is saved, and every offer is refused.
"""

from collections.abc import Container, Iterable, Iterator

from msgspec.structs import replace

from dreadtable.games.evil.investigation import clock
from dreadtable.games.evil.investigation.conditions import about_hours_alone
from dreadtable.games.evil.investigation.data import PICKS, Investigation, Subject
from dreadtable.games.evil.investigation.state import Case

_MAX_STATES = 4000


class TooManyRoutes(Exception):
    """The search gave up."""


def missing_from_best_route(mystery: Investigation, usable: Container[str]) -> list[str]:
    """The facts that the best route has no clue to. `usable` has the keys of the clues that count."""
    sure = _to_be_relied_on(mystery)
    # Where subjects come and go, an earlier start is not always an easier one.
    starts = sorted(set(mystery.difficulty.head_start), reverse=True)[: None if sure.changeable else 1]
    return next(filter(None, (_search(sure, usable, ticks) for ticks in starts)), [])


def left_alone(mystery: Investigation, start: Case) -> Case:
    """Once the hours that its ticks make have struck, with nothing done about them."""
    return _strike_hours(mystery, _call(mystery, start, mystery.calls))


def _kinds_called(mystery: Investigation) -> set[str]:
    return {
        one.casefold() for calls in (mystery.calls, *(one.calls for one in mystery.omens)) for one in calls
    }


def _to_be_relied_on(mystery: Investigation) -> Investigation:
    """Without the subjects that luck could keep away, or anything that might be called in their place."""
    chancy = [one for one in mystery.subjects.values() if not about_hours_alone(one.needs)]
    if not chancy:
        return mystery
    calls = _kinds_called(mystery)
    any_person = "person" in calls and any(one.lost for one in chancy)
    any_place = "place" in calls and not mystery.road
    places = (
        replace(
            place,
            subjects=tuple(
                one
                for one in place.subjects
                if one not in chancy and not (any_person and one.lost) and not (any_place and place.lost)
            ),
        )
        for place in mystery.places
    )
    return replace(mystery, places=tuple(places))


def _search(mystery: Investigation, usable: Container[str], head_start: int) -> list[str]:
    start = Case(truth={}, twist="", open=clock.starting_places(mystery), ticks=head_start)
    best, seen, calls = [fact.id for fact in mystery.facts], set[object](), _kinds_called(mystery)
    waiting = [left_alone(mystery, start)]
    while waiting and best:
        case = waiting.pop()
        missing = clock.facts_without_clue(mystery, case)
        # Who has been met, and which clues are left, matter only to whom the Evil chooses.
        met, asked = case.met * ("person" in calls), case.asked * ("place" in calls)
        state = (*map(frozenset, (case.open, case.lost, case.called, met, asked, missing)), case.ticks)
        if state in seen:
            continue
        seen.add(state)
        if len(seen) > _MAX_STATES:
            raise TooManyRoutes
        best = min(best, missing, key=len)
        if case.omens < len(mystery.omens):
            waiting += (_strike_hours(mystery, one) for one in _steps(mystery, case, missing, usable))
    return best


def _steps(mystery: Investigation, case: Case, missing: list[str], usable: Container[str]) -> Iterator[Case]:
    """The last is tried first."""
    here = [one for place in clock.reachable(mystery, case) for one in clock.present(mystery, case, place)]
    if any(one.needs for one in mystery.subjects.values()):
        # Passing the time until somebody comes takes a move with a pick to spare.
        spare = {
            subject.kind == "thing": (subject, key)
            for subject in here
            for pick in PICKS[subject.move]
            if (key := f"{subject.id}/{pick}") not in case.asked and key not in usable
        }
        yield from (_move(case, *one) for one in spare.values())
    if stop := clock.next_stop(mystery, case):
        lost, ticks = (*case.lost, *clock.abandoned(mystery, case)), case.ticks + mystery.clock.travel
        yield replace(clock.gone_on(mystery, case, stop), lost=lost, ticks=ticks)
    yield from (_move(case, one, "") for one in here if one.opens and one.opens not in case.open)
    found = (one for one in clock.unfound(mystery, case) if one.fact in missing and one.key in usable)
    for clue in sorted(found, key=lambda one: one.subject.kind != "thing"):
        yield _move(case, clue.subject, clue.key)


def _move(case: Case, subject: Subject, pick: str) -> Case:
    ticks = case.ticks + 1 + (subject.kind == "thing")
    case = replace(case, ticks=ticks, met=(*case.met, subject.id), asked=(*case.asked, pick))
    return clock.opened(case, subject.opens)


def _strike_hours(mystery: Investigation, case: Case) -> Case:
    while clock.omen_due(mystery, case):
        calls = mystery.omens[case.omens].calls
        case = replace(case, omens=case.omens + 1, lost=(*case.lost, *case.called), called=())
        if not clock.reachable(mystery, case) and (stop := clock.next_stop(mystery, case)):
            case = clock.opened(case, stop.id)
        case = _call(mystery, clock.opened(case, clock.next_closed(mystery, case)), calls)
    return case


def _call(mystery: Investigation, case: Case, calls: Iterable[str]) -> Case:
    for call in calls:
        if prey := clock.prey(mystery, case, call):
            case = replace(case, called=(*case.called, prey.id))
    return case
