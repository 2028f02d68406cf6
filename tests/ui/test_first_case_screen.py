"""What a newcomer sees in the first case."""

import pytest
from PySide6.QtCore import Qt

from dreadtable.controller.evil import evil_cards
from dreadtable.views.evil import GM
from dreadtable.views.table import Action
from support.mystery import Evening
from support.window import settle


@pytest.fixture
def seated(open_window):
    night = Evening(1, cards=evil_cards(), mystery="ten-past-four", candles=1)
    player = open_window(1366, 700)
    player.begin(night.game)
    return night, player


def test_the_plan_opens_at_the_question_of_the_newest_clue(seated):
    night, player = seated
    night.move("pegs").pick("missing")
    settle()
    player.key(Qt.Key.Key_P)
    table = player.window.game.table
    assert (table.page, table.question) == ("plan", 1)


def test_what_went_wrong_is_told_before_the_harm_that_it_did(seated):
    night, player = seated
    night.do("move", "pegs").read_on()
    night.game.play(Action("rule-score", GM, amount=-9))
    settle()
    player.click("Accept")
    assert [one.key.split("/")[0] for one in player.table.table.banner.telling] == ["news", "harm"]
