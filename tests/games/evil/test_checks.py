import pytest

from dreadtable.games.evil.cards import Bless, Boost, Draw, Harm, MakeCheck, Question, Remove, StoryText
from support.evil import (
    FAILURE,
    FRIGHT,
    FULL,
    PARTIAL,
    WOUND,
    alone,
    bundled,
    card,
    hand,
    power,
    stacked,
    stop,
    trait,
)

LUCK = power("Luck", Boost(2))
CHARM = card("Charm", "bless", drawn=[Boost(3)])


@pytest.mark.parametrize(
    ("move", "aspect", "score"),
    [
        ("Puzzle Things Out", "reason", 2),
        ("Deal With the Unknown", "weird", 3),
        ("Read A Person", "passion", 0),
        ("Act Under Pressure", "soul", -3),
        ("Take Control", "might", -2),
    ],
)
def test_each_basic_move_adds_up_its_own_aspect(move, aspect, score):
    check = alone([bundled("Understanding"), bundled("Devotion")]).draw(move=move).view.check
    assert (check.aspect, check.score) == (aspect, score)


def test_all_six_basic_moves_are_open_to_everyone_in_no_turn_order_and_never_discarded():
    table = stacked(hand(FULL), hand(FULL)).check("2").check("2")
    for seat in "12":
        assert len(table.offers("move", by=seat) + table.offers("help", by=seat)) == 6
    assert len(table["basic-moves"]) == 12


def test_cards_are_drawn_from_the_top_until_two_stops_show():
    table = alone([trait("A", value=1), stop(1), trait("B", value=2), stop(-2), trait("C")]).draw()
    assert [one.face.name for one in table.view.check.cards] == ["A", "Stop +1", "B", "Stop -2"]
    assert (table.score, table["1/deck"]) == (2, ["C"])


def test_drawing_cannot_stop_early_or_go_past_the_second_stop():
    table = alone([stop(), stop(), stop()]).begin().do("draw")
    assert "two Stops" in table.refusal("accept", by="1")
    assert "drawing is done" in table.do("draw").refusal("draw", by="1")


@pytest.mark.parametrize("kind", ["draw", "draw-all", "accept"])
def test_only_the_checker_draws_and_accepts(kind):
    assert "Investigator 1’s" in stacked(hand(FULL), hand(FULL)).draw().refusal(kind, by="2")


def test_no_other_move_is_made_during_a_check():
    table = stacked(hand(FULL), hand(FULL)).begin()
    assert "must end" in table.refusal("move", by="2", card=table.view.moves[0].card.id)


@pytest.mark.parametrize(
    ("total", "tier"), [(-2, "failure"), (-1, "failure"), (0, "partial"), (1, "partial"), (2, "full")]
)
def test_two_is_a_full_success_and_minus_one_a_failure(total, tier):
    table = alone([stop(total), stop()]).draw()
    assert table.view.check.tier == tier
    assert (table.do("accept").asked == ("harm", "gm")) == (tier == "failure")


@pytest.mark.parametrize(("deck", "picks"), [(FULL, 3), (PARTIAL, 1)])
def test_the_level_of_success_sets_how_many_questions_are_asked(deck, picks):
    table = alone(deck).check(move="Read A Person")
    for _ in range(picks):
        question = table.offers("pick")[0].option
        assert not table.do("pick", question).offers("pick", question)
    assert not table.offers("pick")


def test_picks_outlast_an_activation_but_not_the_next_move():
    table = stacked(hand(FULL), hand(FULL, [LUCK])).check().activate("Luck")
    assert table.view.earned.left == 2
    assert table.begin("2").view.earned is None


def test_the_drawn_cards_go_to_the_discard_at_the_end():
    table = alone([stop(1), trait("A"), stop(2)]).draw()
    assert table["1/discard"] == []
    assert (table.do("accept")["1/discard"], table["check"]) == (["Stop +2", "A", "Stop +1"], [])


@pytest.mark.parametrize("kind", ["role", "ability"])
def test_a_drawn_role_or_power_goes_to_the_tableau_and_is_not_discarded(kind):
    table = alone([card("Knack", kind), *FULL]).begin().do("draw")
    assert table["1/tableau"] == ["Knack"]
    assert table.carry_on()["1/tableau"] == ["Knack"]


def test_a_power_just_drawn_can_be_used_in_that_check():
    assert alone([LUCK, *PARTIAL]).draw().activate("Luck").score == 2


def test_drawn_gear_counts_and_is_discarded():
    table = alone([card("Torch", "ability", 2), *PARTIAL]).draw()
    assert table.score == 2
    assert "Torch" in table.do("accept")["1/discard"]


