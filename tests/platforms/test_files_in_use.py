"""Windows will not replace, rename or delete a file that another program has open.

There these tests hold the real file. Elsewhere they make the system refuse as Windows would.
"""

import os
from pathlib import Path
from types import SimpleNamespace

import pytest

from dreadtable import SaveError, load_game, new_game
from dreadtable.controller.memories import Memories
from dreadtable.core import files
from dreadtable.export.chronicle import write_chronicle
from dreadtable.packs.editing.edit_card import rewrite_card
from dreadtable.packs.editing.library import free_folder, remove_pack, share_pack
from dreadtable.packs.editing.starter import write_starter
from dreadtable.packs.loading.pack import read_pack
from dreadtable.packs.problems import PackError
from dreadtable.storage import saved_games
from dreadtable.storage.autosave_file import AutosaveFile
from dreadtable.storage.settings import read_settings, write_settings
from support.memories import titles, walked
from support.packs import files_in
from support.window import pilgrimage


class Scanner:
    """Has a file open until the program has paused for it so many times."""

    def __init__(self):
        self.file, self.pauses = None, 0

    def hold(self, path, pauses=3):
        self.file, self.pauses = path.open("rb"), pauses

    def pause(self, _seconds):
        self.pauses -= 1
        if not self.pauses:
            self.file.close()

    @property
    def holding(self):
        return self.file is not None and not self.file.closed

    def refusing(self, step):
        def guarded(*paths, **options):
            if self.holding and any(Path(self.file.name).is_relative_to(path) for path in paths):
                raise PermissionError(13, "Access is denied")
            return step(*paths, **options)

        return guarded


@pytest.fixture
def scanner(monkeypatch):
    scanner = Scanner()
    monkeypatch.setattr(files, "time", SimpleNamespace(sleep=scanner.pause, time=files.time.time))
    if os.name != "nt":
        for module in ("core.files", "storage.files", "packs.editing.library"):
            monkeypatch.setattr(f"dreadtable.{module}.WINDOWS", True)
        for name in ("replace", "rename", "unlink"):
            monkeypatch.setattr(os, name, scanner.refusing(getattr(os, name)))
    yield scanner
    if scanner.file:
        scanner.file.close()


@pytest.fixture
def pack():
    write_starter(folder := free_folder("Mine"), "doom-pilgrim", "Mine")
    return folder


def names_in(folder):
    return sorted(file.name for file in folder.iterdir())


@pytest.mark.parametrize("held", ["a.dread", "a.dread.bak"])
def test_a_save_waits_and_keeps_its_backup(scanner, tmp_path, held):
    game, path = new_game("doom-pilgrim"), tmp_path / "a.dread"
    for game.notes in ("One", "Two"):
        game.save(path)
    scanner.hold(tmp_path / held)
    game.notes = "Three"
    game.save(path)
    assert not scanner.holding
    assert [load_game(tmp_path / name).notes for name in names_in(tmp_path)] == ["Three", "Two"]


def test_a_save_that_waits_in_vain_says_why_and_leaves_the_old_one(scanner, tmp_path):
    game, path = new_game("doom-pilgrim"), tmp_path / "a.dread"
    game.save(path)
    scanner.hold(path, pauses=1000)
    game.notes = "New"
    with pytest.raises(SaveError, match="another program has it open"):
        game.save(path)
    assert (load_game(path).notes, names_in(tmp_path)) == ("", ["a.dread", "a.dread.bak"])


def test_settings_wait(scanner, user_folder):
    settings = read_settings()
    write_settings(settings)
    scanner.hold(user_folder / "settings.json")
    settings.high_contrast = True
    assert write_settings(settings) == ""
    assert read_settings().high_contrast and not scanner.holding


def test_memories_wait_to_replace_a_damaged_backup(scanner, tmp_path):
    (backup := tmp_path / "memories.db.bak").write_bytes(b"damaged" * 99)
    scanner.hold(backup)
    walked(memories := Memories(tmp_path), 1)
    memories.flush()
    (tmp_path / "memories.db").unlink()
    assert titles(Memories(tmp_path)) == ["Title <1>"]


@pytest.mark.parametrize("step", ["rename", "delete", "destroy"])
def test_a_game_waits_to_be_moved(scanner, step):
    file = AutosaveFile(saved_games.free_place("Marsh"))
    saved_games.keep(file, pilgrimage().snapshot())
    scanner.hold(file.path)
    getattr(saved_games, step)(file.path, *["Fen"] * (step == "rename"))
    assert not file.path.exists() and not scanner.holding


@pytest.mark.parametrize("name", ["road.md", "road.html"])
def test_a_chronicle_waits(scanner, tmp_path, name):
    (out := tmp_path / name).write_text("Old")
    scanner.hold(out)
    write_chronicle(pilgrimage(), out)
    assert b"Doom Pilgrim" in out.read_bytes() and not scanner.holding


def test_a_pack_waits_to_be_edited_shared_and_removed(scanner, pack, tmp_path):
    card = read_pack(pack).contents.cards[0].id
    scanner.hold(pack / "cards.yaml")
    rewrite_card(pack, card, {"copies": 2})
    assert not scanner.holding
    (archive := tmp_path / "mine.zip").touch()
    scanner.hold(archive)
    share_pack(pack, archive)
    assert read_pack(archive).contents.cards[0].copies == 2 and not scanner.holding
    scanner.hold(pack / "cards.yaml")
    assert not read_pack(remove_pack(pack)).errors and not pack.exists()


def test_a_pack_that_cannot_be_moved_stays_whole(scanner, pack, monkeypatch):
    before = files_in(pack)
    scanner.hold(pack / "pack.yaml", pauses=1000)
    # Wine would move a folder with a file open in it. Windows does not.
    monkeypatch.setattr(os, "rename", scanner.refusing(os.rename))
    with pytest.raises(PackError, match="another program has it open"):
        remove_pack(pack)
    assert files_in(pack) == before


@pytest.mark.parametrize("name", ["CONIN$", "nul.dread", "who?.dread", "part one: the marsh.dread"])
def test_a_name_that_windows_forbids_is_refused_with_the_cause(scanner, tmp_path, name):
    with pytest.raises(SaveError, match="name of a file cannot hold"):
        new_game("doom-pilgrim").save(tmp_path / name)
    with pytest.raises(PackError, match="name of a file cannot hold"):
        write_starter(tmp_path / name, "doom-pilgrim", "Mine")
    assert names_in(tmp_path) == []


def test_no_lock_or_draft_is_left_among_the_users_own_files(tmp_path):
    write_starter(pack := tmp_path / "mine", "doom-pilgrim", "Mine")
    before = files_in(pack).keys()
    rewrite_card(pack, read_pack(pack).contents.cards[0].id, {"copies": 2})
    for _ in range(2):
        new_game("doom-pilgrim").save(tmp_path / "a.dread")
        write_chronicle(pilgrimage(), tmp_path / "a.html")
        share_pack(pack, tmp_path / "a.zip")
    assert files_in(pack).keys() == before
    assert names_in(tmp_path) == ["a.dread", "a.dread.bak", "a.html", "a.zip", "mine"]
