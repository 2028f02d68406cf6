import pytest

from dreadtable.games.evil.cards import Ally, Boost, ChangeAspect, Discard, Draw, MakeCheck
from dreadtable.views.evil import ASPECTS
from support.evil import FAILURE, FULL, PARTIAL, WOUND, alone, hand, power, stacked, stop


def help_refused(table, by):
    return table.refusal("help", by=by, card=table.view.moves[-1].card.id)


def test_the_helper_checks_the_aspect_that_fits():
    table = stacked(hand(PARTIAL), hand(FULL)).draw().do("help", by="2")
    assert tuple(action.option for action in table.game.actions()) == ASPECTS
    check = table.do("aspect", "passion", "2").view.check
    assert (check.seat, check.aspect) == ("2", "passion")


@pytest.mark.parametrize(("deck", "bonus"), [(FULL, 2), (PARTIAL, 1)])
def test_help_adds_two_or_adds_one_and_shares_the_danger(deck, bonus):
    table = stacked(hand(PARTIAL), hand(deck)).draw().help().do("accept")
    assert (table.asked, table.score, table.said("share the danger")) == (("accept", "1"), bonus, bonus == 1)


def test_help_between_checks_adds_to_the_next_check_alone():
    table = stacked(hand(PARTIAL), hand(FULL)).help(ally="1").do("accept")
    assert table.draw().score == 2
    assert table.do("accept").draw().score == 0


def test_failed_help_brings_the_helper_harm_and_an_upgrade_and_adds_nothing():
    table = stacked(hand(PARTIAL), hand(FAILURE)).draw().help().do("accept")
    assert table.do("harm", "shock").do("upgrade", by="2").score == 0
    assert table.do("accept")["2/discard"] == ["Some Power", "Some Shock", "Stop +0", "Stop -1"]


def test_the_pending_checks_cards_stay_out_while_help_resolves():
    table = stacked(hand([stop(2), stop(-2), stop()]), hand(FULL)).begin().do("draw").help()
    assert (table["check"], table["1/discard"]) == (["Stop +1"] * 2, [])
    assert table.view.check.waiting.endswith("+2")
    assert table.do("accept").do("draw-all")["check"] == ["Stop -2", "Stop +2"]


def test_each_ally_may_help_a_check_once():
    table = stacked(hand(PARTIAL), hand(FULL), hand(FULL)).draw().help("2").do("accept")
    assert "already" in help_refused(table, "2")
    assert table.help("3").do("accept").score == 4
    assert table.do("accept").draw().offers("help", by="2")


def test_help_given_beforehand_is_that_allys_one_help():
    table = stacked(hand(PARTIAL), hand(FULL)).help(ally="1").do("accept")
    assert table.do("help", by="2").asked == ("aspect", "2")
    assert "already" in help_refused(table.carry_on().begin(), "2")


def test_help_cannot_be_helped():
    table = stacked(hand(PARTIAL), hand(FULL), hand(FULL)).draw().help("2")
    assert help_refused(table, "3") == "Help cannot be helped."


def test_help_waiting_for_an_investigator_passes_over_their_own_help():
    table = stacked(hand(PARTIAL), hand(FULL)).help("2", "1").do("accept").help("1", "2")
    assert table.score == 0
    assert table.do("accept").draw().score == 2


def test_nobody_helps_themselves():
    assert "themselves" in help_refused(alone(FULL).begin(), "1")


def test_someone_who_is_not_an_investigator_can_be_helped():
    table = alone(FULL).help("1").do("accept")
    assert (table.said("makes a difference"), table.investigator().next_check) == (True, "")


def test_the_skulls_of_help_and_of_the_check_below_are_counted_apart():
    table = stacked(hand([WOUND, WOUND, *FULL]), hand([WOUND, *FULL])).draw().help()
    assert not any(one.marked for one in table.view.investigators)


def test_cards_activated_inside_help_act_on_their_own_investigators_check():
    below = [power("Luck", Boost(1)), power("Dig", Draw(1)), power("Drop", Discard("Stop -2"))]
    above = [power("Grit", Boost(2)), power("Nudge", Ally((ChangeAspect("weird"),)))]
    table = stacked(hand([stop(-2), stop(), stop(2)], below), hand(PARTIAL, above)).draw().help()
    for one in below + above:
        table.activate(one.name)
    assert (table.score, table.view.check.aspect, len(table["check"])) == (2, "soul", 2)
    table.do("accept")
    assert (table.score, table.view.check.aspect) == (2 + 1 + 2, "weird")
    assert table["1/discard"] == table["2/discard"] == []
    assert (len(table.do("accept")["1/discard"]), len(table["2/discard"])) == (6, 4)


def test_a_check_started_inside_help_waits_for_both():
    table = stacked(hand(FULL), hand(FULL, [power("Rite", MakeCheck("weird"))])).draw().help()
    assert table.activate("Rite").do("accept").asked == ("accept", "1")
    assert table.do("accept").view.check.aspect == "weird"
