import pytest

from dreadtable.core.errors import Refused
from dreadtable.games.pilgrim.cards import Catch, Choice, Cure, Heal, Manual, Wound
from dreadtable.games.pilgrim.state import Sheet
from dreadtable.views.table import Action
from support.pilgrim import GO_ON, after, correct, encounter, facing, pack, play, quill, stacked, walk


def unwritten_card(**sheet):
    game = stacked(pack(9, encounter(1, choices=())), **sheet)
    walk(game)
    return game


@pytest.mark.parametrize(
    ("name", "amount", "text", "sheet", "line"),
    [
        ("wounds", 2, "", {"wounds": 2}, "Took 2 wounds (2 of 5)"),
        ("eyes-lost", 2, "", {"eyes_lost": 2}, "Lost both eyes (none left)"),
        ("loaf", 2, "", {"things": ("loaf", "loaf")}, "Gained: Loaf × 2"),
        ("weapons", 1, " Bent  nail ", {"things": ("weapons:Bent nail",)}, "Gained: Bent nail"),
        ("diseases", 1, "POX", {"diseases": ("pox",)}, "Caught: Pox (1 of 3 diseases)"),
        ("companions", 1, "Fear", {"things": ("companions:Fear",)}, "New companion: Fear"),
        ("drops", 5, "Spite", {"drops": {"drops:Spite": 3}}, "Spite rises to 3 of 3"),
        ("owed", 5, "", {"curses": ("owed",) * 3}, "Cursed: Owed × 3 (3 of 3 curses)"),
    ],
)
def test_a_correction_changes_the_sheet_is_logged_and_can_be_undone(name, amount, text, sheet, line):
    game = stacked(pack(9))
    correct(game, name, amount, text)
    assert (game.state.sheet, quill(game)) == (Sheet(**sheet), [f"By hand. {line}"])
    assert (game.state.corrected, game.prompt.kind) == (True, "path")
    game.undo()
    assert (game.state.sheet, quill(game), game.state.corrected) == (Sheet(), [], False)


@pytest.mark.parametrize(
    ("name", "amount", "reason"),
    [
        ("coins", -1, "Coins cannot go any lower"),
        ("paid-dog", 1, "cannot go any higher"),
        ("coins", 0, "Change it by 1 to 999"),
        ("axe", 10**9, "Change it by 1 to 999"),
        ("diseases", 1, "Give the new entry a name"),
        ("diseases:", 1, "The sheet has no"),
        ("luck", 1, "The sheet has no “luck”"),
    ],
)
def test_a_correction_that_makes_no_sense_is_refused(name, amount, reason):
    game = stacked(pack(9), deeds=("paid-dog",))
    with pytest.raises(Refused, match=reason):
        correct(game, name, amount)
    assert not game.undo()


@pytest.mark.parametrize(
    ("where", "names", "cause"),
    [
        ("diseases", ["Gout", "Pox", "Mange"], "Diseases"),
        ("curses", ["Jinx"] * 3, "Curses"),
        ("drops", ["Spite", "spite", "SPITE"], "Spite"),
    ],
)
def test_hand_made_entries_count_toward_doom_and_are_tested_on_continue(where, names, cause):
    game = after()
    for name in names:
        correct(game, where, 1, name)
    assert game.state.outcome is None
    play(game, "continue")
    assert game.view().ending.cause == cause


def test_a_slip_of_the_pen_can_be_put_right_before_continue():
    game = after(wounds=4)
    correct(game, "wounds", 1)
    correct(game, "wounds", -1)
    play(game, "continue")
    assert game.prompt.kind == "path"


def test_a_hand_made_disease_adds_to_those_of_cards_and_can_be_cured():
    assert after(Catch("pox"), diseases=("diseases:Gout",) * 2).state.outcome == "doomed"
    assert after(Cure("any"), diseases=("diseases:Gout",)).state.sheet == Sheet()


def test_a_hand_made_thing_opens_a_choice_that_needs_its_category():
    game = facing(Choice("Fight.", needs=("weapons",)), GO_ON)
    correct(game, "weapons", 1, "Bent nail")
    assert [action.label for action in game.actions()] == ["Fight.", "Go on."]


def test_a_hand_made_drop_leaves_the_sheet_at_zero():
    game = after()
    before = game.view().sheet
    correct(game, "drops", 1, "Spite")
    correct(game, "drops:Spite", -1)
    assert game.view().sheet == before


def test_a_card_without_choices_is_marked_by_hand_which_is_no_correction():
    game = unwritten_card()
    assert game.prompt.kind == "manual"
    correct(game, "wounds", 1)
    play(game, "continue")
    assert (game.state.sheet.wounds, game.state.corrected, game.prompt.kind) == (1, False, "path")


def test_a_manual_step_is_tested_before_the_effects_that_follow_it():
    game = after(Manual("Take a wound for each tooth."), Heal(1))
    correct(game, "wounds", 5)
    play(game, "continue")
    assert game.state.outcome == "doomed"


def test_a_charm_is_offered_for_a_limit_reached_by_hand():
    game = after(things=("caul",))
    correct(game, "wounds", 5)
    for kind in ("continue", "rescue", "continue"):
        play(game, kind)
    assert (game.state.sheet.wounds, game.prompt.kind) == (4, "path")


def test_correcting_the_fatal_count_withdraws_a_doom_that_is_waiting():
    game = after(Wound(5), things=("caul",))
    correct(game, "wounds", -1)
    assert (game.prompt.kind, game.state.sheet.things) == ("continue", ("caul",))


def test_the_player_may_declare_the_doom_that_a_card_tells_of():
    game = unwritten_card()
    game.play(Action("declare-doom", "pilgrim", text="Eaten."))
    assert game.view().ending.paragraphs == ("Eaten.",)


def test_doom_is_declared_only_on_a_card_and_only_once():
    for game, reason in (
        (stacked(pack(9)), "Walk one first"),
        (after(Wound(5), things=("caul",)), "already"),
    ):
        with pytest.raises(Refused, match=reason):
            game.play(Action("declare-doom", "pilgrim"))
