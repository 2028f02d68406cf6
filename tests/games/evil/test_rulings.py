import pytest

from dreadtable.games.evil.cards import (
    Anyone,
    Boost,
    ChangeAspect,
    Choose,
    Look,
    MakeCheck,
    Manual,
    Move,
    Option,
    Question,
    StoryText,
)
from support.evil import (
    FAILURE,
    FULL,
    PARTIAL,
    WOUND,
    alone,
    card,
    hand,
    new_table,
    power,
    stacked,
    stop,
    trait,
)

A, B, C = map(trait, "ABC")


def test_harm_by_the_gms_hand_brings_no_upgrade_and_is_logged():
    table = alone().rule("rule-harm", "1", origin="shock-pile")
    assert (table["1/discard"], table.asked) == (["Some Shock"], None)
    assert table.game.journal[0].tone == "ruling"


def test_the_gm_grants_a_bless_onto_the_deck():
    assert alone([A]).rule("rule-bless", "1")["1/deck"] == ["Some Bless", "A"]


def test_the_gm_changes_the_score():
    assert alone(PARTIAL).draw().rule("rule-score", amount=-1).do("accept").asked == ("harm", "gm")


def test_the_gm_sets_and_lifts_the_mark():
    assert alone().rule("rule-mark", "1").investigator().marked
    table = alone([WOUND] * 3 + FULL).begin().do("draw").do("draw").do("draw").rule("rule-mark", "1")
    assert not table.do("draw-all").investigator().marked


def test_a_card_moved_into_a_check_counts_with_its_skull():
    cursed = card("Cursed", "shock", -1, skull=True)
    table = alone([WOUND, WOUND, *FULL], discard=[cursed]).draw()
    table.rule("rule-move", origin="1/discard", target="check")
    assert (table.score, table.investigator().marked) == (1, True)


def test_moving_a_stop_out_of_a_check_draws_on():
    assert alone(FULL * 2).draw().rule("rule-move", origin="check", target="box").asked == ("draw", "1")


def test_a_card_moved_between_decks_is_not_named():
    table = stacked(hand([trait("Secret")]), hand([A]))
    table.rule("rule-move", "bottom", origin="1/deck", target="2/deck")
    assert (table["2/deck"], table.said("Secret")) == (["A", "Secret"], False)


def test_a_card_returned_to_its_pile_is_not_the_next_one_dealt():
    table = alone(discard=[WOUND], upgrade_row=map(power, "ABCD"), upgrade_pile=[power("E")])
    table.rule("rule-move", origin="1/discard", target="supply")
    table.rule("rule-move", origin="upgrade-row", target="supply")
    assert (table["injury-pile"][-1], table["upgrade-row"]) == ("Wound", list("BCDE"))


def test_an_ability_returned_refills_a_short_upgrade_row():
    table = alone(tableau=[power("A")], upgrade_row=[], upgrade_pile=[])
    assert table.rule("rule-move", origin="1/tableau", target="supply")["upgrade-row"] == ["A"]


def test_the_gm_shuffles_a_deck():
    order = alone(map(trait, "ABCDEFGH")).rule("rule-shuffle", target="1/deck")["1/deck"]
    assert sorted(order) == list("ABCDEFGH") != order


def test_a_check_called_off_puts_its_cards_away_and_harms_nobody():
    table = alone(FAILURE, [power("Luck", Boost(-1))]).draw().activate("Luck").rule("rule-skip")
    assert (table.asked, sorted(table["1/discard"])) == (None, ["Luck", "Stop +0", "Stop -1"])


def test_calling_off_help_returns_to_the_check_below():
    table = stacked(hand(PARTIAL), hand(FULL)).draw().help().rule("rule-skip")
    assert (table.asked, table["check"]) == (("accept", "1"), ["Stop +0"] * 2)


