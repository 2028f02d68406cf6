"""The exact odds of a check before card effects, from which cards there are and never from their order."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from math import comb, factorial

from msgspec.structs import replace

from dreadtable.games.evil.cards import Card, MakeCheck
from dreadtable.games.evil.table import Table
from dreadtable.views.evil import ASPECTS, SKULLS, STOPS, Aspect, EvilView, Odds

_TIERS = MakeCheck("any")


def odds(table: Table, seat: str, modifiers: Mapping[Aspect, int] | None = None) -> dict[Aspect, Odds]:
    """None at all while they own an unread card. `modifiers` are what a move in each aspect will be at."""
    if any(table.card(card).unread for card in table.owned(seat)):
        return {}
    one = table.investigator(seat)
    draw = _draw_of(table, seat)
    bonus = sum(waiting.amount for waiting in one.bonuses)
    (unmarked,) = draw.below(lambda card: card.skull, [SKULLS])

    def checking(aspect: Aspect, tiers: MakeCheck, modifier: int) -> Odds:
        limits = [tiers.partial_at - bonus - modifier, tiers.full_at - bonus - modifier]
        failure, not_full = draw.below(lambda card: card.values.get(aspect, 0), limits)
        return Odds(failure, not_full - failure, 1 - not_full, 1 - unmarked)

    unusual = [
        (card, tiers)
        for card in table.pile("basic-moves")
        if (tiers := table.card(card).check)
        and (tiers.full_at, tiers.partial_at) != (_TIERS.full_at, _TIERS.partial_at)
    ]

    def with_moves(aspect: Aspect) -> Odds:
        used, modifier = one.aspect or aspect, (modifiers or {}).get(aspect, 0)
        own = tuple(
            (card, checking(used, tiers, modifier)) for card, tiers in unusual if tiers.aspect == aspect
        )
        return replace(checking(used, _TIERS, modifier), by_move=own)

    return {aspect: with_moves(aspect) for aspect in ASPECTS}


def modifiers(view: EvilView) -> dict[Aspect, int]:
    """What a mystery that runs itself will add to each move here. Of two subjects, the harder counts."""
    if not (case := view.case):
        return {}
    subjects = [case.facing] if case.facing else [one for one in case.subjects if one.picks]
    return {
        move.aspect: min(
            (one.modifier for one in subjects if move.card.id in one.moves), default=case.noticed
        )
        for move in view.moves
        if move.aspect
    }


def failure_and_full(table: Table, seat: str, aspect: Aspect, modifier: int = 0) -> tuple[float, float]:
    """The chances of those two results in one aspect, for a bot that has many moves to weigh."""
    one = table.investigator(seat)
    bonus, used = modifier + sum(waiting.amount for waiting in one.bonuses), one.aspect or aspect
    limits = [_TIERS.partial_at - bonus, _TIERS.full_at - bonus]
    failure, not_full = _draw_of(table, seat).below(lambda card: card.values.get(used, 0), limits)
    return float(failure), float(1 - not_full)


def _draw_of(table: Table, seat: str) -> "_Draw":
    looking = table.pile("look") if table.looker == seat else ()
    deck, discard = (
        [card for card in map(table.card, pile) if not card.goes_to_tableau]
        for pile in (looking + table.pile(f"{seat}/deck"), table.pile(f"{seat}/discard"))
    )
    return _Draw(deck, discard)


class _Draw:
    """The cards sure to be drawn, and the shuffled pile, if any, in which the last Stop will turn up."""

    def __init__(self, *piles: list[Card]) -> None:
        self.certain: list[Card] = []
        self.stops: list[Card] = []
        self.others: list[Card] = []
        self.wanted = 0
        for pile in piles:
            wanted = STOPS - sum(card.stop for card in self.certain)
            stops = [card for card in pile if card.stop]
            if len(stops) >= wanted:
                self.stops, self.others, self.wanted = stops, [card for card in pile if not card.stop], wanted
                break
            self.certain += pile
        # How many of the pile's orders draw one given hand: its last card is a Stop, and the rest are free.
        size = len(self.stops) + len(self.others)
        self.orders = factorial(size)
        self.weights = [
            self.wanted * factorial(hand - 1) * factorial(size - hand) if self.wanted else 1
            for hand in range(self.wanted, self.wanted + len(self.others) + 1)
        ]

    def below(self, worth: Callable[[Card], int], limits: Sequence[int]) -> list[Fraction]:
        """For each limit, the chance that the drawn cards are worth less."""
        # A polynomial is one integer, whose digit N counts the hands worth N more than `least` a card.
        pile = self.stops + self.others
        width = comb(len(pile), len(pile) // 2).bit_length() + 1
        least = min(map(worth, pile), default=0)

        def hands(start: int, cards: list[Card], most: int) -> list[int]:
            by_size = [start] + [0] * most
            for seen, card in enumerate(cards):
                shift = (worth(card) - least) * width
                for size in range(min(seen + 1, most), 0, -1):
                    by_size[size] += by_size[size - 1] << shift
            return by_size

        by_size = hands(hands(1, self.stops, self.wanted)[-1], self.others, len(self.others))
        sure = sum(map(worth, self.certain))
        chances = []
        for limit in limits:
            orders = 0
            for size, (counts, weight) in enumerate(zip(by_size, self.weights, strict=True), self.wanted):
                digits = max(0, limit - sure - size * least)
                # Casting out nines, in a larger base, adds up the digits.
                orders += weight * ((counts & ((1 << digits * width) - 1)) % ((1 << width) - 1))
            chances.append(Fraction(orders, self.orders))
        return chances
