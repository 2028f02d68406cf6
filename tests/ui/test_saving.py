"""Saving, opening, Continue, and undo, from the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from dreadtable.controller.opening import open_game
from support.window import name_file, pilgrimage, play_until, story

Key = Qt.Key
CTRL = Qt.KeyboardModifier.ControlModifier


def test_continue_is_offered_only_once_there_is_a_game(player):
    assert not player.button("Continue").isEnabled()
    game = player.begin(pilgrimage())
    player.click("Home")
    player.click("Continue")
    assert player.window.playing.controller is game


def test_continue_returns_to_the_middle_of_a_check_with_notes_and_undo(open_window):
    first = open_window()
    game = first.begin(play_until(story(), "draw"))
    first.drag(f"{game.prompt.actor}/deck", "check")
    game.write("notes", "the cellar")
    first.window.close()
    player = open_window()
    player.click("Continue")
    assert player.game is not game
    assert player.game.state == game.state
    assert player.notepad.toPlainText() == "the cellar"
    player.key(Key.Key_Z, CTRL)
    assert player.game.piles()["check"] == ()
    player.click("Redo")
    assert player.game.state == game.state
    player.table.table.finish()
    player.click("Details")
    assert player.journal.toPlainText().splitlines() == [line.text for line in game.journal]


def test_each_game_is_kept_in_its_own_file_without_being_asked(player, user_folder, qtbot):
    first = player.begin(pilgrimage(1))
    player.do(first.actions()[0])
    second = player.begin(pilgrimage(2))
    player.do(second.actions()[0])

    def kept():
        return [open_game(path).state for path in (user_folder / "games").glob("*.autosave")]

    qtbot.waitUntil(lambda: second.state in kept())
    assert first.state in kept()


def test_ctrl_s_in_the_notepad_saves_and_open_brings_the_game_back(player, tmp_path):
    game = player.begin(pilgrimage())
    player.do(game.actions()[0])
    player.click(player.notepad)
    player.type("salt")
    player.key(Key.Key_S, CTRL)
    name_file(player, tmp_path / "my road")
    player.do(game.actions()[0])
    player.click("Save")
    assert player.dialog is None
    player.begin(story())
    player.key(Key.Key_O, CTRL)
    name_file(player, tmp_path / "my road.dread")
    assert (player.game.state, player.game.notes) == (game.state, "salt")


@pytest.mark.parametrize(("contents", "cause"), [(b"", "is empty"), (b"<b>x</b>", "not a Dreadtable save")])
def test_a_bad_file_is_named_and_leaves_the_open_game_alone(player, tmp_path, contents, cause):
    game = player.begin(pilgrimage())
    (tmp_path / "bad.dread").write_bytes(contents)
    player.window.open_file(tmp_path / "bad.dread")
    assert any(
        "bad.dread" in one.text() and cause in one.text() for one in player.dialog.findChildren(QLabel)
    )
    assert player.game is game


def test_a_game_that_cannot_be_kept_warns_and_is_not_closed_unasked(player, user_folder, qtbot):
    (user_folder / "games").write_text("in the way")
    game = player.begin(pilgrimage())
    qtbot.waitUntil(player.window.warning.isVisible)
    assert not player.window.close()
    player.click("Cancel")
    (user_folder / "games").unlink()
    player.do(game.actions()[0])
    qtbot.waitUntil(lambda: not player.window.warning.isVisible())
    assert open_game(next((user_folder / "games").glob("*.autosave"))).state == game.state


def test_the_rules_open_at_the_game_being_played(player):
    player.begin(pilgrimage())
    player.key(Key.Key_F1)
    assert "Poor Worm" in player.dialog.pages.currentWidget().toPlainText()
