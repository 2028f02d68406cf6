"""Closedown's own rule, Do not answer, as its data expresses it."""

from dreadtable.controller.evil import evil_cards
from support.mystery import Evening


def at_the_first_call(investigators):
    evening = Evening(investigators, cards=evil_cards(), mystery="closedown")
    return drive(evening, "garage")


def drive(evening, stop):
    evening.do("go", stop)
    while evening.asked not in (None, "offer"):
        evening.do("continue" if evening.offers("continue") else "answer")
    return evening


def reply(evening, answered):
    """Returns the seat that was called."""
    action = evening.offers("choose", "1" if answered else "2")[0]
    evening.game.play(action)
    evening.read_on()
    return action.actor


def test_answering_trades_a_voice_for_one_true_thing():
    evening = at_the_first_call(2)
    seat = reply(evening, answered=True)
    assert len(evening.case.certain) == 1
    assert evening.case.counts["voices"] == 1
    assert {one.actor for one in evening.offers("move", "dilip")} == {"1", "2"} - {seat}


def test_saying_nothing_costs_nothing_and_tells_nothing():
    evening = at_the_first_call(1)
    reply(evening, answered=False)
    assert not evening.case.certain
    assert evening.offers("move", "dilip")


def test_a_lone_investigator_without_a_voice_has_a_move_at_every_stop_and_is_not_called_again():
    evening = at_the_first_call(1)
    reply(evening, answered=True)
    for stop in ("square", "flats", "fork", "copse"):
        assert drive(evening, stop).asked is None
        assert evening.offers("move")


def test_a_kept_voice_blows_out_a_candle_at_the_mast():
    def candles(answered):
        evening = at_the_first_call(2)
        reply(evening, answered)
        for stop in ("square", "flats", "fork", "copse"):
            if drive(evening, stop).asked:
                reply(evening, answered=False)
        return evening.commit(evening.right_answers()).case.candles

    assert candles(answered=True) == candles(answered=False) - 1


def test_it_asks_each_investigator_once_whom_they_have_lost_and_remembers():
    evening = Evening(1, cards=evil_cards(), mystery="closedown").do("go", "garage")
    while evening.offers("continue"):
        evening.do("continue")
    assert evening.offers("answer")[0].label == "Write it down"
    reply(evening.do("answer", text="Tom"), answered=False)
    drive(evening, "square").do("go", "flats")
    while evening.offers("continue"):
        evening.do("continue")
    assert evening.asked == "offer"
    assert "labelled “Tom”" in evening.told
