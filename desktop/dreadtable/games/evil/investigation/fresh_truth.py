"""Choosing the truth that will read most freshly to people who have played a mystery before."""

from collections.abc import Mapping, Sequence
from itertools import count

from dreadtable.games.evil.investigation.data import Investigation
from dreadtable.games.evil.investigation.truth import Truth, deal, every_truth

_KEPT_ONE_IN = 4


def still_possible(facts: Mapping[str, Sequence[str]], played: Sequence[Truth]) -> list[Truth]:
    """Its author may have changed the facts since."""
    return [
        one
        for one in played
        if one.keys() == facts.keys() and all(value in facts[fact] for fact, value in one.items())
    ]


def freshest(mystery: Investigation, played: Sequence[Truth]) -> list[Truth]:
    """Of those played least, the ones that differ most from the nearest that was played. The latest is last.

    The best quarter is kept, with any that tie. The one farthest from a first evening is its opposite
    in every fact, so a player who was always dealt that would know the answers before the first clue.
    """
    played = still_possible({fact.id: [*fact.values] for fact in mystery.facts}, played)
    seen = [set(one.items()) for one in played]
    apart = [(one, [len(one.items() - other) for other in seen]) for one in every_truth(mystery)]
    least = min(gaps.count(0) for _, gaps in apart)
    # Once all have been played, only the last is still to be kept away from.
    scored = [
        (min(gaps[-1:] if least else gaps, default=0), one) for one, gaps in apart if gaps.count(0) == least
    ]
    scores = sorted((score for score, _ in scored), reverse=True)
    enough = scores[len(scores) // _KEPT_ONE_IN]
    return [one for score, one in scored if score >= enough]


def fresh_seed(mystery: Investigation, played: Sequence[Truth], last_twist: str, start: int) -> int:
    """The first seed from `start` that deals one, with another Twist. So a seed still decides the truth."""
    wanted = freshest(mystery, played)
    twists = {one.id for one in mystery.twists}
    twists = twists - {last_twist} or twists
    return next(
        seed for seed in count(start) if (dealt := deal(mystery, seed))[0] in wanted and dealt[1].id in twists
    )
