"""The hours, and what the Evil takes as they pass. The rules and the proof of solvability both use this."""

from msgspec.structs import replace

from dreadtable.games.evil.investigation.conditions import Situation
from dreadtable.games.evil.investigation.data import Clue, Investigation, Place, Subject
from dreadtable.games.evil.investigation.state import Case
from dreadtable.games.evil.investigation.vocabulary import by_party

MAX_TICKS_REGAINED = 3


def new_case(mystery: Investigation, truth: dict[str, str], twist: str, investigators: int) -> Case:
    return Case(
        truth=truth,
        twist=twist,
        party=investigators,
        ticks=by_party(mystery.difficulty.head_start, investigators),
        candles=by_party(mystery.difficulty.candles, investigators),
        counts={one.id: by_party(one.start, investigators) for one in mystery.counts},
    )


def starting_places(mystery: Investigation) -> tuple[str, ...]:
    places = mystery.places[:1] if mystery.road else (one for one in mystery.places if one.open)
    return tuple(place.id for place in places)


def omen_due(mystery: Investigation, case: Case) -> bool:
    return case.omens < min(len(mystery.omens), case.ticks // mystery.clock.ticks)


def hours_before_the_end(mystery: Investigation) -> int:
    """Some omens come before the confrontation can, so that no evening is over before it frightens."""
    own = mystery.clock.end_opens_after
    return len(mystery.omens) // 2 if own is None else own


def reachable(mystery: Investigation, case: Case) -> list[Place]:
    gone = (*case.lost, *case.left)
    return [place for place in mystery.places if place.id in case.open and place.id not in gone]


def is_there(mystery: Investigation, case: Case, subject: Subject) -> bool:
    return subject.id not in case.lost and (
        not subject.needs or Situation(mystery, case).holds(subject.needs)
    )


def present(mystery: Investigation, case: Case, place: Place) -> list[Subject]:
    return [subject for subject in place.subjects if is_there(mystery, case, subject)]


def unfound(mystery: Investigation, case: Case) -> list[Clue]:
    """Those that can be had now, in the places that are open."""
    places = {place.id for place in reachable(mystery, case)}
    return [
        clue
        for clue in mystery.clues()
        if clue.place.id in places and clue.key not in case.asked and is_there(mystery, case, clue.subject)
    ]


def facts_without_clue(mystery: Investigation, case: Case) -> list[str]:
    found = {clue.fact for clue in mystery.clues() if clue.key in case.asked} | set(case.certain)
    return [fact.id for fact in mystery.facts if fact.id not in found]


def opened(case: Case, place: str) -> Case:
    return replace(case, open=(*case.open, place)) if place and place not in case.open else case


def next_closed(mystery: Investigation, case: Case) -> str:
    """The place that the next hour opens. On a road, only going on opens one."""
    return "" if mystery.road else next((one.id for one in mystery.places if one.id not in case.open), "")


def next_stop(mystery: Investigation, case: Case) -> Place | None:
    ahead = (one for one in mystery.places if one.id not in (*case.open, *case.lost))
    return next(ahead, None) if mystery.road else None


def gone_on(mystery: Investigation, case: Case, stop: Place) -> Case:
    """Every earlier stop is left for good, and whoever was called there is no longer waiting for the hour."""
    left = tuple(one for one in case.open if one not in case.lost)
    called = tuple(one for one in case.called if mystery.homes.get(one, one) not in case.open)
    held = tuple(one for one in case.held if one in called)
    return replace(case, open=(*case.open, stop.id), left=left, called=called, held=held)


def abandoned(mystery: Investigation, case: Case) -> tuple[str, ...]:
    """Who would be lost by going on along the road."""
    return tuple(one for one in case.called if one in mystery.subjects)


def prey(mystery: Investigation, case: Case, call: str) -> Place | Subject | None:
    """The one that is named; a person whom the players have met; or the place with the most clues left."""
    places, spared, call = reachable(mystery, case), {*case.called, *case.saved}, call.casefold()
    if call == "person" or call in mystery.subjects:
        people = [
            one
            for place in places
            for one in present(mystery, case, place)
            if one.lost and one.id not in spared and call in ("person", one.id)
        ]
        return max(people, key=lambda one: one.id in case.met, default=None)
    # One place always stays, so that there is somewhere to stand.
    if mystery.road:
        ahead = (one for one in mystery.places if one.id == call and one.id not in (*case.open, *case.lost))
        places = [one for one in (*places, *ahead) if one.id != mystery.places[-1].id]
    elif len([place for place in places if place.id not in case.called]) < 2:
        return None
    left = [clue.place.id for clue in unfound(mystery, case)]
    losable = [one for one in places if one.lost and one.id not in spared and call in ("place", one.id)]
    return max(losable, key=lambda place: left.count(place.id), default=None)
