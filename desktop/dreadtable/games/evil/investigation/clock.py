"""The hours, and what the Evil takes as they pass. The rules and the proof of solvability both use this."""

from msgspec.structs import replace

from dreadtable.games.evil.investigation.data import Clue, Investigation, Place, Prey, Subject
from dreadtable.games.evil.investigation.state import Case

TICKS_AN_HOUR = 3
MAX_TICKS_REGAINED = 3
# By the number of investigators. More of them have more cards to rescue a check with.
HEAD_START = {1: 0, 2: 0, 3: 0, 4: 0, 5: 1}
CANDLES = {1: 7, 2: 6, 3: 6, 4: 6, 5: 7}
# Each time that they have found this many clues, their moves are at another −1.
CLUES_A_PENALTY = {1: 6, 2: 7, 3: 6, 4: 6, 5: 4}
# How many of them an omen's threat comes for.
THREATENED = {1: 1, 2: 1, 3: 1, 4: 1, 5: 2}


def omen_due(mystery: Investigation, case: Case) -> bool:
    return case.omens < min(len(mystery.omens), case.ticks // TICKS_AN_HOUR)


def hours_before_the_end(mystery: Investigation) -> int:
    """Half of the omens come before the confrontation can, so that no evening is over before it frightens."""
    return len(mystery.omens) // 2


def reachable(mystery: Investigation, case: Case) -> list[Place]:
    return [place for place in mystery.places if place.id in case.open and place.id not in case.lost]


def present(place: Place, case: Case) -> list[Subject]:
    return [subject for subject in place.subjects if subject.id not in case.lost]


def unfound(mystery: Investigation, case: Case) -> list[Clue]:
    """Those that can still be had, in the places that are open."""
    return [
        clue
        for clue in mystery.clues()
        if clue.key not in case.asked
        and clue.place.id in case.open
        and not {clue.place.id, clue.subject.id} & set(case.lost)
    ]


def facts_without_clue(mystery: Investigation, case: Case) -> list[str]:
    found = {clue.fact for clue in mystery.clues() if clue.key in case.asked} | set(case.certain)
    return [fact.id for fact in mystery.facts if fact.id not in found]


def opened(case: Case, place: str) -> Case:
    return replace(case, open=(*case.open, place)) if place and place not in case.open else case


def next_closed(mystery: Investigation, case: Case) -> str:
    return next((place.id for place in mystery.places if place.id not in case.open), "")


def prey(mystery: Investigation, case: Case, kind: Prey) -> Place | Subject | None:
    """A person whom the players have met, if it can be; or the place with the most clues left in it."""
    places, spared = reachable(mystery, case), {*case.called, *case.saved}
    if kind == "person":
        people = [
            one for place in places for one in present(place, case) if one.lost and one.id not in spared
        ]
        return max(people, key=lambda one: one.id in case.met, default=None)
    # One place always stays, so that there is somewhere to stand.
    if len([place for place in places if place.id not in case.called]) < 2:
        return None
    left = [clue.place.id for clue in unfound(mystery, case)]
    losable = [place for place in places if place.lost and place.id not in spared]
    return max(losable, key=lambda place: left.count(place.id), default=None)
