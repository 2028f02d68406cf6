"""A truth gives each of a mystery's facts one value."""

from collections.abc import Iterator, Mapping
from itertools import product

from dreadtable.core.chance import Chance
from dreadtable.games.evil.investigation.data import Answer, Investigation, Question, Twist

Truth = Mapping[str, str]
# Keeps this apart from the shuffles of the table and of the cast, which start from the same seed.
_COUNTER = 1 << 41


def deal(mystery: Investigation, seed: int) -> tuple[dict[str, str], Twist]:
    chance, truth = Chance(seed, _COUNTER), {}
    for fact in mystery.facts:
        values, chance = chance.shuffled([*fact.values])
        truth[fact.id] = values[0]
    return truth, chance.shuffled(mystery.twists)[0][0]


def every_truth(mystery: Investigation) -> Iterator[Truth]:
    for values in product(*(fact.values for fact in mystery.facts)):
        yield dict(zip((fact.id for fact in mystery.facts), values, strict=True))


def fitting(question: Question, truth: Truth) -> list[Answer]:
    """Exactly one, in a mystery that passes its check."""
    return [answer for answer in question.answers if set(answer.values) <= set(truth.values())]
