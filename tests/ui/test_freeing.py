"""Whatever has been closed is freed, with no help from the test but time."""

import weakref

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from dreadtable.views.table import DOOM_PILGRIM, DRAWN_TO_EVIL
from support.window import pilgrimage, play_until, settle, story, wait_until


def watched(widget, *more):
    """Its own widgets too, since any one of them may lead back to the rest."""
    own = [one for one in widget.findChildren(QWidget) if type(one).__module__.startswith("dreadtable")]
    return [weakref.ref(one) for one in (widget, *own, *more)]


def assert_freed(references):
    def alive():
        return sorted({type(one()).__name__ for one in references if one() is not None})

    try:
        wait_until(lambda: not alive())
    finally:
        assert alive() == []


def in_a_story(player):
    play_until(player.begin(story()), "accept")
    player.behind_the_curtain().step("Play")


def in_a_pilgrimage(player):
    game = player.begin(pilgrimage())
    for _ in range(4):
        game.play(game.actions()[0])


def at_the_screen_alone(player):
    player.window.new.companion(DRAWN_TO_EVIL)
    player.click("Lift the curtain")


def read_aloud(player):
    in_a_pilgrimage(player)
    assert QAccessible.queryAccessibleInterface(player.table).childCount()


@pytest.mark.parametrize("playing", [in_a_story, in_a_pilgrimage, at_the_screen_alone, read_aloud])
def test_a_closed_game_is_freed(player, playing):
    playing(player)
    settle()
    references = watched(player.window.game, player.game)
    if playing is in_a_story:
        references += watched(player.gm_window)
    player.window.new.companion(DOOM_PILGRIM)
    assert_freed(references)


def test_what_was_behind_the_curtain_is_freed_when_it_falls(player):
    in_a_story(player)
    references = watched(player.backstage)
    player.gm_window.cover()
    assert_freed(references)


@pytest.mark.parametrize("game", [DOOM_PILGRIM, DRAWN_TO_EVIL])
def test_a_closed_dialog_is_freed(player, game):
    player.window.new.game(game)
    settle()
    references = watched(player.dialog)
    player.click("Cancel")
    assert_freed(references)
