"""Whether a saved case fits its mystery."""

from collections.abc import Sequence

from dreadtable.games.evil.investigation.conditions import amount_in
from dreadtable.games.evil.investigation.data import Investigation
from dreadtable.games.evil.investigation.state import Case, CaseStep, Tell
from dreadtable.games.evil.investigation.trial import scenes
from dreadtable.games.evil.investigation.vocabulary import Gain, Lose
from dreadtable.games.evil.state import State


def case_faults(state: State, mysteries: Sequence[Investigation]) -> list[str]:
    steps = [step for step in state.agenda if isinstance(step, CaseStep | Tell)]
    if state.case is None:
        return ["it has a step of a mystery that is not being run"] * bool(steps)
    if not mysteries:
        return ["its mystery is not among its cards"]
    fits = _fits(state.case, mysteries[0]) and all(_step_fits(one, mysteries[0]) for one in steps)
    return [] if fits else ["its place in the mystery does not fit the mystery"]


def _fits(case: Case, mystery: Investigation) -> bool:
    places, facts = {place.id for place in mystery.places}, {fact.id: fact.values for fact in mystery.facts}
    planned = zip(case.plan, mystery.plan, strict=False)
    return (
        case.truth.keys() == facts.keys()
        and all(value in facts[fact] for fact, value in case.truth.items())
        and case.twist in {twist.id for twist in mystery.twists}
        and {*case.open, *case.visited, *case.left} <= places
        and case.counts.keys() <= {one.id for one in mystery.counts}
        and (not case.trial or case.trial in scenes(mystery))
        and case.here in ("", *case.open)
        and {*case.called, *case.lost} <= places | mystery.subjects.keys()
        and case.omens <= len(mystery.omens)
        and case.tried <= len(case.plan) <= len(mystery.plan)
        and all(chosen in {one.id for one in question.answers} for chosen, question in planned)
        and (case.phase not in ("confrontation", "twist") or len(case.plan) == len(mystery.plan))
        and (case.phase != "plan" or len(case.plan) < len(mystery.plan))
    )


def _step_fits(step: CaseStep | Tell, mystery: Investigation) -> bool:
    if isinstance(step, Tell):
        return True
    if step.job in ("offer", "decide"):
        return step.count < len(mystery.triggers) and bool(mystery.triggers[step.count].choices)
    if isinstance(step.effect, Gain | Lose):
        return amount_in(step.effect.amount)[1] in ("candles", *(one.id for one in mystery.counts))
    places = {place.id for place in mystery.places}
    wanted = {
        "arrive": places,
        "pick": mystery.subjects.keys(),
        "take": places | mystery.subjects.keys(),
        "result": {"full", "partial", "failure"},
    }
    return step.job not in wanted or step.about in wanted[step.job]
