"""Pictures in the window: missing, found again, saved along and cleared away."""

import pytest
from PySide6.QtCore import Qt

from dreadtable.packs.editing.library import add_pack
from dreadtable.storage.loading import open_save
from dreadtable.storage.pictures import keep_data
from dreadtable.storage.saved_games import deleted_folder
from support.packs import picture
from support.pictures import FRONTS, change_computer, own_pack, show, stored, walked
from support.window import name_file, settle, story, wait_until, words_in

ALL = set(FRONTS.values())


@pytest.fixture
def moved(tmp_path, monkeypatch, open_window):
    game = walked(own_pack(tmp_path / "pack"))
    game.save(tmp_path / "plain.dread")
    game.save(tmp_path / "with.dread", pictures=True)
    change_computer(monkeypatch, tmp_path)
    return open_window()


def close_dialog(player, words="Close"):
    player.click(words)
    player.window.activateWindow()
    settle()


def test_missing_pictures_are_told_once_and_come_back_with_their_pack(moved, tmp_path):
    moved.window.open_file(tmp_path / "plain.dread")
    assert "3 pictures" in words_in(moved.dialog) and "add the pack" in words_in(moved.dialog)
    close_dialog(moved)
    moved.click("Home")
    moved.click("Continue")
    assert moved.dialog is None
    moved.menu("Game", "Write a Chronicle")
    name_file(moved, tmp_path / "road.html")
    assert "Pictures are missing for “" in words_in(moved.dialog) and (tmp_path / "road.html").exists()
    close_dialog(moved)
    moved.click("Home")
    add_pack(tmp_path / "pack")
    moved.click("Continue")
    assert stored() == ALL


def test_memories_find_their_pictures_in_a_pack(moved, tmp_path):
    moved.window.memories.remember(walked(tmp_path / "pack")._controller)
    moved.click("Memories")
    assert "pictures are missing" in moved.window.toast.text()
    moved.window.show_home()
    add_pack(tmp_path / "pack")
    moved.click("Memories")
    assert len(stored()) == 1 and not moved.window.toast.isVisible()


def test_a_copy_brings_its_pictures_and_keeps_them_but_the_autosave_has_none(moved, tmp_path):
    moved.window.open_file(path := tmp_path / "with.dread")
    assert (moved.dialog, stored()) == (None, ALL)
    moved.game.write("notes", "Saved again")
    moved.click("Save")
    save, _, pictures = open_save(path)
    assert (save.notes, set(pictures.values())) == ("Saved again", ALL)
    moved.window.open_game.autosave.flush()
    assert b"picture_files" not in moved.window.open_game.listed_as.read_bytes()


def test_a_copy_with_a_damaged_picture_opens_only_without_them(moved, tmp_path):
    path = tmp_path / "with.dread"
    path.write_bytes(path.read_bytes().replace(b"iVBOR", b"iVBOS", 1))
    moved.window.open_file(path)
    moved.click("Open it without its pictures")
    assert moved.game.moves and not stored()


def test_pictures_are_offered_only_for_a_game_that_has_its_own(player, tmp_path):
    player.begin(game := story())
    player.menu("Game", "Save As")
    name_file(player, tmp_path / "a.dread")
    assert player.dialog is None and not player.window.menus._with_pictures.isVisible()
    show(game, picture(1))
    player.menu("Game", "Save As")
    name_file(player, tmp_path / "b.dread")
    close_dialog(player, "Add the pictures")
    player.menu("Game", "Save a Copy with Pictures")
    name_file(player, tmp_path / "c.dread")
    game.write("notes", "Later")
    player.key(Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    opened = [open_save(tmp_path / f"{name}.dread") for name in "abc"]
    assert [(len(one.pictures), one.save.notes) for one in opened] == [(0, ""), (1, "Later"), (1, "")]


def test_emptying_the_bin_frees_its_pictures_but_not_the_open_game_s(player):
    player.begin(game := story())
    show(game, picture(1))
    player.click("Home")
    player.click("Delete")
    player.begin(game := story())
    player.click("Home")
    # Behind the autosave's back, as if it could not be written.
    game.texts["gm/portrait"] = keep_data(picture(2), "portrait")
    player.click("Free up space…")
    dialog = player.dialog
    for kind in ("game", "picture"):
        wait_until(player.button(f"Delete {kind}s…", dialog).isEnabled)
        assert f"1 {kind}, " in words_in(dialog)
        player.click(f"Delete {kind}s…", dialog)
        player.click("Delete", dialog.findChild(type(dialog).__base__))
    wait_until(lambda: words_in(dialog).count("None") == 3)
    assert (stored(), [*deleted_folder().iterdir()]) == ({picture(2)}, [])
    assert f"Freed {len(picture(1))} bytes." in words_in(dialog)
