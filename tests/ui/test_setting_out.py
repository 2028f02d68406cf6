"""The set-out dialog, and what Memories bring to the table."""

from datetime import date

from PySide6.QtCore import Qt

from dreadtable import folders
from dreadtable.controller.memories import Memories
from dreadtable.controller.pilgrim import PilgrimController, pilgrim_cards
from dreadtable.games.pilgrim.cards import Choice, Doom
from dreadtable.packs.loading import mixing
from dreadtable.views.table import Action
from support.pilgrim import encounter, pack, play, stacked, take_turn, walk
from support.window import pilgrimage, settle, wait_until, words_in


def to_its_doom(player):
    game = player.begin(pilgrimage())
    walk(game)
    game.play(Action("declare-doom", "pilgrim", "Declare doom"))
    settle()


def set_out(player):
    old = player.window.game
    player.click("Set out")
    wait_until(lambda: player.window.game is not old)
    return player.game.view()


def test_a_newcomer_sets_out_with_one_click_and_the_other_road_is_not_read(player, monkeypatch):
    read, real = set(), mixing._read_once
    monkeypatch.setattr(mixing, "_read_once", lambda path, **how: read.add(path.name) or real(path, **how))
    player.click("Doom Pilgrim")
    assert "The Lych Way" in words_in(player.dialog) and "the death of a child" in words_in(player.dialog)
    view = set_out(player)
    assert (view.road.id, view.level, view.pilgrim, view.one_life) == ("highbench", "Poor Worm", None, False)
    assert read == {"doom-pilgrim"}


def test_a_road_is_chosen_by_its_picture_and_both_can_be_shuffled(player):
    player.click("Doom Pilgrim")
    player.click("The Lych Way")
    assert player.dialog.mix.folders == [folders.bundled_pack("lych-way")]
    player.click("Shuffle both roads together")
    wait_until(lambda: len(player.dialog.pilgrims.group.buttons()) == 1)
    assert [road.id for road in set_out(player).roads] == ["highbench", "lych-way"]


def test_a_pilgrim_is_only_a_hint_until_earned(player):
    player.click("Doom Pilgrim")
    player.click("Not yet earned")
    assert "Die on the road" in words_in(player.dialog) and "Gravedigger" not in words_in(player.dialog)
    assert set_out(player).pilgrim is None
    to_its_doom(player)
    assert "The Gravedigger" in words_in(player.page) and "New in Memories: 1 card" in words_in(player.page)
    to_its_doom(player)
    assert "The Gravedigger" not in words_in(player.page)
    player.click("Again")
    assert "1 of 90 cards" in words_in(player.dialog)
    player.click("The Gravedigger")
    player.click(player.dialog.one_life)
    view = set_out(player)
    assert (view.pilgrim.id, view.one_life) == ("gravedigger", True)


def test_the_road_of_the_day_is_the_same_for_all_and_says_how_it_went(player):
    to_its_doom(player)
    player.click("Again")
    for choice in ("Son of Bane", "The Gravedigger", player.dialog.untaken, player.dialog.day):
        player.click(choice)
    assert not player.button("Son of Bane").isEnabled()
    set_out(player)
    assert player.game.state == PilgrimController.new(pilgrim_cards(), 0, day=date.today()).state
    walk(player.game)
    player.menu("Game", "New Doom Pilgrim")
    assert "Today: you are 1 path along it" in words_in(player.dialog)


def test_a_note_written_beside_a_card_is_there_when_it_is_met_again(open_window):
    first = open_window()
    game = first.begin(stacked(pack(9)))
    walk(game)
    first.click(first.screen.card_note)
    first.type("1 bites")
    assert game.prompt.kind == "choose"
    first.key(Qt.Key.Key_Escape)
    first.key(Qt.Key.Key_1)
    play(game, "continue")
    walk(game)
    assert first.screen.card_note.toPlainText() == ""
    first.window.close()
    second = open_window()
    walk(second.begin(stacked(pack(9))))
    assert second.screen.card_note.toPlainText() == "1 bites"


def test_the_option_marks_pictures_and_choices_and_is_remembered(player, user_folder):
    contents = pack(
        9, encounter(1, Choice("Up."), Choice("Down."), picture="one"), encounter(2, picture="two")
    )
    take_turn(player.begin(stacked(contents)))
    game = player.begin(stacked(contents))

    def marked():
        return ["walked before" in player.spot(card.id).name for card in game.view().paths]

    assert marked() == [False] * 3
    player.menu("Play", "Mark pictures walked and choices tried")
    assert marked() == [True, False, False]
    walk(game)
    assert [one.note for one in player.page.buttons] == ["tried before", ""]
    player.window.close()
    assert Memories(user_folder).mark_walked


def test_one_life_opened_from_an_earlier_save_says_that_it_is_broken(player, tmp_path):
    game = player.begin(PilgrimController.new(pack(30), 1, length=30, one_life=True))
    game.save(tmp_path / "early.dread")
    take_turn(game)
    assert "broken" not in player.screen.progress
    player.window.open_file(tmp_path / "early.dread")
    assert "One Life, broken" in player.screen.progress and "an earlier save" in player.told


def test_a_doom_is_in_memories_with_its_epitaph_and_the_note_written_beside_it(player):
    game = player.begin(stacked(pack(9, encounter(1, Choice("Jump.", (Doom("You fell."),)), picture="one"))))
    walk(game)
    play(game, "choose")
    settle()
    player.click(player.screen.card_note)
    player.type("Do not.")
    player.menu("View", "Memories")
    screen = player.window.screens.currentWidget()
    assert screen.note.toPlainText() == "Do not."
    player.click_at(screen.tabs, screen.tabs.tabRect(2).center())
    assert (screen.tabs.tabText(2), screen.page.prose.toPlainText()) == ("Dooms · 1", "You fell.")