def test_drawn_is_followed_before_the_next_card():
    table = alone([trait("Nosy", Question("Why?")), *FULL]).draw()
    assert (table.asked, table["check"]) == (("answer", "1"), ["Nosy"])
    assert table.do("answer").asked == ("accept", "1")


def test_an_empty_deck_is_made_again_from_the_discard_without_the_drawn_cards():
    table = alone([stop(1)], discard=[stop(2), stop(2)]).draw()
    assert (table["check"], table["1/deck"], table["1/discard"]) == (["Stop +2", "Stop +1"], ["Stop +2"], [])


def test_the_discard_is_shuffled_when_it_becomes_the_deck():
    names = list("ABCDEFGH")
    table = alone(discard=map(trait, names)).draw()
    assert sorted(table["check"]) == names
    assert table["check"] not in (names, names[::-1])


def test_the_discard_is_not_shuffled_in_until_a_card_is_needed():
    table = alone(FULL, discard=[stop()]).check()
    assert (table["1/deck"], len(table["1/discard"])) == ([], 3)


@pytest.mark.parametrize(("deck", "score"), [([stop(2)], 2), ([], 0)])
def test_with_deck_and_discard_empty_the_check_ends_with_what_it_has(deck, score):
    table = alone(deck).begin()
    if deck:
        table.do("draw-all")
    assert (table.asked, table.score) == (("accept", "1"), score)


def test_three_skulls_mark_for_death_and_the_check_finishes_as_usual():
    table = alone([WOUND, FRIGHT, WOUND, *FULL]).begin().do("draw").do("draw")
    assert not table.investigator().marked
    assert table.do("draw").investigator().marked
    assert table.do("draw-all").do("accept").view.result.startswith("Full success")


def test_skulls_of_different_checks_do_not_add_up():
    assert not alone([WOUND, WOUND, *FULL] * 2).check().check().investigator().marked


def test_the_mark_is_permanent_and_the_investigator_plays_on():
    table = alone([WOUND] * 3 + FULL * 2, [bundled("Live Bait")]).draw().activate("Live Bait")
    one = table.do("choose", "Wound").do("choose", "Wound").do("accept").check().investigator()
    assert (one.marked, one.dead, one.checks) == (True, False, 2)


def test_a_draw_outside_a_check_sets_off_drawn_but_its_skulls_do_not_count():
    table = alone([WOUND] * 3 + [trait("Omen", StoryText("A bell."))], [power("Dig", Draw(4))]).activate(
        "Dig"
    )
    assert table.said("A bell.")
    assert (table.investigator().marked, len(table["1/discard"])) == (False, 5)


@pytest.mark.parametrize("harm", ["injury", "shock"])
def test_a_failure_discards_the_drawn_cards_then_the_harm_the_gm_chooses_then_an_upgrade(harm):
    table = alone(FAILURE, upgrade_row=[LUCK]).check().do("harm", harm, "gm").do("upgrade", "Luck", "1")
    assert table["1/discard"] == ["Luck", f"Some {harm.title()}", "Stop +0", "Stop -1"]
    assert (table["1/tableau"], table.asked) == ([], None)


def test_harm_and_upgrade_are_both_compulsory():
    table = alone(FAILURE, [LUCK]).check()
    assert [action.kind for action in table.game.actions()] == ["harm"] * 2
    assert [action.kind for action in table.do("harm").game.actions()] == ["upgrade"] * 4


def test_a_taken_upgrade_is_replaced_from_the_pile():
    table = alone(FAILURE, upgrade_row=map(power, "ABCD"), upgrade_pile=map(power, "EF"))
    table.check().do("harm").do("upgrade", "B")
    assert (sorted(table["upgrade-row"]), table["upgrade-pile"]) == (list("ACDE"), ["F"])


def test_gaining_an_upgrade_or_harm_sets_off_added_but_not_drawn():
    vow = card("Vow", "ability", 1, added=[Remove("Junk")], drawn=[StoryText("A bell.")])
    cut = card("Cut", "injury", added=[StoryText("It stings.")], drawn=[StoryText("A bell.")])
    table = alone([*FAILURE, trait("Junk")], upgrade_row=[vow], injury_pile=[cut]).check().carry_on()
    assert (table["box"], table.said("It stings."), table.said("A bell.")) == (["Junk"], True, False)


def test_harm_as_a_cost_brings_no_upgrade():
    table = alone(tableau=[power("Pact", Harm("shock"))]).activate("Pact")
    assert (table.asked, table["1/discard"]) == (None, ["Pact", "Some Shock"])


def test_when_one_harm_pile_is_empty_the_other_serves():
    table = alone(FAILURE, [power("Pact", Harm("injury"))], injury_pile=[]).activate("Pact").check()
    assert (table["1/discard"].count("Some Shock"), table.asked) == (2, ("upgrade", "1"))


