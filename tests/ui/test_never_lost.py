"""The list of games, damaged files, failing disks and unexpected errors, from the window."""

import os
import re
import shutil
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog

from dreadtable.controller.opening import open_game
from dreadtable.folders import bundled
from dreadtable.storage import saved_games
from dreadtable.storage.autosave_file import AutosaveFile
from dreadtable.ui.app.error_handler import ErrorHandler
from dreadtable.ui.app.window import Window
from dreadtable.ui.table.pixmaps import Kept
from soak.starting import start_as_the_program_does
from support.processes import PYTHONPATH
from support.window import Player, pilgrimage, settle, story, wait_until, words_in

Key = Qt.Key


def names(player):
    return [game.name for game in player.window.home.games.list.games]


def told(player, row):
    return player.window.home.games.list.model().index(row).data(Qt.ItemDataRole.AccessibleTextRole)


def test_the_home_screen_lists_each_game_and_continues_the_one_chosen(player):
    first = player.begin(pilgrimage())
    player.do(first.actions()[0])
    player.begin(story())
    player.click("Home")
    assert names(player) == ["Drawn to Evil", "Doom Pilgrim"]
    assert "Highbench · Poor Worm" in told(player, 1)
    games = player.window.home.games.list
    player.click_at(games.viewport(), games.visualRect(games.model().index(1)).center())
    player.key(Key.Key_Return)
    assert player.game.state == first.state


def test_a_game_is_renamed_copied_deleted_and_brought_back(player):
    game = player.begin(pilgrimage())
    player.click("Home")
    player.click("Rename")
    player.dialog.activateWindow()
    settle()
    player.type("Fen <b>1/2")
    player.key(Key.Key_Return)
    player.click("Continue")
    player.do(game.actions()[0])
    player.click("Home")
    assert names(player) == ["Fen <b>1/2"]
    player.click("Delete")
    assert (names(player), player.window.game) == ([], None)
    player.click("Deleted. Bring it back")
    player.click("Copy")
    assert sorted(names(player)) == ["Fen <b>1/2", "Fen <b>1/2 (copy)"]
    player.click("Delete")
    player.click("Deleted (1)")
    player.click("Bring back")
    player.click("Continue")
    assert player.game.state == game.state
    assert player.game.id != game.id


def test_deleting_for_good_asks_first(player, user_folder):
    player.begin(pilgrimage())
    for words in ("Home", "Delete", "Deleted (1)", "Delete for good", "Cancel", "Delete for good"):
        player.click(words)
    assert list(user_folder.rglob("*.autosave"))
    player.click("Delete it")
    assert not list(user_folder.rglob("*.autosave*"))


