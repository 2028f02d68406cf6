"""Let Len help, as One More for Dinner's data has it."""

import pytest

from dreadtable.controller.evil import evil_cards
from support.mystery import Evening

ACCEPT, REFUSE = "1", "2"


def dinner(memories=0):
    return Evening(cards=evil_cards(), mystery="one-more-for-dinner", counts={"memories": memories})


def answer(evening, choice):
    assert evening.asked == "offer"
    return evening.do(evening.game.actions()[0].kind, choice).read_on()


@pytest.mark.parametrize("memories", range(5))
def test_len_mends_a_failure_by_one_step_for_one_memory(memories):
    evening = answer(dinner(memories).move("mum", "failure"), ACCEPT)
    assert evening.asked == "pick" and evening.case.counts["memories"] == memories + 1
    assert "Partial success" in evening.told and ("suffers a Shock" in evening.told) == (memories == 4)


def test_refusing_len_leaves_the_failure_and_the_memories():
    evening = answer(dinner().move("mum", "failure"), REFUSE)
    assert evening.case.counts["memories"] == 0 and "suffers" in evening.told


@pytest.mark.parametrize(("memories", "tier"), [(0, "full"), (5, "partial")])
def test_len_offers_nothing_after_a_full_success_or_once_he_is_in_every_memory(memories, tier):
    assert dinner(memories).move("mum", tier).asked == "pick"


def test_len_does_not_help_to_question_himself():
    assert dinner().do("go", "garden").read_on().move("len", "partial").asked == "pick"


@pytest.mark.parametrize(("memories", "price"), [(1, 0), (2, 1), (5, 2)])
def test_every_two_memories_cost_a_candle_at_the_wedding(memories, price):
    def candles(evening):
        return evening.commit(evening.right_answers()).case.candles

    assert candles(dinner()) - candles(dinner(memories)) == price


@pytest.mark.parametrize(("day", "plea"), [(0, "Please don’t."), (1, "since breakfast"), (3, "means well")])
def test_an_offer_adds_the_line_for_the_day_and_no_other(day, plea):
    evening = Evening(cards=evil_cards(), mystery="one-more-for-dinner", omens=day, ticks=day * 3)
    told = evening.move("mum", "failure").told
    assert plea in told and ("Please don’t." in told) == (day == 0)


def test_len_calls_a_ready_made_investigator_by_their_first_name():
    evening = dinner()
    first, _ = evening.view.investigators[0].name.split()
    assert f"“Let me, {first}, you’ll" in evening.move("mum", "failure", by="1").told


@pytest.mark.parametrize("shared", [False, True])
def test_a_typed_name_or_a_first_name_that_two_share_is_told_whole(shared):
    evening = dinner()
    name = evening.view.investigators[0].name if shared else "Dr Hale"
    evening.game.write(*(("2/name", name.split()[0]) if shared else ("1/name", name)))
    assert f"“Let me, {name}, you’ll" in evening.move("mum", "failure", by="1").told
