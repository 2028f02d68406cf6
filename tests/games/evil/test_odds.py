"""The odds of a shuffled deck, found by playing each of its equally likely orders."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations

import pytest
from msgspec.structs import replace

from dreadtable.games.evil.checks import tier
from support.evil import WOUND, alone, bundled, stop

BASES = [bundled(name) for name in ("Understanding", "Devotion", "Pleasure", "Rest", "Resolve")]
MOVES = {
    "reason": "Puzzle Things Out",
    "weird": "Deal With the Unknown",
    "passion": "Read A Person",
    "soul": "Act Under Pressure",
    "might": "Take Control",
}


def drawn_out(table, orders):
    """The state after drawing to two Stops, for each order of the deck."""
    state, (draw,) = table.game.state, table.offers("draw-all")
    for order in orders:
        yield table.game.rules.apply(replace(state, zones=state.zones | {"1/deck": order}), draw)[0]


@pytest.mark.parametrize("aspect", MOVES)
@pytest.mark.parametrize(
    ("copies", "less", "odds"),
    [
        (2, None, "2/5 17/45 2/9"),
        (1, None, "2/5 2/5 1/5"),
        (2, -2, "11/36 5/12 5/18"),
        (2, 2, "1/2 13/36 5/36"),
    ],
)
def test_the_odds_of_failure_partial_and_full_success(aspect, copies, less, odds):
    deck = BASES * copies
    if less:
        deck.remove(next(one for one in deck if one.values[aspect] == less))
    table = alone(deck).begin(move=MOVES[aspect])
    rules, cards = table.game.rules, table.game.piles()["1/deck"]
    # Every card is a Stop, so only the top two matter.
    orders = [(*top, *(one for one in cards if one not in top)) for top in permutations(cards, 2)]
    tiers = Counter(tier(story := rules.story(state), story.check) for state in drawn_out(table, orders))
    found = [Fraction(tiers[name], len(orders)) for name in ("failure", "partial", "full")]
    assert found == [Fraction(one) for one in odds.split()]


@pytest.mark.parametrize(
    ("stops", "skulls", "odds"), [(8, 3, "4/165"), (8, 5, "17/143"), (3, 3, "1/5"), (3, 5, "1/2")]
)
def test_the_odds_of_being_marked_for_death(stops, skulls, odds):
    table = alone([WOUND] * skulls + [stop()] * stops).begin()
    cards = table.game.piles()["1/deck"]

    def order(places):
        wounds, rest = iter(cards[:skulls]), iter(cards[skulls:])
        return tuple(next(wounds if place in places else rest) for place in range(len(cards)))

    orders = map(order, combinations(range(len(cards)), skulls))
    marked = [state.investigators["1"].marked_for_death for state in drawn_out(table, orders)]
    assert Fraction(sum(marked), len(marked)) == Fraction(odds)
