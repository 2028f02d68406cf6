"""What macOS leaves in folders, and on memory sticks, is none of the user's."""

import shutil
from unicodedata import normalize

import pytest

from dreadtable import folders
from dreadtable.packs.loading.listing import MYSTERY_FILE, holds_only_a_mystery
from dreadtable.packs.loading.pack import read_pack
from dreadtable.packs.problems import PackError
from dreadtable.packs.staging import staged_folder
from dreadtable.storage import casebook, saved_games
from dreadtable.ui.packs.dropped_files import DroppedFile
from support.mystery import mystery_pack
from support.window import pilgrimage


def visited(folder):
    for file in list(folder.iterdir()):
        file.with_name(f"._{file.name}").write_bytes(b"\0\5\26\7Mac OS X")
    (folder / ".DS_Store").write_bytes(b"\0\0\0\1Bud1")
    return folder


def test_they_are_not_listed_as_games():
    saved_games.games_folder().mkdir()
    for name in ("Marsh", "._Fen"):
        pilgrimage().save(saved_games.free_place(name))
    games = saved_games.games_in(visited(saved_games.games_folder()))
    assert sorted(one.name for one in games) == ["._Fen", "Marsh"]


def test_they_are_not_reported_as_lost_evenings():
    folders.casebook().mkdir()
    (damaged := folders.casebook() / "evening.json").write_text("{")
    visited(folders.casebook())
    assert casebook.read_entries() == ([], [damaged])


def test_a_mystery_is_still_only_a_mystery_in_its_folder_and_in_finders_zip(tmp_path):
    folder = mystery_pack(tmp_path / "zipped/tide")
    (folder / "tide.yaml").rename(folder / MYSTERY_FILE)
    assert holds_only_a_mystery(visited(folder))
    shutil.copytree(folder, tmp_path / "zipped/__MACOSX/tide", ignore=shutil.ignore_patterns("[!.]*"))
    shutil.make_archive(tmp_path / "tide", "zip", tmp_path / "zipped")
    assert read_pack(tmp_path / "tide.zip").contents == read_pack(folder).contents


def test_a_folder_that_looks_empty_takes_a_new_pack_but_other_hidden_files_are_kept(tmp_path):
    (empty := tmp_path / "empty").mkdir()
    with staged_folder(visited(empty)) as stage:
        (stage / "pack.yaml").touch()
    assert [one.name for one in empty.iterdir()] == ["pack.yaml"]
    (tmp_path / "used/.git").mkdir(parents=True)
    with pytest.raises(PackError, match="Something is there already"), staged_folder(tmp_path / "used"):
        pass


def test_a_pack_is_named_as_its_file_would_be_typed(tmp_path):
    assert DroppedFile("pictures", (tmp_path / normalize("NFD", "Żółw.pdf"),)).name == "Żółw"