def test_with_both_harm_piles_empty_harm_is_only_told():
    table = alone(FAILURE, injury_pile=[], shock_pile=[]).check()
    assert (table.said("only told"), table.asked) == (True, ("upgrade", "1"))


def test_the_upgrade_row_shrinks_to_nothing():
    table = alone(FAILURE * 2, upgrade_row=[LUCK], upgrade_pile=[]).check().carry_on()
    assert table["upgrade-row"] == []
    assert table.check().do("harm").asked is None


@pytest.mark.parametrize("draws", [None, 0, 1, 2])
def test_anyone_may_activate_between_checks_between_draws_or_before_accepting(draws):
    table = stacked(hand(FULL), hand(tableau=[power("Shout", StoryText("Run!"))]))
    if draws is not None:
        table.begin()
        for _ in range(draws):
            table.do("draw")
    asked = table.asked
    assert (table.activate("Shout").said("Run!"), table.asked) == (True, asked)


def test_only_cards_in_your_own_tableau_are_activated():
    table = stacked(hand(tableau=[LUCK], discard=[power("Used")]), hand())
    assert table.refusal("activate", by="2", card=table.find("1/tableau", "Luck"))
    assert table.refusal("activate", by="1", card=table.find("1/discard", "Used"))


def test_an_activated_card_is_discarded_after_it_has_resolved():
    table = alone(tableau=[power("Pry", Question("Why?"))]).activate("Pry")
    assert (table["1/tableau"], table["1/discard"]) == ([], [])
    assert table.do("answer")["1/discard"] == ["Pry"]


def test_a_card_activated_in_a_check_cannot_be_drawn_again_in_it():
    table = alone([stop()], [LUCK], [stop()]).begin().activate("Luck").do("draw-all")
    assert (table["1/tableau"], table["1/deck"], table["1/discard"]) == ([], [], [])
    assert "Luck" in table.do("accept")["1/discard"]


def test_checks_started_meanwhile_wait_their_turn_in_order():
    first, second = (
        power("First", MakeCheck("weird"), StoryText("Later.")),
        power("Second", MakeCheck("soul")),
    )
    table = stacked(hand(FAILURE + FULL, [second]), hand(FULL, [first])).draw()
    table.activate("First").activate("Second")
    assert (table.view.check.aspect, table.said("Later.")) == ("might", False)
    table.do("accept").do("harm").do("upgrade")
    assert (table.view.check.seat, table.view.check.aspect) == ("2", "weird")
    table.do("draw-all").do("accept")
    assert (table.view.check.aspect, table.said("Later."), table["2/discard"][0]) == ("soul", True, "First")
    assert table.carry_on()["1/discard"][0] == "Second"


def test_a_bless_goes_on_top_works_once_and_returns_to_its_pile_when_the_check_ends():
    table = alone(PARTIAL, [power("Pray", Bless())], bless_pile=[CHARM]).activate("Pray")
    assert table["1/deck"][0] == "Charm"
    assert (table.draw().score, table["bless-pile"]) == (3, [])
    assert (table.do("accept")["bless-pile"], table.draw().score) == (["Charm"], 0)


def test_a_bless_drawn_outside_a_check_works_and_returns():
    table = alone([CHARM], bless_pile=[]).rule("rule-draw", "1")
    assert (table["bless-pile"], table.investigator().next_check) == (["Charm"], "+3")


def test_a_bless_discarded_undrawn_is_still_to_come():
    table = alone([bundled("Unopened Post"), CHARM, *FULL], bless_pile=[]).check()
    assert "Charm" in table["1/discard"]


def test_with_no_bless_left_none_is_granted():
    table = alone(tableau=[power("Pray", Bless())], bless_pile=[]).activate("Pray")
    assert table["1/deck"] == []
    assert "No Bless" in table.refusal("rule-bless", "1")


def test_the_view_points_to_whoever_has_waited_longest():
    table = stacked(hand(FULL), hand(FULL))
    assert [one.longest_wait for one in table.view.investigators] == [False, False]
    assert [one.longest_wait for one in table.check("2").check("1").view.investigators] == [False, True]


@pytest.mark.parametrize(
    ("name", "origin", "reason"),
    [
        (None, "1/deck", "drawn for a check"),
        ("Stop +0", "1/discard", "when the deck runs out"),
        ("Luck", "1/tableau", "middle of the table"),
        ("Some Power", "upgrade-row", "failing a check"),
        (None, "injury-pile", "Harm comes"),
    ],
)
def test_a_card_dropped_in_the_wrong_place_is_told_why(name, origin, reason):
    table = alone(FULL, [LUCK], [stop()])
    assert reason in table.game.why_not(name and table.find(origin, name), origin, "box", "1")
