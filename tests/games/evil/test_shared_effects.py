"""Effects that search a deck, or that pass cards and scores between investigators."""

import random

import pytest

from dreadtable.games.evil.cards import (
    Ally,
    Bless,
    BoostNext,
    Compare,
    DoubleHarm,
    DrawUntil,
    Harm,
    Lend,
    Look,
    Swap,
)
from support.evil import WOUND, alone, card, hand, power, stacked, stop, trait

A, B, C = (trait(name, value=1) for name in "ABC")
AXE = card("Axe", "ability", 2)


def it(*effects):
    return [power("It", *effects)]


@pytest.mark.parametrize(("others", "score"), [("draw", 4), ("discard", 2)])
def test_draw_until_stops_at_the_first_card_that_fits(others, score):
    table = alone([A, B, AXE, C, stop(), stop()], it(DrawUntil("gear", others))).begin().activate("It")
    assert (table.score, table["1/deck"][0]) == (score, "C")


def test_draw_until_goes_on_into_the_discard():
    table = alone([A], it(DrawUntil("gear")), [AXE]).begin().activate("It")
    assert table.score == 3


@pytest.mark.parametrize("others", ["draw", "discard"])
def test_draw_until_draws_nothing_if_no_card_fits(others):
    table = alone([A, B], it(DrawUntil("gear", others))).activate("It")
    assert table["1/deck"] == ["A", "B"] and table.said("no card in the deck fits")


def test_cards_looked_at_may_go_to_the_bottom():
    table = alone([A, B, C], it(Look(2, "bottom"))).activate("It").do("choose", "A").do("continue")
    assert table["1/deck"] == ["B", "C", "A"]


def test_cards_looked_at_may_all_have_to_go_to_the_bottom():
    table = alone([A, B, C], it(Look(2, "all-bottom"))).activate("It").do("continue")
    assert table["1/deck"] == ["C", "A", "B"]


def test_a_lent_card_counts_in_the_check_and_goes_back_to_its_owner():
    table = stacked(hand([stop(), stop()], it(Ally((Lend(),)))), hand([AXE, A])).draw().activate("It")
    assert table.score == 2
    table.do("accept")
    assert (table["2/discard"], table["2/deck"]) == (["Axe"], ["A"]) and "Axe" not in table["1/discard"]


def test_a_lent_skull_can_mark():
    table = stacked(hand([WOUND, WOUND, stop(), stop()]), hand([WOUND], it(Lend()))).draw().activate("It")
    assert table.investigator("1").marked and not table.investigator("2").marked


def test_nothing_is_lent_between_checks():
    table = stacked(hand([A], it(Ally((Lend(),)))), hand([AXE])).activate("It")
    assert table["2/deck"] == ["Axe"] and table.said("is making a check")


def test_the_owner_chooses_whose_discards_swap_their_tops():
    table = stacked(hand([], it(Swap()), [A]), hand(discard=[B, AXE]), hand(discard=[C])).activate("It")
    table.do("choose", "2 3")
    assert (table["2/discard"], table["3/discard"]) == (["C", "Axe"], ["B"])


def test_nothing_is_swapped_with_an_empty_discard():
    table = stacked(hand([], it(Ally((Swap(),))), [A]), hand()).activate("It")
    assert "A" in table["1/discard"] and table.said("not two discards")


@pytest.mark.parametrize(("when", "wounds"), [("next", 3), ("always", 4)])
def test_doubled_harm_brings_a_second_card(when, wounds):
    effects = it(DoubleHarm(when), Harm("injury"), Harm("injury"))
    table = alone([], effects, injury_pile=[WOUND] * 5).activate("It")
    assert table["1/discard"].count(WOUND.name) == wounds


@pytest.mark.parametrize(
    ("scores", "blessed", "hindered"), [((1, 2, 0), "2", "3"), ((2, 2, 1), "12", "3"), ((1, 1, 1), "123", "")]
)
def test_everyone_checks_and_the_highest_and_lowest_are_dealt_with(scores, blessed, hindered):
    effect = Compare("might", highest=(BoostNext(1),), lowest=(BoostNext(-1),))
    hands = [hand([stop(score), stop()]) for score in scores]
    hands[0]["tableau"] = it(effect)
    table = stacked(*hands).activate("It")
    for _ in scores:
        table.do("draw-all").do("accept")
    bonuses = {
        seat: sum(one.amount for one in table.game.state.investigators[seat].bonuses) for seat in "123"
    }
    assert bonuses == {seat: (seat in blessed) - (seat in hindered) for seat in "123"}
    assert not table.asked and not table.game.state.compared


def test_a_comparison_waits_for_the_check_in_hand():
    table = stacked(hand([stop(1), stop()], it(Compare("might", (Bless(),)))), hand([stop(2), stop(2)]))
    table.draw().activate("It").do("accept").carry_on()
    assert table.said("They compare") and table.said("Bless")


@pytest.mark.parametrize("seed", range(4))
def test_random_play_with_these_effects_loses_no_card(seed):
    effects = (
        Ally((Lend(),)),
        Lend(),
        Swap(),
        DrawUntil("skull"),
        Compare("might", (Swap(),)),
        Look(2, "bottom"),
    )
    tableau = [power(f"Power {number}", one) for number, one in enumerate(effects)]
    hands = (hand([A, WOUND, stop(), AXE, stop(1), stop()], tableau) for _ in range(3))
    game, chance = stacked(*hands).game, random.Random(seed)
    for _ in range(150):
        game.play(chance.choice(game.actions()))
        assert not game.rules.faults(game.state)
