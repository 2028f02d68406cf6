"""Quarter Day's siege and its rule, Bar the door."""

import pytest

from dreadtable.controller.evil import evil_cards
from support.mystery import Evening


def siege():
    return Evening(cards=evil_cards(), mystery="quarter-day")


def until_a_room_is_going(evening):
    while evening.asked != "offer":
        if evening.asked == "pick":
            evening.do("pick").read_on()
        elif evening.asked == "threat":
            evening.do("move").settle("full")
        else:
            if evening.case.here != "ward":
                evening.do("go", "ward").read_on()
            evening.do("move").settle("failure")
    return evening


def choose(evening, label):
    action = next(one for one in evening.game.actions() if one.label.startswith(label))
    return evening.do(action.kind, action.option).read_on()


def test_every_room_is_open_and_the_porch_goes_first():
    evening = siege()
    assert len(evening.case.open) == 6
    choose(until_a_room_is_going(evening), "Leave him")
    assert evening.case.lost == ("porch",)
    assert evening.case.counts == {"salt": 1, "iron": 1, "oil": 1}


@pytest.mark.parametrize(("label", "spent"), [("Salt", "salt"), ("Bar", "iron"), ("Burn", "oil")])
def test_a_store_holds_a_room_for_one_hour_only(label, spent):
    evening = choose(until_a_room_is_going(siege()), label)
    assert (evening.case.lost, evening.case.counts[spent]) == ((), 0)
    choose(until_a_room_is_going(evening), "Leave him")
    assert "porch" in evening.case.lost


def test_what_is_kept_counts_when_the_king_is_met():
    def meeting(label):
        evening = choose(until_a_room_is_going(siege()), label).do("move").settle("full")
        return evening.commit(evening.right_answers()).do("move")

    no_iron, no_salt, no_oil = map(meeting, ("Bar", "Salt", "Burn"))
    assert no_iron.case.candles == no_oil.case.candles + 1
    assert "line of salt" in no_iron.told
    assert "line of salt" not in no_salt.told


def test_the_price_of_a_room_names_whoever_is_in_it():
    evening = until_a_room_is_going(siege())
    assert evening.view.case.choices[-1].price == "The Porch is lost, with Dob Harker."


@pytest.mark.parametrize(("label", "on_the_plan", "on_the_twist"), [("Salt", 0, 0), ("Bar", 1, -2)])
def test_a_card_counts_what_was_kept_before_the_move_is_made(label, on_the_plan, on_the_twist):
    evening = choose(until_a_room_is_going(siege()), label).do("move").settle("full")
    evening.commit(evening.right_answers())
    assert evening.view.case.facing.modifier == on_the_plan
    while evening.case.phase != "twist":
        evening.do("move").settle("full")
    assert evening.view.case.facing.modifier == on_the_twist


def test_what_became_of_everybody_is_a_paragraph_of_its_own():
    evening = choose(until_a_room_is_going(siege()), "Bar").do("move").settle("full")
    evening.commit(evening.right_answers())
    while evening.case.phase != "over":
        evening.do("move").settle("full")
    dawn, afterwards = evening.view.stage.latest.text.split("\n")
    assert dawn.startswith("The roots come out")
    assert afterwards.startswith("Dob Harker")


def test_the_bells_strike_the_hours_that_the_story_names():
    case = siege().view.case
    assert case.tells_the_time and case.marks == ("3", "4", "5", "6")
