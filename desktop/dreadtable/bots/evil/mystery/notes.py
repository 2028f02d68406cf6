"""What a bot makes of the prose, which it cannot read. Only `understand` looks at anything secret."""

from collections import Counter
from random import Random
from typing import NamedTuple

from dreadtable.games.evil.investigation.data import Investigation
from dreadtable.games.evil.investigation.state import Case

OUTRIGHT = 0.97
# A fact told outright outweighs all the clues to it.
_OUTRIGHT_WEIGHT = 10


class Skill(NamedTuple):
    """The chances of taking a clue rightly, of taking it backwards, and of seeing which pick holds it."""

    right: float
    backwards: float
    hint: float


class Understanding(NamedTuple):
    # For each value of a fact, how much of what has been found seems to point to it.
    evidence: Counter[str]
    # The picks, as SUBJECT/PICK, that a subject's description is seen to hint at.
    promising: set[str]


def understand(mystery: Investigation, case: Case, skill: Skill, luck: dict[str, float]) -> Understanding:
    """Stands in for reading: the clues found, the facts told outright and the subjects' descriptions."""
    evidence, promising = Counter[str](), set()
    values = {fact.id: fact.values for fact in mystery.facts}
    for clue in mystery.clues():
        if luck[f"hint/{clue.key}"] < skill.hint:
            promising.add(clue.key)
        if clue.key in case.asked and (roll := luck[f"clue/{clue.key}"]) < skill.right + skill.backwards:
            true = case.truth[clue.fact]
            evidence.update(one for one in values[clue.fact] if (one == true) == (roll < skill.right))
    for fact in case.certain:
        evidence[case.truth[fact]] += _OUTRIGHT_WEIGHT * (luck[f"fact/{fact}"] < OUTRIGHT)
    return Understanding(evidence, promising)


def roll_luck(mystery: Investigation, dice: Random) -> dict[str, float]:
    """Rolled once an evening, so that reading a passage again never tells a bot more."""
    passages = [f"{kind}/{clue.key}" for clue in mystery.clues() for kind in ("hint", "clue")]
    return {one: dice.random() for one in (*passages, *(f"fact/{fact.id}" for fact in mystery.facts))}


def margins(mystery: Investigation, evidence: Counter[str]) -> dict[str, int]:
    """For each fact, how far its likeliest value is ahead of the next."""
    ranked = {fact.id: sorted(evidence[one] for one in fact.values) for fact in mystery.facts}
    return {fact: counts[-1] - sum(counts[-2:-1]) for fact, counts in ranked.items()}
