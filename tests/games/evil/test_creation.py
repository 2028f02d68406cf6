from collections import Counter

import pytest

from dreadtable.controller.evil import evil_cards
from dreadtable.core.errors import Refused
from dreadtable.games.evil.cards import Question, Remove, StoryText
from support.evil import alone, card, hand, new_table, plain_cards, stacked, stop

BASES = ("Understanding", "Devotion", "Pleasure", "Rest", "Resolve")


def kinds(table, pile):
    return Counter(table.game.identify(copy)[1] for copy in table.game.piles()[pile])


def test_setup_shuffles_each_kind_into_a_pile_of_its_own():
    one, other = (new_table(evil_cards(), seed=seed) for seed in (1, 2))
    for kind in ("base", "role", "background", "trait", "ability", "injury", "shock", "bless", "evil"):
        assert set(kinds(one, f"{kind}-pile")) == {kind}
        assert one[f"{kind}-pile"] != other[f"{kind}-pile"]


def test_the_same_seed_gives_the_same_table():
    assert new_table(evil_cards()).carry_on().game.state == new_table(evil_cards()).carry_on().game.state


@pytest.mark.parametrize(("deck", "each"), [("standard", 2), ("quick", 1), (None, 2)])
def test_the_standard_deck_has_two_of_each_base_card_and_the_quick_deck_one(deck, each):
    assert Counter(new_table(deck=deck)["1/deck"]) == dict.fromkeys(BASES, each)


def test_four_standard_decks_use_every_base_card():
    table = new_table(investigators=4).carry_on()
    assert table["base-pile"] == []
    assert [kinds(table, f"{seat}/deck")["base"] for seat in "1234"] == [10] * 4


def test_five_investigators_use_the_quick_deck():
    table = new_table(evil_cards(), 5)
    assert len(table["1/deck"]) == 5
    assert len(table.carry_on().view.investigators) == 5


@pytest.mark.parametrize(
    ("size", "deck"), [(0, None), (6, "quick"), (5, "standard"), (2, "slow"), ("2", None)]
)
def test_other_tables_are_refused(size, deck):
    with pytest.raises(Refused, match=r"\.$"):
        new_table(investigators=size, deck=deck)


def test_a_pack_too_small_for_the_table_is_refused():
    with pytest.raises(Refused, match="1 more Role"):
        new_table(plain_cards(card("Only Role", "role")), 2)


def test_two_backgrounds_traits_and_roles_and_four_abilities_are_dealt():
    assert kinds(new_table(), "draft") == {"background": 2, "trait": 2, "role": 2, "ability": 4}


def test_one_of_each_is_kept_and_two_abilities():
    table = new_table().carry_on()
    owned = kinds(table, "1/deck") + kinds(table, "1/tableau")
    assert owned == {"base": 10, "background": 1, "trait": 1, "role": 1, "ability": 2}


def test_a_second_background_cannot_be_kept():
    table = new_table()
    second = table.offers("keep", "Some Background")[1]
    assert "Keep one Trait" in table.do("keep", "Some Background").refusal("keep", by="1", card=second.card)


def test_cards_not_kept_go_back_to_their_piles_which_are_shuffled():
    table = new_table(evil_cards())
    rest, spurned = table["background-pile"], table["draft"][1]
    table.do("keep")
    assert sorted(table["background-pile"]) == sorted([*rest, spurned])
    assert [name for name in table["background-pile"] if name != spurned] != rest


def test_added_removes_a_base_card_to_the_box_once():
    nurse = card("Nurse", "background", 1, copies=2, added=[Remove("Rest")], drawn=[StoryText("A bell.")])
    table = new_table(plain_cards(nurse)).carry_on()
    assert (table["box"], table["1/deck"].count("Rest")) == (["Rest"], 1)
    while not table.said("A bell."):
        table.rule("rule-draw", "1")
    assert table["box"] == ["Rest"]


def test_a_removal_with_no_such_card_left_does_nothing():
    greedy = [
        card(kind.title(), kind, 1, copies=2, added=[Remove("Rest")]) for kind in ("background", "trait")
    ]
    table = new_table(plain_cards(*greedy), deck="quick").carry_on()
    assert table["box"] == ["Rest"]
    assert table.said("no such card")


