"""Again, the house that wears through and the teaching notes, as Ten Past Four's data has them."""

import pytest
from msgspec.structs import replace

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


@pytest.mark.parametrize("visited", [(), ("bedroom",)])
def test_whoever_never_went_up_learns_on_the_landing_that_nell_remembers(visited):
    evening = house(visited=visited)
    evening.commit(evening.right_answers())
    assert ("I remember them all" in evening.told) == (not visited)


def test_the_first_threat_is_explained_and_the_evil_lies_beside_its_check():
    evening = house(1, ticks=2).move("nurse", "partial").pick("offer")
    assert evening.asked == "threat" and "a threat comes" in evening.told
    assert evening.do("move").view.case.attacker.name == "The Cuckoo Clock"


def test_a_setback_is_headed_by_the_answer_that_must_be_tried_again():
    evening = house().commit(["glad", "pad"])
    assert evening.move("glad", "failure").view.stage.latest.name == "“She was glad you told her”"


def test_the_debrief_calls_each_room_by_its_first_name():
    evening = house().commit(["glad", "pad"]).move("glad").move("pad").move("twist")
    while not evening.view.case.debrief:
        evening.do("continue")
    places = {clue.where.split(", ")[1] for fact in evening.view.case.debrief.facts for clue in fact.clues}
    assert places == {"The Hall", "The Kitchen", "Nell’s Room"}


def test_the_note_on_checks_outlasts_a_drawn_card_that_looks_at_the_deck():
    evening = house(1)
    state = evening.game.state
    torch = next(
        one for one in sum(state.zones.values(), ()) if evening.game.identify(one)[0] == "Head Torch"
    )
    zones = {name: tuple(one for one in pile if one != torch) for name, pile in state.zones.items()}
    zones["1/deck"] = (torch, *zones["1/deck"])
    evening.game.history.state = replace(state, zones=zones)
    evening.do("move", "pegs")
    while evening.asked != "look":
        evening.do("draw")
    assert "two show a Stop" in evening.do("continue").read_on().view.case.lesson.text
