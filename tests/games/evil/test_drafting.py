import pytest

from dreadtable.controller.evil import evil_cards
from dreadtable.controller.opening import open_game
from dreadtable.games.evil import cards
from dreadtable.views.table import Action
from support.evil import bundled, card, new_table, plain_cards


def make_one(table, seat="1"):
    return table.play(Action("make-one", seat, "Make one for me"))


def change_for(table, name):
    return table.view.draft_changes[table.find("draft", name)]


def test_a_drafted_card_changes_the_aspects_by_its_values_less_the_card_it_removes():
    table = new_table(plain_cards(card("Clerk", "background", 1, copies=2, added=[cards.Remove("Rest")])))
    assert change_for(table, "Clerk") == (2, 3, 1, -1, 0)
    assert change_for(table, "Some Power") == (0, 0, 0, 0, 0)
    assert table.do("keep", "Clerk").investigator().aspects == (2, 3, 1, -1, 0)


def test_a_removal_with_no_such_card_left_changes_nothing():
    both = [
        card(kind.title(), kind, copies=2, added=[cards.Remove("Rest")]) for kind in ("background", "trait")
    ]
    table = new_table(plain_cards(*both), deck="quick").do("keep", "Background")
    assert change_for(table, "Trait") == (0, 0, 0, 0, 0)


def test_a_removal_still_to_be_chosen_is_not_foreseen():
    table = new_table(plain_cards(card("Clerk", "background", copies=2, added=[cards.Remove("base")])))
    assert change_for(table, "Clerk") == (0, 0, 0, 0, 0)


@pytest.mark.parametrize("seed", range(12))
def test_what_the_draft_foretells_is_what_the_investigator_gets(seed):
    table = new_table(evil_cards(), deck="quick" if seed % 2 else None, seed=seed)
    while table.asked == ("draft", "1"):
        view, keep = table.view, table.offers("keep")[-1]
        assert set(view.draft_changes) == set(table.game.piles()["draft"])
        foretold = tuple(
            map(sum, zip(table.investigator().aspects, view.draft_changes[keep.card], strict=True))
        )
        harmed = table.play(keep).investigator().skulls
        assert harmed or table.investigator().aspects == foretold
    one = table.carry_on().investigator()
    assert one.skulls or one.aspects == foretold
    assert table.view.draft_changes == {}


@pytest.mark.parametrize("answered", range(8))
def test_make_one_finishes_that_investigator_from_any_prompt_in_one_undo_step(answered):
    table = new_table(evil_cards(), 2)
    for _ in range(answered):
        table.play(table.game.actions()[0])
    before = table.game.state
    assert not table.offers("make-one")
    one = make_one(table).investigator()
    assert one.named and one.name in bundled(one.role).names
    assert table.asked == ("draft", "2") and not table.investigator("2").tableau.cards
    assert table.game.undo() and table.game.state == before


def test_make_one_leaves_its_questions_for_the_introductions(tmp_path):
    table = make_one(new_table(evil_cards()))
    assert len(table.investigator().questions) >= 3 and not table.said("answers aloud")
    assert (table.game.texts, table.view.phase) == ({}, "story")
    table.game.save(tmp_path / "made.dread")
    assert open_game(tmp_path / "made.dread").view() == table.view


def test_make_one_keeps_sound_cards():
    dealt = [
        card("Able", "background", 1),
        card("Feeble", "background", -1),
        card("Cursed", "ability", 2, added=[cards.Harm("shock")]),
        card("Torch", "ability", 2),
        card("Rope", "ability", 1),
        card("Luck", "ability"),
    ]
    table = make_one(new_table(plain_cards(*dealt)))
    assert {*table["1/deck"], *table["1/tableau"]} & {one.name for one in dealt} == {"Able", "Torch", "Luck"}


def test_make_one_serves_a_latecomer():
    table = make_one(make_one(new_table(evil_cards())).rule("join"), "2")
    assert table.asked is None and table.investigator("2").named


def test_make_one_is_only_for_the_investigator_being_made():
    table = new_table(investigators=2)
    assert "not being made" in table.refusal("make-one", by="2")
    assert "not being made" in table.carry_on().refusal("make-one", by="1")
