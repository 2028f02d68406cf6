"""The window shows each save that a released Dreadtable wrote."""

import pytest

from dreadtable.controller.public import Game
from dreadtable.views.table import GAME_TITLES
from support.released import EXPECTED, assert_holds, facts, install
from support.window import settle, words_in


@pytest.mark.parametrize("game", GAME_TITLES)
@pytest.mark.parametrize("version", EXPECTED)
def test_each_released_save_is_shown_as_it_was_left(listener, open_window, user_folder, version, game):
    saves = install(version, user_folder)["saves"]
    player = open_window()
    for name in (name for name in saves if saves[name]["holds"]["game"] == game):
        # The autosave, if there is one, as the home screen would open it.
        player.window.open_file(min((user_folder / "games").glob(f"{name}.*")))
        settle()
        assert player.dialog is None, (name, words_in(player.dialog))
        assert player.window.playing is player.window.game, name
        player.window.grab()
        assert_holds(facts(Game(player.game)), saves[name]["holds"])
