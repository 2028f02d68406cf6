import pytest

from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.core.errors import Refused
from dreadtable.games.pilgrim.cards import Choice, Coins, Wound
from dreadtable.games.pilgrim.state import Sheet
from support.pilgrim import encounter, numbers, pack, take_turn

LEVELS = [("poor-worm", 45, 22), ("damned-one", 60, 30), ("son-of-bane", 90, 45)]


def deck(game):
    return numbers(game, "paths") + numbers(game, "future")


@pytest.mark.parametrize("pool", [90, 120])
@pytest.mark.parametrize(("level", "cards", "_"), LEVELS)
def test_a_level_fixes_the_deck_and_the_surplus_is_boxed(pool, level, cards, _):
    game = PilgrimController.new(pack(pool), 1, level)
    assert (len(deck(game)), len(numbers(game, "box"))) == (cards, pool - cards)


@pytest.mark.parametrize(("level", "_", "walked"), LEVELS)
def test_a_level_is_survived_after_its_number_of_paths(level, _, walked):
    game = PilgrimController.new(pack(90), 1, level)
    for turn in range(1, walked + 1):
        assert game.view().progress == f"path {turn} of {walked}"
        take_turn(game)
    assert (game.state.outcome, len(game.walked())) == ("survived", walked)


def test_the_surplus_is_boxed_from_the_top_of_the_shuffled_deck():
    whole = deck(PilgrimController.new(pack(90), 5, "son-of-bane"))
    assert whole != sorted(whole)
    assert deck(PilgrimController.new(pack(90), 5, "damned-one")) == whole[30:]


def test_the_box_is_unseen():
    box = PilgrimController.new(pack(90), 1).view().box
    assert (box.count, box.cards) == (45, ())


@pytest.mark.parametrize("length", [1, 2, 7, 50])
def test_any_other_length_may_be_chosen(length):
    assert len(deck(PilgrimController.new(pack(50), 1, length=length))) == length


def test_a_level_longer_than_the_pool_is_refused():
    with pytest.raises(Refused, match="Damned One needs 60 cards, and there are only 45"):
        PilgrimController.new(pack(45), 1, "damned-one")


def test_each_copy_is_a_card_of_its_own():
    game = PilgrimController.new(pack(1, encounter(1, copies=5)), 1, length=5)
    assert len({*game.piles()["paths"], *game.piles()["future"]}) == 5


def test_the_sheet_starts_empty_whatever_happened_in_the_last_run():
    cards = pack(1, encounter(1, Choice("Suffer.", (Wound(2), Coins(3)))))
    first = PilgrimController.new(cards, 1, length=1)
    take_turn(first)
    second = PilgrimController.new(cards, 1, length=1, without=first.walked(), top_up=True)
    assert first.state.sheet == Sheet(wounds=2, coins=3)
    assert (second.state.sheet, second.view().past) == (Sheet(), ())


def test_a_new_pilgrimage_shuffles_every_card_back_in():
    one, other = (deck(PilgrimController.new(pack(45), seed)) for seed in (1, 2))
    assert one != other
    assert sorted(one) == sorted(other) == list(range(1, 46))


def test_paths_not_taken_leave_out_the_last_past_and_draw_on_all_other_cards():
    first = PilgrimController.new(pack(67), 1)
    while not first.state.outcome:
        take_turn(first)
    second = PilgrimController.new(pack(67), 2, without=first.walked())
    assert sorted(deck(second)) == sorted(numbers(first, "box"))


def test_too_few_paths_not_taken_is_said_with_both_ways_out():
    with pytest.raises(Refused, match=r"needs 45 cards, and only 43 .* Top up .* or play shorter"):
        PilgrimController.new(pack(45), 1, without=[encounter(1).identity, encounter(2).identity])


def test_topping_up_uses_every_fresh_card_and_only_as_many_walked_as_needed():
    walked = [encounter(number).identity for number in range(1, 11)]
    cards = deck(PilgrimController.new(pack(50), 1, without=walked, top_up=True))
    assert len(cards) == 45
    assert set(cards) >= set(range(11, 51))


def test_playing_shorter_needs_no_walked_card():
    game = PilgrimController.new(
        pack(45), 1, length=43, without=[encounter(1).identity, encounter(2).identity]
    )
    assert sorted(numbers(game, "box")) == [1, 2]


def test_paths_not_taken_tell_apart_two_packs_that_use_the_same_ids():
    one, other = (encounter(1, picture=picture) for picture in ("one", "other"))
    first = PilgrimController.new(pack(1, one), 1, length=1)
    take_turn(first)
    second = PilgrimController.new(pack(2, one, other), 1, length=1, without=first.walked())
    assert [path.picture for path in second.view().paths] == ["other"]
