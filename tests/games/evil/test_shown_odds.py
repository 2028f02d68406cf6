"""The odds that the players are shown."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from random import Random

import pytest
from msgspec.structs import astuple, replace

from dreadtable.games.evil import cards, checks
from dreadtable.views.evil import ASPECTS, Odds
from support.evil import FAILURE, WOUND, alone, bundled, card, power, stop, trait

BASES = [bundled(name) for name in ("Understanding", "Devotion", "Pleasure", "Rest", "Resolve")]


@pytest.mark.parametrize("aspect", ASPECTS)
@pytest.mark.parametrize(
    ("copies", "less", "odds"),
    [
        (2, None, "2/5 17/45 2/9 0"),
        (1, None, "2/5 2/5 1/5 0"),
        (2, -2, "11/36 5/12 5/18 0"),
        (2, 2, "1/2 13/36 5/36 0"),
    ],
)
def test_the_odds_of_base_decks_are_exact(aspect, copies, less, odds):
    deck = BASES * copies
    if less:
        deck.remove(next(one for one in deck if one.values[aspect] == less))
    assert alone(deck).game.odds("1")[aspect] == Odds(*map(Fraction, odds.split()))


@pytest.mark.parametrize(
    ("stops", "skulls", "odds"), [(8, 3, "4/165"), (8, 5, "17/143"), (3, 3, "1/5"), (3, 5, "1/2")]
)
def test_the_odds_of_three_skulls_are_exact(stops, skulls, odds):
    assert alone([WOUND] * skulls + [stop()] * stops).game.odds("1")["soul"].marked == Fraction(odds)


def by_trying_every_order(deck, discard):
    found, orders = Counter(), list(product(permutations(deck), permutations(discard)))
    for first, second in orders:
        drawn = []
        for one in first + second:
            if sum(other.stop for other in drawn) < 2:
                drawn.append(one)
        score = sum(one.values["might"] for one in drawn)
        found["full" if score >= 2 else "partial" if score >= 0 else "failure"] += 1
        found["marked"] += sum(one.skull for one in drawn) >= 3
    return Odds(*(Fraction(found[name], len(orders)) for name in ("failure", "partial", "full", "marked")))


@pytest.mark.parametrize("seed", range(60))
def test_the_odds_are_those_of_trying_every_order(seed):
    random = Random(seed)
    owned = [
        card(
            f"Card {n}",
            "trait",
            random.randint(-2, 2),
            stop=random.random() < 0.4,
            skull=random.random() < 0.6,
        )
        for n in range(random.randint(0, 7))
    ]
    cut = random.randint(0, len(owned))
    deck, discard = owned[:cut], owned[cut:]
    assert alone(deck, discard=discard).game.odds("1")["might"] == by_trying_every_order(deck, discard)


def test_the_odds_are_those_of_playing_every_order():
    deck = [stop(2), stop(-2), stop(0), trait("Keen", value=1), power("Luck")]
    table = alone(deck, [power("Omen", cards.BoostNext(-1))]).activate("Omen")
    odds = table.game.odds("1")["might"]
    rules, state, (draw,) = table.game.rules, table.begin().game.state, table.offers("draw-all")
    tiers = Counter()
    for order in permutations(state.zones["1/deck"]):
        story = rules.story(rules.apply(replace(state, zones=state.zones | {"1/deck": order}), draw)[0])
        tiers[checks.tier(story, story.check)] += Fraction(1, 120)
    assert astuple(odds)[:3] == (tiers["failure"], tiers["partial"], tiers["full"])


def test_the_discard_counts_only_if_the_deck_would_run_out():
    assert alone(FAILURE, discard=[stop(2)]).game.odds("1")["soul"].failure == 1
    assert alone([stop(-1)], discard=[stop(2), stop(0)]).game.odds("1")["soul"].failure == Fraction(1, 2)


def test_a_waiting_aspect_is_used_for_every_move():
    table = alone(BASES[:2], [power("Hunch", cards.ChangeAspect("weird"))])
    before = table.game.odds("1")
    assert before["soul"] != before["weird"]
    assert set(table.activate("Hunch").game.odds("1").values()) == {before["weird"]}


def test_roles_and_powers_count_for_nothing():
    role = card("Boss", "role", 2, stop=True)
    assert alone([role, power("Luck"), *BASES]).game.odds("1") == alone(BASES).game.odds("1")


def test_neither_the_order_of_a_deck_nor_a_look_at_it_changes_the_odds():
    table = alone(BASES, [power("Peek", cards.Look(2))]).activate("Peek")
    assert table.asked == ("look", "1")
    assert table.game.odds("1") == alone(BASES[::-1]).game.odds("1")