def test_skipping_a_look_puts_the_cards_back_in_order():
    table = alone([A, B, C], [power("Peek", Look(2))]).activate("Peek")
    assert table.rule("rule-skip")["1/deck"] == list("ABC")


@pytest.mark.parametrize("kind", ["rule-draw", "rule-bless"])
def test_the_top_of_a_deck_is_left_alone_while_it_is_looked_at(kind):
    assert "looking" in alone([A, B], [power("Peek", Look(1))]).activate("Peek").refusal(kind, "1")


def test_a_second_look_does_not_take_the_first_lookers_cards():
    table = stacked(hand([A, B], [power("Peek", Look(2))]), hand([trait("Torch", Look(1)), C]))
    table.activate("Peek").rule("rule-draw", "2").carry_on()
    assert (table["1/deck"], table["2/deck"]) == (["A", "B"], ["C"])


@pytest.mark.parametrize(
    ("kind", "fields", "reason"),
    [
        ("rule-harm", {"option": "9", "origin": "shock-pile"}, "no such investigator"),
        ("rule-harm", {"option": "1", "origin": "bless-pile"}, "Injury or a Shock"),
        ("rule-move", {"origin": "1/discard", "target": "box"}, "no card there"),
        ("rule-move", {"card": "nothing#1", "target": "box"}, "no card there"),
        ("rule-move", {"origin": "basic-moves", "target": "box"}, "Basic Moves stay"),
        ("rule-move", {"origin": "1/deck", "target": "9/deck"}, "cannot be put"),
        ("rule-move", {"origin": "1/deck", "target": "1/spent"}, "cannot be put"),
        ("rule-move", {"origin": "1/deck", "target": "check"}, "no check"),
        ("rule-move", {"origin": "1/deck", "target": "shock-pile"}, "pile of their own"),
        ("rule-move", {"origin": "1/deck", "target": "upgrade-row"}, "Only an Ability"),
        ("rule-shuffle", {"target": "evil-pile"}, "no such pile"),
        ("rule-score", {"amount": 1}, "no check"),
        ("rule-skip", {}, "Nothing is waiting"),
        ("end", {"option": "draw"}, "victory"),
        ("dance", {}, "cannot be done"),
    ],
)
def test_a_ruling_that_makes_no_sense_is_refused_with_its_reason(kind, fields, reason):
    assert reason in alone([A]).refusal(kind, **fields)


def test_a_score_is_not_changed_by_nothing():
    assert "how much" in alone(FULL).draw().refusal("rule-score")


def test_creation_is_not_skipped():
    assert "needs their cards" in new_table().refusal("rule-skip")


def inside_a_check(effect):
    mine = hand([*FAILURE, A, B, *FULL], [power("It", effect), power("Rite", MakeCheck("soul"))], [A, B])
    return stacked(mine, hand(FULL * 2)).draw().activate("Rite").activate("It")


def failing():
    return stacked(hand([*FAILURE, A]), hand(FULL)).check()


def naming():
    table = new_table(investigators=2)
    while table.offers("keep"):
        table.do("keep")
    return table


PROMPTS = {
    "draft": lambda: new_table(investigators=2),
    "name": naming,
    "draw": lambda: stacked(hand([stop(), *FULL]), hand(FULL)).begin().do("draw"),
    "accept": lambda: inside_a_check(StoryText("A bell.")).help(),
    "harm": failing,
    "upgrade": lambda: failing().do("harm"),
    "answer": lambda: inside_a_check(Question("Why?")),
    "manual": lambda: inside_a_check(Manual("Swap seats.")),
    "aspect": lambda: inside_a_check(ChangeAspect("any")),
    "choose": lambda: inside_a_check(Choose((Option("Yes"), Option("No")))),
    "choose-card": lambda: inside_a_check(Move("any", "top")),
    "target": lambda: inside_a_check(Anyone((Boost(1),))),
    "look": lambda: inside_a_check(Look(2, "sift")),
}


