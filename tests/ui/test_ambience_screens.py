"""The ambience that each screen plays, and choosing one in the mystery editor."""

from PySide6.QtCore import Qt

from dreadtable.controller import mysteries
from dreadtable.controller.draft import DraftController
from dreadtable.games.pilgrim.cards import Road
from support.mystery import Evening
from support.pilgrim import encounter, pack, stacked
from support.window import story, wait_until

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier


def hears(heard, *names):
    wait_until(lambda: [*heard.sounding] == [*names])


def test_a_pilgrim_hears_the_road_and_then_the_card_that_is_turned(player, heard):
    roads = (Road("fair", "The Fair Road", ambience="wind"),)
    game = player.begin(stacked(pack(9, encounter(1, ambience="crypt"), roads=roads)))
    walked, rejected, _ = (one.id for one in game.view().paths)
    player.drag(walked, "walk")
    hears(heard, "wind")
    assert len(heard.players) == 1
    player.drag(rejected, "reject")
    hears(heard, "crypt")
    player.key(Key.Key_Z, CTRL)
    hears(heard, "wind")


def test_investigators_hear_the_place_that_they_go_to(player, heard):
    player.begin(Evening().game)
    hears(heard, "room")
    player.click_card("place/care-home")
    hears(heard, "hum")


def test_a_scene_is_heard_when_it_is_shown_and_not_while_it_is_written(player, heard):
    game = player.begin(story())
    mysteries.run(game, mysteries.bundled_mysteries()[0])
    gm = player.behind_the_curtain()
    assert gm.open_part("Scene 2").ambience is None
    gm.click(gm.editor.alone)
    choice = gm.editor.form.ambience
    assert choice.currentText() == "Woods"
    choice.setFocus()
    gm.key(Key.Key_Down)
    assert choice.currentText() == "A fire" and not heard.players
    gm.editor.direct(game.gm_view().scenes[1].show)
    hears(heard, "fire")


def test_the_mystery_its_locations_and_its_scenes_each_have_a_choice_that_is_saved(player):
    game = player.begin(
        DraftController.begin(lambda one: mysteries.run(one, mysteries.bundled_mysteries()[0]))
    )
    for part, key in (("Title", Key.Key_Down), ("Location", Key.Key_Home), ("The cold open", Key.Key_End)):
        player.open_part(part).ambience.setFocus()
        player.key(key)
    assert player.open_part("Location").ambience.currentText() == "Its card’s: a crypt"
    assert player.open_part("Minion").ambience is None
    saved = mysteries.as_mystery(game)
    assert (saved.ambience, saved.locations[0].ambience, saved.opening_ambience) == ("rain", None, "silence")


def test_a_writer_hears_a_choice_until_the_page_is_turned(player, heard):
    player.begin(DraftController.begin())
    player.open_part("Title").ambience.setFocus()
    player.key(Key.Key_Down)
    hears(heard, "wind")
    player.key(Key.Key_Down, CTRL)
    hears(heard)
    assert player.game.gm_view().ambience.text == "wind"
