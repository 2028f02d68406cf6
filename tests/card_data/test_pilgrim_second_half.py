"""The last 45 cards of the bundled road, played against the sheets that they must suit."""

import pytest

from support.highbench import is_open, meet, told
from support.pilgrim import offered


@pytest.mark.parametrize(
    ("card", "label", "price"),
    [
        ("lost-spoon", "Help to hide", 2),
        ("idle-midwife", "Go head first", 3),
        ("scapegoat", "Put yours", 3),
        ("ushers-door", "Leave a note", 2),
    ],
)
def test_a_price_is_paid_in_full_or_the_choice_is_closed(card, label, price):
    assert not is_open(meet(card, coins=price - 1, curses=("owed",)), label)
    assert meet(card, label, coins=price, curses=("owed",)).state.sheet.coins == 0


@pytest.mark.parametrize("things", [(), ("sickle",)])
def test_the_beard_never_takes_the_sickle_that_it_gives(things):
    assert meet("methuselah", "Search", things=things).state.sheet.things == ("sickle",)


def test_one_who_tricked_odo_can_stay_out_of_his_reach():
    assert offered(meet("odo-in-the-bog", "Stay out of reach", deeds=("tricked-odo",)), "continue")
    assert "firmest ground" in told(meet("odo-in-the-bog", "Pull him out", deeds=("tricked-odo",)))


def test_odo_does_not_trust_the_face_that_sank_him():
    game = meet("other-pilgrim", "Turn the signpost", deeds=("tricked-odo", "sank-odo"))
    assert "honest face" not in told(game)
    assert (game.state.sheet.coins, game.state.sheet.wounds) == (0, 1)


@pytest.mark.parametrize(
    ("deeds", "things"), [(("tricked-odo", "helped-odo"), ("writ",)), (("helped-odo", "tricked-odo"), ())]
)
def test_odo_gives_his_writ_only_if_your_last_turn_was_a_good_one(deeds, things):
    assert meet("odo-returns", "Tell him", deeds=deeds).state.sheet.things == things


@pytest.mark.parametrize("despair", [0, 2])
@pytest.mark.parametrize("card", ["other-pilgrim", "odo-in-the-bog", "odo-returns", "odos-shrine"])
def test_odo_is_introduced_only_to_a_stranger(card, despair):
    sheet = {"drops": {"despair": despair}}
    introductions = ("next parish", "it too has sent someone")
    assert any(words in told(meet(card, **sheet)) for words in introductions)
    assert not any(words in told(meet(card, history=("met:odo",), **sheet)) for words in introductions)


@pytest.mark.parametrize(("card", "label"), [("odos-shrine", "Rob"), ("healing-leaves", "Eat")])
def test_horns_do_not_sprout_twice(card, label):
    assert "forehead" in told(meet(card, label))
    assert "forehead" not in told(meet(card, label, curses=("goat-mark",)))


def test_noah_does_not_sell_a_second_goat():
    game = meet("ark-again", "Take an odd one", things=("goat",), coins=2)
    assert is_open(game, "The bird")
    assert not is_open(game, "The goat")
