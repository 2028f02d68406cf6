"""Typing in one pilgrimage never costs the words typed in another."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from dreadtable.controller import memories as module
from dreadtable.controller.memories import Memories
from dreadtable.storage.settings import read_settings
from dreadtable.views.table import DOOM_PILGRIM
from support.pilgrim import take_turn
from support.window import pilgrimage, wait_until


def write(player, text):
    player.window.activateWindow()
    wait_until(player.window.isActiveWindow)
    player.click(player.notepad)
    player.key(Qt.Key.Key_End, Qt.KeyboardModifier.ControlModifier)
    player.type(text)


def set_out(player, *, bring=True):
    player.window.new.game(DOOM_PILGRIM)
    if not bring:
        player.click("Bring my notepad")
    player.click("Set out")


@pytest.fixture
def player(open_window):
    player = open_window()
    player.begin(pilgrimage())
    write(player, "wolf")
    return player


def test_typing_in_an_old_pilgrimage_adds_to_the_carried_notepad(player, tmp_path, user_folder):
    player.game.save(tmp_path / "old.dread")
    set_out(player)
    write(player, " bites")
    player.window.open_file(tmp_path / "old.dread")
    write(player, "s howl")
    player.window.close()
    assert Memories(user_folder).notepad == "wolf bites\nwolfs howl"


def test_setting_out_without_the_notepad_keeps_it_for_next_time(player):
    set_out(player, bring=False)
    write(player, "wolf again")
    set_out(player)
    assert player.notepad.toPlainText() == "wolf\nwolf again"


def test_the_sheet_alone_and_a_second_copy_share_the_notepad(player, open_window, user_folder):
    other = open_window()
    assert not other.window.memories.warning
    wait_until(lambda: Memories(user_folder).notepad == "wolf")
    other.window.new.companion(DOOM_PILGRIM)
    assert other.notepad.toPlainText() == "wolf"
    write(other, " cub")
    other.window.close()
    write(player, " den")
    player.window.close()
    assert Memories(user_folder).notepad == "wolf cub\nwolf den"


def test_playing_in_one_copy_keeps_the_others_settings(player, open_window):
    other = open_window()
    other.window.settings.text_size, other.window.settings.high_contrast = 150, True
    other.window.follow_settings()
    other.window.close()
    take_turn(player.game)
    set_out(player)
    player.window.close()
    kept = read_settings()
    assert (kept.text_size, kept.high_contrast, bool(kept.hints_seen)) == (150, True, True)


def test_a_paste_past_the_limit_warns_until_it_is_shortened(player, user_folder, monkeypatch):
    monkeypatch.setattr(module, "MAX_CHARACTERS", 10)
    QApplication.clipboard().setText(" den!!!")
    player.key(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    wait_until(lambda: "too long for Memories" in player.window.warning.text())
    assert Memories(user_folder).notepad == "wolf"
    player.key(Qt.Key.Key_Backspace)
    wait_until(lambda: not player.window.warning.text())
    assert Memories(user_folder).notepad == "wolf den!!"