def asked_about_the_past():
    table = new_table(plain_cards(card("Nurse", "background", 1, copies=2, added=[Question("Who died?")])))
    while table.offers("keep"):
        table.do("keep")
    return table


def test_an_added_question_may_be_answered_at_once():
    table = asked_about_the_past().do("answer", text="My brother.")
    (question,) = table.investigator().questions
    assert (question.text, table.game.texts[question.slot]) == ("Who died?", "My brother.")


def test_an_added_question_may_wait_for_the_introductions():
    table = asked_about_the_past().carry_on()
    (question,) = table.investigator().questions
    assert (table.view.phase, question.text, table.game.texts[question.slot]) == ("story", "Who died?", "")


def test_drafting_does_not_set_off_drawn():
    nurse = card("Nurse", "background", 1, copies=2, drawn=[StoryText("A bell.")])
    assert not new_table(plain_cards(nurse)).carry_on().said("A bell.")


def test_the_role_and_abilities_without_values_form_the_tableau():
    assert new_table().carry_on()["1/tableau"] == ["Some Role", "Some Power", "Some Power"]


def test_a_kept_ability_with_values_goes_into_the_deck():
    table = new_table(plain_cards(card("Torch", "ability", 2, copies=9))).carry_on()
    assert (table["1/tableau"], table["1/deck"].count("Torch")) == (["Some Role"], 2)


def test_the_background_and_trait_are_shuffled_in_with_the_base_cards():
    places = {new_table(seed=seed).carry_on()["1/deck"].index("Some Trait") for seed in range(6)}
    assert len(places) > 2


@pytest.mark.parametrize(("typed", "name"), [("  Ada   Voss ", "Ada Voss"), ("", "Wren")])
def test_the_investigator_is_given_a_name_or_takes_one_from_their_role(typed, name):
    table = new_table(plain_cards(card("Scout", "role", copies=2, names=("Wren",))))
    while table.offers("keep"):
        table.do("keep")
    assert table.do("name", text=typed).investigator().name == name


def test_the_remaining_abilities_form_the_upgrade_pile_with_four_face_up():
    table = new_table(evil_cards(), 3).carry_on()
    assert (len(table.view.upgrades.cards), len(table["upgrade-pile"])) == (4, 43 - 6 - 4)


def test_no_move_is_made_before_everyone_is_created():
    table = new_table(investigators=2)
    while table.asked[1] == "1":
        table.play(table.game.actions()[0])
    assert {action.kind for action in table.game.actions()} == {"keep"}


def test_a_latecomer_drafts_abilities_from_the_upgrade_pile():
    table = new_table().carry_on()
    row, left = table.game.piles()["upgrade-row"], len(table["upgrade-pile"])
    assert len(table.rule("join")["upgrade-pile"]) == left - 4
    assert len(table.carry_on()["upgrade-pile"]) == left - 2
    assert (len(table["2/tableau"]), table.game.piles()["upgrade-row"]) == (3, row)


def test_a_latecomer_gets_fresh_base_copies_if_too_few_are_left():
    table = new_table(investigators=4).carry_on().rule("join")
    assert Counter(table["5/deck"]) == dict.fromkeys(BASES, 2)
    assert "at most" in table.carry_on().refusal("join")


def test_a_latecomer_makes_do_when_no_ability_is_left():
    assert alone(upgrade_pile=[]).rule("join").carry_on()["2/tableau"] == ["Some Role"]


def test_a_leavers_cards_go_to_the_box():
    table = stacked(hand(), hand([stop(1)], [card("Scout", "role")], [stop(2)])).rule("leave", "2")
    assert sorted(table["box"]) == ["Scout", "Stop +1", "Stop +2"]
    assert {action.actor for action in table.game.actions()} == {"1"}
    assert "last investigator" in table.refusal("leave", "1")


def test_nobody_joins_or_leaves_in_a_check_or_in_creation():
    for table in (stacked(hand([stop()]), hand()).begin(), new_table(investigators=2)):
        assert "latecomer" in table.refusal("join")
        assert "leaves" in table.refusal("leave", "2")
