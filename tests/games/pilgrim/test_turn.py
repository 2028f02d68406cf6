from itertools import permutations

import pytest

from dreadtable.core.errors import Refused
from dreadtable.games.pilgrim.cards import Choice, Coins, Detour, Doom, Ending, Finale, Skip, Tell, Wound
from dreadtable.views.table import Action
from support.pilgrim import (
    GO_ON,
    after,
    encounter,
    facing,
    numbers,
    offered,
    pack,
    place,
    play,
    stacked,
    take_turn,
    walk,
)

FATES = {"walk": 0, "reject": 1, "put-off": 2}


def test_a_turn_draws_the_top_three_cards_picture_up():
    game = stacked(pack(9))
    assert [(path.seen, path.face) for path in game.view().paths] == [
        (f"Picture {n}", None) for n in (1, 2, 3)
    ]
    assert numbers(game, "future") == [4, 5, 6, 7, 8, 9]


def test_any_path_may_be_given_any_fate():
    game = stacked(pack(9))
    assert {(action.kind, action.card) for action in game.actions()} == {
        (fate, path.id) for fate in FATES for path in game.view().paths
    }


@pytest.mark.parametrize(("first", "second"), list(permutations(FATES, 2)))
def test_any_two_placements_settle_the_third_and_only_then_is_the_card_turned(first, second):
    game = stacked(pack(9))
    place(game, first, FATES[first])
    view = game.view()
    assert (view.present, [path.face for path in view.paths]) == (None, [None] * 3)
    assert view.progress == "path 1 of 4"
    place(game, second, FATES[second])
    assert game.view().present.title == "Title <1>"
    assert numbers(game, "box") == [2]
    assert numbers(game, "future") == [4, 5, 6, 7, 8, 9, 3]


@pytest.mark.parametrize(
    ("fate", "position", "reason"),
    [("reject", 1, "already rejected a path"), ("walk", 0, "has its fate already")],
)
def test_each_fate_and_each_path_is_used_once(fate, position, reason):
    game = stacked(pack(9))
    place(game, "reject", 0)
    before = game.state
    with pytest.raises(Refused, match=reason):
        game.play(Action(fate, "pilgrim", card=game.view().paths[position].id))
    assert game.state == before


def test_only_a_dealt_card_can_be_walked():
    game = stacked(pack(9))
    with pytest.raises(Refused, match="not one of this turn’s paths"):
        game.play(Action("walk", "pilgrim", card=game.piles()["future"][0]))


def test_the_same_card_may_be_put_off_again():
    game = stacked(pack(12))
    for _ in range(4):
        place(game, "put-off", 0)
        for kind in ("walk", "choose", "continue"):
            play(game, kind)
    assert numbers(game, "paths")[0] == 1
    place(game, "put-off", 0)
    assert numbers(game, "future")[-1] == 1


def test_a_card_must_be_finished_before_the_next_turn():
    game = facing(GO_ON)
    with pytest.raises(Refused, match="What do you do"):
        game.play(Action("continue", "pilgrim", card=game.view().present.card.id))


def test_your_past_keeps_each_card_in_order_with_its_text_choice_and_outcome():
    taken = Choice("Jump.", (Tell("You fall."), Wound(1)))
    game = stacked(pack(9, encounter(1, taken, Choice("Stay.", (Tell("You stay."),)))))
    take_turn(game)
    take_turn(game)
    first, second = game.view().past
    assert (first.title, second.title) == ("Title <1>", "Title <4>")
    assert first.card.face.passages[0].text == "Scene <1>"
    assert [(line.tone, line.text) for line in first.lines] == [
        ("story", "Scene <1>"),
        ("choice", "Jump."),
        ("story", "You fall."),
        ("quill", "Took 1 wound (1 of 5)"),
    ]
    assert [line.text for line in second.lines] == ["Scene <4>", "Choice <4>", "Outcome <4>"]


def test_your_past_cannot_be_reordered():
    game = stacked(pack(9))
    take_turn(game)
    assert "in order" in game.why_not(game.piles()["past"][0], "past", "walk", "pilgrim")


@pytest.mark.parametrize("left", [1, 2, 3])
def test_with_three_or_fewer_cards_one_is_walked_and_the_rest_are_boxed(left):
    game = stacked(pack(left))
    assert game.view().last_turn
    assert [action.kind for action in game.actions()] == ["walk"] * left
    place(game, "walk", left - 1)
    assert (numbers(game, "present"), numbers(game, "future")) == ([left], [])
    assert sorted(numbers(game, "box")) == list(range(1, left))


def test_nothing_is_put_off_on_the_last_turn():
    game = stacked(pack(3))
    with pytest.raises(Refused, match="last turn"):
        game.play(Action("put-off", "pilgrim", card=game.view().paths[0].id))


def test_four_cards_are_an_ordinary_turn_and_then_the_last():
    game = stacked(pack(4))
    assert offered(game, "put-off")
    take_turn(game)
    assert (numbers(game, "paths"), game.view().last_turn) == ([4, 3], True)


@pytest.mark.parametrize("effect", [Doom("So near."), Wound(5)])
def test_the_last_card_must_be_survived(effect):
    assert after(effect, size=3).state.outcome == "doomed"


def test_an_empty_deck_is_a_win_once_the_card_is_done():
    game = after(Skip(99))
    assert game.state.outcome is None
    play(game, "continue")
    assert (game.state.outcome, game.prompt, game.actions()) == ("survived", None, [])


def test_a_detour_on_the_last_card_lengthens_the_road():
    game = after(Detour(2), size=3)
    play(game, "continue")
    assert (game.state.outcome, sorted(numbers(game, "paths"))) == (None, [2, 3])


def test_the_ending_is_the_last_card_the_first_ending_that_holds_and_every_afterword_that_does():
    endings = (Finale("Whole.", "Hale", ("9 coins",)), Finale("Rich.", "Rich", ("coins",)), Finale("Plain."))
    words = (Ending("A purse.", when=("coins",)), Ending("A dog.", when=("dog",)), Ending("Always."))
    game = stacked(pack(1, encounter(1, Choice("Take.", (Coins(2),))), endings=endings, afterwords=words))
    take_turn(game)
    ending = game.view().ending
    assert (ending.survived, ending.title) == (True, "Rich")
    assert ending.paragraphs == ("Last <1>", "Rich.", "A purse.", "Always.")
    assert tuple(line.text for line in game.journal[-4:]) == ending.paragraphs


def test_a_pack_without_endings_still_ends():
    game = stacked(pack(1, encounter(1, last="")))
    take_turn(game)
    assert game.view().ending.paragraphs == ("The road ends, and you are still on it.",)


def test_undoing_a_turned_card_is_marked_but_undoing_a_placement_is_not():
    game = stacked(pack(9))
    place(game, "reject", 1)
    game.undo()
    assert not game.undid_a_reveal
    walk(game)
    game.undo()
    assert game.undid_a_reveal
