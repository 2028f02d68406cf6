"""Again, the house that wears through and the teaching notes, as Ten Past Four's data has them."""

import pytest

from dreadtable.controller.evil import evil_cards
from support.mystery import Evening

PUT_BACK, LET_STAND = "1", "2"


def house(investigators=2, **case):
    return Evening(investigators, cards=evil_cards(), mystery="ten-past-four", **case)


def answer(evening, choice):
    assert evening.asked == "offer"
    return evening.do(evening.game.actions()[0].kind, choice).read_on()


def test_a_minute_taken_back_spares_the_harm_for_a_candle_and_wears_the_house():
    evening = house()
    candles = evening.case.candles
    answer(evening.move("nurse", "failure"), PUT_BACK).settle("full").pick("offer", "forget", "covering")
    assert (evening.case.candles, evening.case.ticks) == (candles - 1, 1)
    assert "suffers" not in evening.told and "The Threadbare Hall" in evening.told


def test_the_second_try_is_at_plus_two():
    evening = answer(house().move("nurse", "failure"), PUT_BACK).do("accept")
    assert "+2 (Again)" in evening.told


def test_a_failure_that_stands_does_harm_and_keeps_the_candle():
    evening = house()
    candles = evening.case.candles
    answer(evening.move("nurse", "failure"), LET_STAND)
    assert evening.case.candles == candles
    assert "suffers" in evening.told and "Threadbare" not in evening.told


def test_the_clock_goes_back_only_once_in_a_round():
    evening = answer(house().move("nurse", "failure"), PUT_BACK).settle("failure")
    assert evening.asked is None and "suffers" in evening.told


def test_the_last_candle_cannot_be_spent_on_a_minute():
    assert house(candles=1).move("nurse", "failure").asked is None


@pytest.mark.parametrize("investigators", range(1, 6))
def test_every_party_is_taught_about_stops_picks_clues_skulls_and_help(investigators):
    evening = house(investigators).move("nurse", "partial").pick("offer")
    answer(evening.move("pegs", "failure"), LET_STAND)
    for lesson in ("two show a Stop", "Now pick", "That is a clue", "a Skull in your deck", "Help"):
        assert any(lesson in line.text for line in evening.game.journal if "How to play" in line.text)