@pytest.mark.parametrize("share", [0, 10, 50, 99])
def test_a_cut_save_offers_its_backup_and_is_left_untouched(player, tmp_path, share):
    game, path = story(), tmp_path / "evening.dread"
    game.save(path)
    before = game.state
    game.play(game.actions()[0])
    game.save(path)
    path.write_bytes(cut := path.read_bytes()[: path.stat().st_size * share // 100])
    playing = player.begin(pilgrimage())
    player.window.open_file(path)
    assert ("is empty" if share == 0 else "cut short") in words_in(player.dialog)
    assert player.game is playing
    player.click("Open the backup")
    assert player.game.state == before
    player.click("Home")
    assert names(player) == ["evening (recovered)", "Doom Pilgrim"]
    assert path.read_bytes() == cut


def test_continue_offers_the_present_of_a_game_whose_history_is_damaged(player):
    game = story()
    saved_games.games_folder().mkdir()
    game.save(path := saved_games.free_place("Evening", ending=".dread"))
    path.write_bytes(path.read_bytes()[:-100])
    player.window.show_home()
    assert "Cannot be read" in told(player, 0)
    player.click("Continue")
    player.click("Open it without its history")
    assert (player.game.state, player.game.history.cursor) == (game.state, 0)


def test_moves_and_typing_are_written_off_the_windows_thread(player, monkeypatch):
    threads, write = set(), AutosaveFile.write
    monkeypatch.setattr(
        AutosaveFile, "write", lambda *given: threads.add(threading.current_thread()) or write(*given)
    )
    game = player.begin(story())
    player.do(game.actions()[0])
    game.write("notes", "salt")
    wait_until(
        lambda: (
            [open_game(one.path).notes for one in saved_games.games_in(saved_games.games_folder())]
            == ["salt"]
        )
    )
    assert threads and threading.main_thread() not in threads


def test_a_vanished_folder_is_made_again(player):
    game = player.begin(pilgrimage())
    player.window.open_game.autosave.flush()
    shutil.rmtree(saved_games.games_folder())
    player.do(game.actions()[0])
    assert player.window.close()
    assert open_game(saved_games.games_in(saved_games.games_folder())[0].path).state == game.state


def test_a_game_played_in_two_windows_becomes_two_games(open_window):
    first = open_window()
    first.begin(pilgrimage())
    first.click("Home")
    second = open_window()
    second.click("Continue")
    second.game.write("notes", "second")
    second.window.close()
    first.game.write("notes", "first")
    wait_until(first.window.toast.isVisible)
    assert "Doom Pilgrim 2" in first.window.toast.text()
    assert {open_game(one.path).notes for one in saved_games.games_in(saved_games.games_folder())} == {
        "first",
        "second",
    }


def test_save_asks_before_replacing_what_another_copy_saved(player, tmp_path):
    path, other = tmp_path / "shared.dread", pilgrimage()
    other.save(path)
    player.window.open_file(path)
    other.notes = "theirs"
    other.save(path)
    player.click("Save")
    assert open_game(path).notes == "theirs"
    player.click("Replace it")
    assert open_game(path).notes == ""


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize("broken", ["rules", "screen"])
def test_an_unexpected_error_changes_nothing_and_names_its_log(player, user_folder, monkeypatch, broken):
    game = player.begin(pilgrimage())
    player.do(game.actions()[0])
    player.click("Undo")
    before, screen = game.snapshot(), player.window.game
    holder, name = (game.rules, "apply") if broken == "rules" else (screen, "refresh")
    real = getattr(holder, name)

    def once(*_):
        monkeypatch.setattr(holder, name, real)
        raise KeyError("a secret card")

    monkeypatch.setattr(holder, name, once)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    ErrorHandler(player.window).catch_all()
    action = game.actions()[-1]
    player.drag(action.card, action.target)
    assert game.snapshot() == before
    assert screen.view == game.view()
    assert str(user_folder / "errors.log") in words_in(player.dialog)
    assert "secret card" not in words_in(player.dialog)
    assert "a secret card" in (user_folder / "errors.log").read_text(encoding="utf-8")


def test_no_widget_overrides_event_since_an_error_beneath_it_would_crash():
    files = (bundled() / "desktop/dreadtable/ui").rglob("*.py")
    overriding = [
        file.name for file in files if re.search(r"def (viewportE|e)vent\(", file.read_text("utf-8"))
    ]
    assert overriding == ["application.py"]


@pytest.mark.parametrize("painting", ["update", "repaint"], ids=["by Qt", "beneath a call into Qt"])
def test_an_error_in_painting_a_card_is_told_once_and_play_goes_on(user_folder, painting):
    """In a process of its own: PySide6 hands errors to the hook only from the program's own event loop."""
    tests = os.environ | {"PYTHONPATH": PYTHONPATH}
    command = [sys.executable, __file__, painting]
    done = subprocess.run(command, env=tests, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout) == (0, "1 dialog, 1 move\n"), done.stderr
    log = (user_folder / "errors.log").read_text(encoding="utf-8")
    assert "ZeroDivisionError" in log
    assert "Decoy" not in log


def test_an_error_in_starting_is_logged_and_told_in_a_window(user_folder):
    script = """
from PySide6.QtWidgets import QMessageBox
from dreadtable.cli import main
from dreadtable.ui.drawing import theme
theme.install, QMessageBox.exec = lambda: 1 / 0, lambda box: print(box.text())
raise SystemExit(main([]))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120)
    assert done.returncode == 1
    assert str(user_folder / "errors.log") in done.stdout
    assert "ZeroDivisionError" in (user_folder / "errors.log").read_text(encoding="utf-8")


def _paint_badly():
    window = next(one for one in QApplication.topLevelWidgets() if isinstance(one, Window))
    player, sound = Player(window), Kept.pixmap

    def mend():
        if player.dialog is None:
            return QTimer.singleShot(50, mend)
        Kept.pixmap, told = sound, len(window.findChildren(QDialog))
        player.click("Close")
        player.do(player.game.actions()[0])
        print(f"{told} dialog, {player.game.history.cursor} move")
        return window.close()

    player.begin(pilgrimage())
    Kept.pixmap = lambda *_, **__: 1 / 0
    QTimer.singleShot(0, lambda: getattr(player.table.viewport(), sys.argv[1])())
    QTimer.singleShot(200, mend)


if __name__ == "__main__":
    start_as_the_program_does(_paint_badly)
