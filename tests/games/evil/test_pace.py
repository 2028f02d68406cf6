"""The window's way of drawing, and a death in the middle of the story."""

import pytest

from dreadtable.games.evil.cards import Ally, Boost, Ignore
from dreadtable.views.table import Action
from support.evil import FULL, WOUND, alone, hand, power, stacked

DOOMED = [WOUND, WOUND, WOUND, *FULL]


def drawing(table):
    table.game.draws_checks = True
    return table.begin()


def test_a_move_draws_its_own_check_and_one_undo_takes_back_both():
    table = drawing(alone(FULL))
    assert (table.view.prompt.kind, table.game.moves) == ("accept", 1)
    assert table.game.undo() and table.view.check is None


def test_drawing_pauses_once_at_two_skulls_if_a_ready_card_could_help():
    table = drawing(alone(DOOMED, [power("Salt", Ignore("skull")), power("Luck", Boost(1))]))
    assert (table.view.prompt.kind, table.view.check.skulls) == ("draw", 2)
    assert [card.spoken for card in table.view.check.could_help] == ["Salt"]
    table.play(Action("draw-with-care", "1"))
    assert (table.view.prompt.kind, table.investigator().marked) == ("accept", True)


@pytest.mark.parametrize(
    ("allys", "pauses"),
    [(Ignore("skull"), False), (Ally((Ignore("skull"),)), True), (Ally((Boost(1),)), False)],
)
def test_an_allys_card_pauses_it_only_if_it_can_reach_the_skulls(allys, pauses):
    table = drawing(stacked(hand(DOOMED), hand(FULL, [power("Theirs", allys)])))
    assert (table.view.prompt.kind == "draw") == pauses


def test_draw_all_never_pauses():
    table = alone(DOOMED, [power("Salt", Ignore("skull"))]).begin().do("draw-all")
    assert (table.view.prompt.kind, table.investigator().marked) == ("accept", True)


def test_the_marked_may_die_when_the_table_chooses_and_still_have_an_epilogue():
    table = stacked(hand(FULL), hand(FULL))
    assert "marked" in table.refusal("die", "1")
    table.rule("rule-mark", "1").play(table.investigator().die).do("death", text="Holds the door.")
    assert table.investigator().dead and table.view.phase == "story"
    assert {action.actor for action in table.view.actions} == {"2"}
    assert "dead" in table.refusal("rule-mark", "1")
    table.rule("end", "victory")
    assert (table.view.prompt.kind, table.view.prompt.actor) == ("epilogue", "1")
