"""Two games that differ only in secrets look the same from the players' side."""

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtWidgets import QWidget

from dreadtable.storage.loading import read_save
from dreadtable.views.table import Action
from support.window import play_until, settle, story


def with_other_secrets(game):
    """Every face-down pile in another order, another cast, and plans and notes."""
    zones = game.state.zones
    hidden = {name: pile[::-1] for name, pile in zones.items() if name.endswith(("/deck", "-pile"))}
    game.history.state = replace(game.state, zones=zones | hidden, chance=replace(game.state.chance, seed=99))
    game.prepare(Action("mystery", "gm", "Run it", option=game.gm_view().mysteries[1].id))
    game.prepare(Action("draw", "gm", "Draw a minion", option="minion"))
    game.write("gm/notes", "It is the vicar.")
    return game


def public_side(player):
    window = player.window
    window.game.refresh()
    player.table.refresh(animate=False)
    window.menuBar().actions()[2].menu().aboutToShow.emit()
    settle()
    widgets = [one for one in window.findChildren(QWidget) if one.isVisible()]
    seen = {
        "pixels": window.grab().toImage(),
        "tips": sorted((one.toolTip(), one.accessibleName(), one.accessibleDescription()) for one in widgets),
        "cards": [(spot.key, spot.name, spot.art, spot.large) for spot in player.table.table.laid.spots],
        "menus": sorted({action.text() for action in window.findChildren(QAction)}),
        "journal": player.journal.toPlainText(),
        "odds": [player.game.odds(one.seat) for one in player.game.view().investigators],
        "titles": (window.windowTitle(), player.gm_window.windowTitle()),
    }
    if "1/deck" in player.table.table.cards:
        player.lift("1/deck")
        seen["dragged"] = player.table.dragged.spot.art
        player.table.let_go()
        player.release(player.table.viewport(), player.zone("box"))
    player.click("Home")
    seen["home"] = read_save(window.home.games.list.chosen.path).cover
    return seen


def game_at(kind):
    game = play_until(story(investigators=3), "upgrade")
    while game.prompt:
        game.play(game.actions()[0])
    return play_until(game, kind) if kind else game


@pytest.mark.parametrize("across_the_room", [False, True])
@pytest.mark.parametrize("kind", [None, "draw", "harm", "upgrade"])
def test_two_games_that_differ_only_in_secrets_show_the_table_the_same(open_window, kind, across_the_room):
    sides = []
    for game in (game_at(kind), with_other_secrets(game_at(kind))):
        player = open_window()
        player.window.settings.across_the_room = across_the_room
        player.begin(game)
        player.gm_window.uncover()
        sides.append(public_side(player))
        player.window.close()
    assert sides[0] == sides[1]


def test_the_comparison_sees_a_reveal(open_window):
    sides = []
    for revealing in (False, True):
        player = open_window()
        game = player.begin(game_at(None))
        if revealing:
            game.play(game.gm_view().cast[0].reveal)
        sides.append(public_side(player))
    assert {name for name in sides[0] if sides[0][name] != sides[1][name]} >= {
        "pixels",
        "cards",
        "journal",
        "menus",
    }


@pytest.mark.parametrize("across_the_room", [False, True])
def test_a_fact_that_is_taken_back_leaves_the_story_tab_and_the_accessibility_tree(player, across_the_room):
    def heard():
        player.table.table.finish()
        settle()
        return "\n".join(spoken_by(QAccessible.queryAccessibleInterface(player.window)))

    player.window.settings.across_the_room = across_the_room
    game = player.begin(story())
    clue = game.gm_view().cast[0].facts[-1]
    game.play(replace(clue.reveal, text="The doctor is really Father Mercer"))
    game.play(game.actions()[0])
    assert "Father Mercer" in player.journal.toPlainText()
    assert "Father Mercer" in heard()
    game.play(clue.conceal)
    assert "Mercer" not in heard() + player.journal.toPlainText()


def spoken_by(interface):
    yield from map(
        interface.text, (QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value)
    )
    for number in range(interface.childCount()):
        if child := interface.child(number):
            yield from spoken_by(child)
