"""Places and subjects that change: how they look now, and how that differs from when they were last seen."""

from typing import TypeVar

from msgspec.structs import asdict, replace

from dreadtable.games.evil.investigation import clock
from dreadtable.games.evil.investigation.conditions import Situation
from dreadtable.games.evil.investigation.data import Investigation, Place, Subject
from dreadtable.games.evil.investigation.state import Case

T = TypeVar("T", Place, Subject)


def stage_of(mystery: Investigation, case: Case, thing: Place | Subject) -> int:
    """Which of its changes shows, counting from 1; or 0 for none."""
    now = Situation(mystery, case)
    return max((n for n, one in enumerate(thing.changes, 1) if now.holds(one.needs)), default=0)


def _changed(thing: T, stage: int) -> T:
    if not stage:
        return thing
    one = thing.changes[stage - 1]
    return replace(thing, **{key: new for key, new in asdict(one).items() if new and key != "needs"})


def as_it_stands(mystery: Investigation, case: Case) -> Investigation:
    """With the present name, text, picture and ambience of each place and subject."""
    stages = tuple(stage_of(mystery, case, one) for one in mystery.changeable)
    if not any(stages):
        return mystery
    if stages not in mystery.looks:
        now = {one.id: stage for one, stage in zip(mystery.changeable, stages, strict=True)}
        places = (
            replace(
                _changed(place, now.get(place.id, 0)),
                subjects=tuple(_changed(one, now.get(one.id, 0)) for one in place.subjects),
            )
            for place in mystery.places
        )
        mystery.looks[stages] = replace(mystery, places=tuple(places))
    return mystery.looks[stages]


def look(mystery: Investigation, case: Case, place: Place) -> dict[str, int]:
    """The stage of the place, and of each subject there that can change, come or go."""
    things: tuple[Place | Subject, ...] = (place, *clock.present(mystery, case, place))
    return {one.id: stage_of(mystery, case, one) for one in things if one.can_change}


def last_look(case: Case, place: Place) -> dict[str, int]:
    keys = (place.id, *(one.id for one in place.subjects))
    return {key: case.seen[key] for key in keys if key in case.seen and key not in case.lost}


def has_changed(mystery: Investigation, case: Case, place: Place) -> bool:
    """Since the players were last there."""
    there = bool(mystery.changeable) and place.id in case.visited and place.id not in (*case.lost, *case.left)
    return there and look(mystery, case, place) != last_look(case, place)
