"""Counting checks, and what holding each card does to them."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from math import sqrt

from dreadtable.bots.evil.report import CardEffect, Result
from dreadtable.games.evil.cards import Card
from dreadtable.views.evil import GM_KINDS, Tier

# Everyone has these or nobody does, so there is nothing to compare.
_UNMEASURED = ("base", "basic-move", *GM_KINDS)


class Tally:
    def __init__(self) -> None:
        # The cards that each seat had before its draw.
        self.holding: dict[str, set[str]] = {}
        self.marks: list[bool] = []
        self.activations: Counter[str] = Counter()
        self._rescues: Counter[str] = Counter()
        self._turns: defaultdict[int, Counter[Tier]] = defaultdict(Counter)
        self._held: defaultdict[tuple[str, int], Counter[Tier]] = defaultdict(Counter)

    def check(self, turn: int, seat: str, tier: Tier, rescuer: str | None) -> None:
        """`rescuer` is the last card activated against a failure."""
        self._turns[turn][tier] += 1
        for key in self.holding[seat]:
            self._held[key, turn][tier] += 1
        if rescuer and tier != "failure":
            self._rescues[rescuer] += 1

    def result(self, bot: str, deck: str, runs: int, cards: Mapping[str, Card]) -> Result:
        tiers = sum(self._turns.values(), Counter[Tier]())
        effects = [self._effect(key, card) for key, card in cards.items() if card.kind not in _UNMEASURED]
        return Result(
            bot=bot,
            deck=deck,
            runs=runs,
            investigators=len(self.marks),
            checks=tiers.total(),
            failures=tiers["failure"],
            partial_successes=tiers["partial"],
            full_successes=tiers["full"],
            rescued=self._rescues.total(),
            marked=sum(self.marks),
            failure_percent=_percent(tiers["failure"], tiers.total()),
            failing_before_rescue_percent=_percent(tiers["failure"] + self._rescues.total(), tiers.total()),
            marked_percent=_percent(sum(self.marks), len(self.marks)),
            cards=effects,
        )

    def _effect(self, key: str, card: Card) -> CardEffect:
        """Compares checks of the same turn, since harm and upgrades are mostly held late in a story."""
        checks, weight, failure, full, variance = 0, 0.0, 0.0, 0.0, 0.0
        for turn, everyone in self._turns.items():
            held = self._held[key, turn]
            others = everyone - held
            checks += held.total()
            if held and others:
                share = held.total() * others.total() / everyone.total()
                weight += share
                failure += share * (_rate(held, "failure") - _rate(others, "failure"))
                full += share * (_rate(held, "full") - _rate(others, "full"))
                variance += share * _rate(everyone, "failure") * (1 - _rate(everyone, "failure"))

        def points(amount: float) -> float | None:
            return round(100 * amount / weight, 1) if weight else None

        return CardEffect(
            id=card.id,
            name=card.name,
            kind=card.kind,
            checks=checks,
            failure_change=points(failure),
            margin=points(1.96 * sqrt(variance)),
            full_change=points(full),
            activations=self.activations[key],
            rescues=self._rescues[key],
        )


def _percent(count: int, whole: int) -> float:
    return round(100 * count / max(1, whole), 2)


def _rate(tiers: Counter[Tier], tier: Tier) -> float:
    return tiers[tier] / tiers.total()
