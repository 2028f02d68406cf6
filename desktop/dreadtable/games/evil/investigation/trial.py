"""A trial: a writer starts at any scene, with any truth. It never counts as an evening played."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.core.errors import Refused
from dreadtable.core.files import claim
from dreadtable.games.evil import events, reveals
from dreadtable.games.evil.investigation import changes, clock, routes, search
from dreadtable.games.evil.investigation.data import Investigation
from dreadtable.games.evil.investigation.narrator import Narrator
from dreadtable.games.evil.investigation.state import Case, CaseStep
from dreadtable.games.evil.investigation.truth import fitting
from dreadtable.games.evil.reveals import Showing
from dreadtable.views.table import listed

OPENING = "opening"
_VERDICTS = ("victory", "hollow", "defeat")


class Scene(NamedTuple):
    kind: str
    about: str
    title: str


class Trial(NamedTuple):
    """`truth` has values, each alone or as FACT=VALUE. The seed deals the facts that it leaves out."""

    scene: str = OPENING
    truth: tuple[str, ...] = ()


def scenes(mystery: Investigation) -> dict[str, Scene]:
    """By the name that a writer gives, in the order of an evening."""
    hours = {f"hour-{n}": Scene("hour", str(n), one.title) for n, one in enumerate(mystery.omens, 1)}
    endings = {one: Scene("ending", one, getattr(mystery.endings, one).title or one) for one in _VERDICTS}
    taken = {OPENING, "confrontation", *hours, *endings}
    return {
        OPENING: Scene(OPENING, "", mystery.title),
        **{claim(one.id, taken): Scene("place", one.id, one.name) for one in mystery.places},
        **hours,
        "confrontation": Scene("confrontation", "", mystery.confrontation.name),
        **{claim(one.id, taken): Scene("twist", one.id, one.title) for one in mystery.twists},
        **endings,
    }


def _truth(mystery: Investigation, wanted: Iterable[str]) -> dict[str, str]:
    facts, truth = {fact.id: fact.values for fact in mystery.facts}, dict[str, str]()
    every = "; ".join(f"{fact} is {listed([*values], 'or')}" for fact, values in facts.items())
    for words in wanted:
        named, _, value = (part.strip() for part in words.casefold().rpartition("="))
        fact = next((one for one in facts if value in facts[one] and named in ("", one)), None)
        if fact is None:
            raise Refused(f"{mystery.title} has no truth “{words}”. Choose from these: {every}.")
        if truth.setdefault(fact, value) != value:
            raise Refused(f"“{fact}” cannot be both {truth[fact]} and {value}. Choose one.")
    return truth


def prepared(mystery: Investigation, case: Case, trial: Trial) -> Case:
    """A new case, made this trial. Raises Refused."""
    known, name = scenes(mystery), trial.scene.strip().casefold()
    if name not in known:
        raise Refused(f"{mystery.title} has no scene “{trial.scene}”. Choose {listed([*known], 'or')}.")
    twist = known[name].about if known[name].kind == "twist" else case.twist
    return replace(case, trial=name, truth=case.truth | _truth(mystery, trial.truth), twist=twist)


def in_words(mystery: Investigation, truth: Mapping[str, str]) -> str:
    return " ".join(fact.values[truth[fact.id]].strip() for fact in mystery.facts)


def begin(table: Narrator) -> None:
    mystery = table.written
    scene = scenes(mystery)[table.case.trial]
    table.emit(events.Noted(f"This is a trial, from {table.case.trial}. It does not count."))
    if scene.kind == OPENING:
        search.begin(table)
        return
    if mystery.rule:
        table.emit(events.RuleStated(mystery.rule.name, mystery.rule.text.strip()))
    table.update(phase="search", open=clock.starting_places(mystery))
    if scene.kind == "place":
        _to_place(table, scene.about)
    elif scene.kind == "hour":
        _to_hour(table, int(scene.about))
    else:
        _to_end(table, scene)


def _to_place(table: Narrator, place: str) -> None:
    mystery, case = table.written, table.case
    while place not in case.open and (stop := clock.next_stop(mystery, case)):
        case = clock.gone_on(mystery, case, stop)
    table.set(case=clock.opened(case, place))
    calls = (CaseStep("call", about=kind) for kind in mystery.calls)
    table.push(CaseStep("arrive", about=place), *calls, *table.upon("start"))


def _to_hour(table: Narrator, hour: int) -> None:
    """The earlier hours have struck, and nobody was saved from them."""
    mystery = table.written
    case = routes.left_alone(mystery, replace(table.case, ticks=(hour - 1) * mystery.clock.ticks))
    place = clock.reachable(mystery, case)[0]
    seen = changes.look(mystery, case, place)
    table.set(case=case)
    # As a place that they know, so that the omen is the first thing told.
    table.update(ticks=hour * mystery.clock.ticks, here=place.id, visited=(place.id,), seen=seen)
    table.push(CaseStep("arrive", about=place.id))


def _to_end(table: Narrator, scene: Scene) -> None:
    """The search is over, with nothing lost. A Plan made for them is right, but for a hollow ending."""
    mystery, hours = table.written, len(table.written.omens)
    table.update(omens=hours, ticks=hours * mystery.clock.ticks, here=table.case.open[0])
    place, evil = mystery.confrontation, mystery.evil
    table.show_place("place/end", place)
    if scene.kind == "confrontation":
        return
    reveals.put_forward(table, Showing("evil", "evil", evil.name, picture=evil.picture))
    plan = [fitting(question, table.case.truth)[0].id for question in mystery.plan]
    if scene.kind == "ending" and scene.about == "hollow":
        plan[0] = next(one.id for one in mystery.plan[0].answers if one.id != plan[0])
    table.update(phase="confrontation", plan=tuple(plan), tried=len(plan))
    if scene.kind == "ending":
        candles = 0 if scene.about == "defeat" else table.case.candles
        table.update(phase="over", verdict=scene.about, candles=candles)