@pytest.mark.parametrize("prompt", PROMPTS)
def test_rulings_in_the_middle_of_a_prompt_leave_it_waiting(prompt):
    table = PROMPTS[prompt]()
    asked = table.asked
    table.rule("rule-harm", "1", origin="injury-pile").rule("rule-bless", "2").rule("rule-draw", "2")
    table.rule("rule-shuffle", target="1/deck").rule("rule-move", origin="shock-pile", target="2/deck")
    assert table.asked == asked and asked[0] == prompt
    assert table.carry_on().view.phase == "story"


@pytest.mark.parametrize("prompt", [prompt for prompt in PROMPTS if prompt not in ("draft", "name")])
def test_any_prompt_of_the_story_can_be_skipped(prompt):
    table = PROMPTS[prompt]()
    asked = table.asked
    assert table.rule("rule-skip").asked != asked
    assert table.carry_on().view.check is None


@pytest.mark.parametrize("prompt", PROMPTS)
def test_the_story_can_end_in_the_middle_of_any_prompt(prompt):
    table = PROMPTS[prompt]().rule("end", "defeat")
    assert table.asked == ("epilogue", "1")
    for pile in ("check", "check-below", "look", "draft", "1/active", "1/spent", "2/spent"):
        assert table[pile] == []
    assert (len(table.carry_on().view.epilogues), table.game.actions()) == (2, [])


@pytest.mark.parametrize("prompt", PROMPTS)
def test_an_answer_undone_and_given_again_turns_out_the_same(prompt):
    table = PROMPTS[prompt]()
    before, answer = table.game.state, table.game.actions()[0]
    after = table.play(answer).game.state
    assert table.game.undo() and table.game.state == before
    assert table.play(answer).game.state == after


def test_a_choice_follows_the_cards_as_the_gm_moves_them():
    table = inside_a_check(Move("any", "top"))
    table.rule("rule-move", card=table.find("1/discard", "A"), target="box")
    assert (table.asked, table["1/deck"][0]) == (("accept", "1"), "B")


@pytest.mark.parametrize("kind", ["twist", "end"])
def test_only_the_gm_declares_the_twist_or_the_end(kind):
    assert "Only the Game Master" in alone().refusal(kind, "victory", by="1")


def test_the_twist_comes_once_and_play_goes_on():
    table = alone(FULL).rule("twist").check()
    assert (table.view.twist, table.view.outcome) == (True, None)
    assert "already" in table.refusal("twist")


def test_the_story_does_not_end_by_itself_even_with_everyone_marked():
    table = alone([WOUND] * 3 + FAILURE).check().carry_on()
    assert (table.investigator().marked, table.view.outcome) == (True, None)


@pytest.mark.parametrize(
    ("word", "outcome"), [("victory", "victory"), ("hollow", "victory"), ("defeat", "defeat")]
)
def test_a_victory_without_the_weakness_is_recorded_as_hollow(word, outcome):
    view = alone().rule("end", word).view
    assert (view.outcome, "hollow" in view.verdict) == (outcome, word == "hollow")


def test_play_stops_at_the_end():
    table = alone(FULL, [power("Luck", Boost(1))]).rule("end", "victory")
    assert [action.kind for action in table.game.actions()] == ["epilogue"]
    assert "over" in table.refusal("move", by="1", card=table.view.moves[0].card.id)
    assert "already" in table.refusal("end", "defeat")


def test_everyone_marked_meets_their_end_and_then_all_give_an_epilogue():
    table = stacked(hand(), hand()).rule("rule-mark", "2").rule("end", "victory")
    assert "meets their end" in table.refusal("rule-skip")
    table.do("death", by="2").do("epilogue", by="1", text="Moves inland.").do("epilogue", by="2")
    assert [one.dead for one in table.view.investigators] == [False, True]
    assert table.view.epilogues[0].endswith("Moves inland.") and "(dead)" in table.view.epilogues[1]
