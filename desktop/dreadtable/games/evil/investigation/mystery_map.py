"""The map of a mystery's places and clues. The mystery may still fail its proofs."""

from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.games.evil.investigation import proofs
from dreadtable.games.evil.investigation.data import Fact, Investigation, Place, Subject
from dreadtable.games.evil.investigation.trial import Scene, scenes
from dreadtable.views.mystery_map import MapClue, MapFact, MapPlace, MapSubject, MysteryMap
from dreadtable.views.table import counted, listed

# Ten facts of two values each make the most truths that are allowed.
_MAX_FACTS = 10


def map_of(mystery: Investigation) -> MysteryMap:
    mystery = _within_limits(mystery)
    known = scenes(mystery)
    starts = [name for name, scene in known.items() if scene.kind == "place"]
    asks = [question.ask for question in mystery.plan] + [""]
    facts = [_fact(mystery, one) for one in mystery.facts]
    return MysteryMap(
        mystery.id,
        mystery.title,
        _shape(mystery),
        tuple(_place(mystery, number, scene) for number, scene in enumerate(starts)),
        tuple(sorted(facts, key=lambda one: asks.index(one.question))),
        {name: _scene_label(scene) for name, scene in known.items()},
    )


def _within_limits(mystery: Investigation) -> Investigation:
    """What is past a limit is an error already, and is left off."""
    places = mystery.places[: proofs.MAX_PLACES]
    return replace(
        mystery,
        places=tuple(replace(one, subjects=one.subjects[: proofs.MAX_SUBJECTS]) for one in places),
        facts=mystery.facts[:_MAX_FACTS],
        omens=mystery.omens[: proofs.MAX_OMENS],
    )


def _scene_label(scene: Scene) -> str:
    if scene.kind == "opening":
        return "The opening"
    return f"{scene.kind.capitalize()}{f' {scene.about}' * (scene.kind == 'hour')}: {scene.title}"


def _shape(mystery: Investigation) -> str:
    size = f"{counted(len(mystery.places), 'place')} and {counted(len(mystery.omens), 'hour')}"
    if mystery.road:
        return f"A road of {size}, with no way back."
    if all(one.open for one in mystery.places):
        order = [one.name for _, key in _calls(mystery) for one in mystery.places if one.id == key]
        return f"A siege of {size}. It calls {', then '.join(order)}." if order else f"{size}, all open."
    return f"{size}. Each hour also opens the first place that is still closed."


def _calls(mystery: Investigation) -> Iterator[tuple[str, str]]:
    """When each call is made, and what it calls."""
    yield from (("the start", one.casefold()) for one in mystery.calls)
    for number, omen in enumerate(mystery.omens[:-1], 1):
        yield from ((f"hour {number}", one.casefold()) for one in omen.calls)


def _risk(mystery: Investigation, one: Place | Subject) -> list[str]:
    times = [when for when, key in _calls(mystery) if key == one.id]
    return [f"Called at {listed(times)}"] if times else ["Can be lost"] * bool(one.lost)


def _move(subject: Subject) -> str:
    return subject.move.replace("-", " ").title().replace(" The ", " the ")


def _place(mystery: Investigation, number: int, scene: str) -> MapPlace:
    place, places = mystery.places[number], mystery.places
    names = {one.id: one.name for one in places}
    openers = [
        one for other in places if other is not place for one in other.subjects if one.opens == place.id
    ]
    opened = {one.opens for one in place.subjects} - {place.id}
    leads_to = [n for n, one in enumerate(places) if (n == number + 1 if mystery.road else one.id in opened)]
    way = f"Opened by {counted(len(openers), 'subject')}" if openers else "No subject opens it"
    way = f"Stop {number + 1}" if mystery.road else "Open at the start" if place.open else way

    def subject(one: Subject) -> MapSubject:
        opens = [f"Opens {names.get(one.opens, f'“{one.opens}”, which is no place')}"] * bool(one.opens)
        needs = [f"Only if {listed([*one.needs])}"] if one.needs else []
        return MapSubject(one.name, _move(one), (*opens, *needs, *_risk(mystery, one)))

    notes = (way, *_risk(mystery, place))
    return MapPlace(place.name, scene, notes, tuple(map(subject, place.subjects)), tuple(leads_to))


def _fact(mystery: Investigation, fact: Fact) -> MapFact:
    clues = tuple(
        MapClue(
            next(number for number, place in enumerate(mystery.places) if place is one.place),
            one.subject.name,
            _move(one.subject),
            one.pick,
            one.reply.title,
            tuple(value for value in fact.values if value not in one.reply.versions),
        )
        for one in mystery.clues()
        if one.fact == fact.id
    )
    whole = [one for one in clues if not one.unwritten]
    places, moves = len({one.place for one in whole}), len({one.move for one in whole})
    short = min(places, moves) < proofs.CLUES_A_FACT
    tally = f"{counted(len(whole), 'clue')}, {counted(places, 'place')}, {counted(moves, 'move')}"
    question = next((one.ask for one in mystery.plan if fact.id in one.facts), "")
    tally = f"Short of three: {tally}" if short else tally
    return MapFact(fact.id, fact.ask, question, fact.values, clues, tally, short)
