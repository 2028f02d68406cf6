"""Which file a game is in: on a full disk, after Save As, and when an older release wrote it."""

import shutil
import sqlite3
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from dreadtable.controller.opening import open_game
from dreadtable.storage import outdated, saved_games
from dreadtable.storage.autosave_file import AutosaveFile
from dreadtable.storage.saved_games import games_folder, games_in
from support.window import name_file, pilgrimage, settle, story, wait_until, words_in
from test_released_formats import FIXTURES

OLD = FIXTURES / "version-1" / "games" / "evil-rulings.dread"
SAVE_AS = Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


@pytest.fixture(autouse=True)
def old_pictures(user_folder):
    shutil.copytree(FIXTURES / "version-1" / "pictures", user_folder / "pictures")


def fill_the_disk(patch):
    def full(*_):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorcode = sqlite3.SQLITE_FULL
        raise error

    patch.setattr(AutosaveFile, "_store", full)


def play_on_to_a_stick(player, game, stick):
    game.play(game.actions()[0])
    wait_until(lambda: "not being kept" in player.window.warning.text())
    assert "no space left" in player.window.warning.text()
    player.click("Save As…")
    name_file(player, stick)
    game.play(game.actions()[0])
    wait_until(lambda: f"{stick.name} instead" in player.window.warning.text())


@pytest.fixture(params=["autosave", "version 1"])
def fallen_behind(request, open_window, tmp_path, monkeypatch):
    """A game that went on in stick.dread while the disk was full."""
    player = open_window()
    player.begin(story())
    player.click("Home")
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        if request.param == "version 1":
            player.click("Delete")
            shutil.copy(OLD.with_stem("evil-between-checks"), games_folder())
            player.window.show_home()
        player.click("Continue")
        game = player.game
        play_on_to_a_stick(player, game, tmp_path / "stick.dread")
        assert player.window.close()
    return game


def test_continue_offers_the_copy_that_was_saved_on_a_full_disk(fallen_behind, open_window):
    player = open_window()
    player.click("Continue")
    assert player.window.game is None
    player.click("Continue from stick.dread")
    assert player.game.state == fallen_behind.state
    player.window.close()
    player = open_window()
    player.click("Continue")
    assert (player.dialog, player.game.state, len(games_in(games_folder()))) == (None, fallen_behind.state, 1)


def test_continue_says_so_when_that_copy_cannot_be_found(fallen_behind, open_window, tmp_path):
    (tmp_path / "stick.dread").unlink()
    player = open_window()
    player.click("Continue")
    assert "stick.dread could not be opened" in words_in(player.dialog)
    player.click("Continue from the earlier moment")
    assert player.game.moves == fallen_behind.moves - 2


def test_closing_warns_if_not_even_a_note_of_the_copy_can_be_left(player, tmp_path, monkeypatch):
    game = player.begin(pilgrimage())
    wait_until(lambda: games_in(games_folder()))
    fill_the_disk(monkeypatch)
    monkeypatch.setattr(outdated, "_file", lambda: tmp_path / "no such folder" / "notes")
    play_on_to_a_stick(player, game, tmp_path / "stick.dread")
    assert not player.window.close()
    assert "Continue will not find this game" in words_in(player.dialog)
    player.click("Close it")
    assert player.window.game is None


@pytest.mark.parametrize(("typed", "named"), [("run v1.2", "run v1.2.dread"), ("RUN.DREAD", "RUN.DREAD")])
def test_save_as_gives_any_name_its_ending(player, tmp_path, typed, named):
    player.begin(pilgrimage())
    player.key(*SAVE_AS)
    name_file(player, tmp_path / typed)
    assert [one.name for one in tmp_path.iterdir()] == [named]


def test_adding_the_ending_replaces_no_file_unasked(player, tmp_path):
    (tmp_path / "run v1.2.dread").write_text("mine")
    player.begin(pilgrimage())
    player.key(*SAVE_AS)
    name_file(player, tmp_path / "run v1.2")
    assert "run v1.2.dread exists already" in words_in(player.dialog)
    assert (tmp_path / "run v1.2.dread").read_text() == "mine"


@pytest.mark.parametrize("name", ["Doom Pilgrim", "Doom Pilgrim.autosave"])
def test_save_as_onto_a_games_own_name_never_asks_about_another_game(player, name):
    game = player.begin(pilgrimage())
    wait_until(lambda: games_in(games_folder()))
    player.window.open_game.save_commands.save_to(player.window, games_folder() / f"{name}.dread")
    for _ in range(2):
        game.play(game.actions()[0])
        player.window.open_game.autosave.flush()
        player.click("Save")
        assert player.dialog is None
    assert {open_game(one.path).moves for one in games_in(games_folder())} == {2}


def test_an_older_game_gets_an_autosave_and_its_file_is_kept_unchanged(player):
    games_folder().mkdir()
    shutil.copy(OLD, games_folder())
    player.window.show_home()
    player.click("Continue")
    player.click("Home")
    assert [one.path.name for one in games_in(games_folder())] == ["evil-rulings.autosave"]
    assert (saved_games.converted_folder() / OLD.name).read_bytes() == OLD.read_bytes()
    kept, old = open_game(games_in(games_folder())[0].path), open_game(OLD)
    assert (kept.state, kept.journal, kept.moves, kept.texts) == (
        old.state,
        old.journal,
        old.moves,
        old.texts,
    )


@pytest.mark.parametrize("stopped_at", [(AutosaveFile, "_store"), (Path, "replace"), (Path, "rename")])
def test_a_migration_that_is_stopped_leaves_the_old_file_in_the_list(player, monkeypatch, stopped_at):
    def stop(*_):
        raise OSError(5, "Input/output error")

    games_folder().mkdir()
    old = Path(shutil.copy(OLD, games_folder()))
    with monkeypatch.context() as patch:
        patch.setattr(*stopped_at, stop)
        player.window.open_file(old)
        player.click("Home")
        listed = games_in(games_folder())
    assert old in [one.path for one in listed]
    assert {open_game(one.path).moves for one in listed} == {player.game.moves}
    assert old.read_bytes() == OLD.read_bytes()


def test_a_damaged_autosave_offers_the_backup_made_when_the_game_was_closed(open_window):
    first = open_window()
    game = first.begin(story())
    first.window.close()
    path = games_in(games_folder())[0].path
    path.write_bytes(path.read_bytes()[:3000])
    player = open_window()
    player.click("Continue")
    assert "damaged" in words_in(player.dialog)
    player.click("Open the backup")
    assert (player.game.state, player.game.moves) == (game.state, game.moves)


def test_the_home_screen_says_why_the_games_cannot_be_listed(open_window):
    games_folder().write_text("in the way")
    player = open_window()
    settle()
    assert "Your games cannot be listed" in words_in(player.window.home)
    assert "Each game is kept here" not in words_in(player.window.home)
