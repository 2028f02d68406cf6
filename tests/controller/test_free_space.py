"""Emptying the bins, and which pictures are in use."""

import shutil

import pytest

from dreadtable import folders
from dreadtable.controller.free_space import delete, survey
from dreadtable.controller.memories import Memories
from dreadtable.packs.editing.library import add_pack, remove_pack
from dreadtable.storage import saved_games
from dreadtable.storage.autosave_file import AutosaveFile
from dreadtable.storage.pictures import id_of, keep_data
from support.packs import make_link, make_unreadable, picture
from support.pictures import FRONTS, own_pack, show, stored, walked
from support.window import story

SPARE, HANDOUT = picture(1), picture(2)


@pytest.fixture(autouse=True)
def spare(user_folder):
    keep_data(SPARE, "spare")


def clear(kind="pictures", in_memory=frozenset()):
    return delete(kind, survey(in_memory)[kind], in_memory)


def write(game, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".autosave":
        AutosaveFile(path).write(game.snapshot())
    else:
        game.save(path)


@pytest.mark.parametrize(
    "place",
    [
        "games/a.autosave",
        "games/deleted/a.autosave",
        "games/converted/a.dread",
        "games/a.autosave.bak",
        "games/no ending",
        "mine/a.dread",
    ],
)
def test_a_picture_in_any_game_s_history_stays(place, user_folder):
    show(game := story(), HANDOUT)
    game.undo()
    write(game, user_folder / place)
    (user_folder / "games").mkdir(exist_ok=True)
    (user_folder / "games" / "notes.txt").write_text("Not a save.")
    assert (clear(), stored()) == (len(SPARE), {HANDOUT})


def test_a_picture_in_a_text_a_pack_or_the_open_game_stays(user_folder, tmp_path):
    (game := story()).write("gm/portrait", keep_data(HANDOUT, "portrait"))
    write(game, user_folder / "games/a.autosave")
    add_pack(own_pack(tmp_path / "pack"))
    keep_data(FRONTS["Gate"], "gate")
    clear(in_memory={keep_data(picture(3), "open")})
    assert stored() == {HANDOUT, FRONTS["Gate"], picture(3)}


def test_a_remembered_picture_stays(user_folder, tmp_path):
    (game := walked(own_pack(tmp_path / "pack"))).save(tmp_path / "outside.dread")
    memories = Memories(user_folder)
    memories.remember(game._controller)
    memories.flush()
    clear()
    assert [id_of(data) for data in stored()] == [card.picture for card in memories.cards.values()] != []


@pytest.mark.parametrize("name", ["games/a.dread", "games/deleted/a.autosave.bak", "memories.db"])
def test_nothing_is_deleted_while_a_file_cannot_be_read(name, user_folder):
    (path := user_folder / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_text('{"format":"dreadtable-save","version":2,')
    assert (survey(set())["pictures"].unreadable, clear(), stored()) == ((path,), 0, {SPARE})


@pytest.mark.parametrize("name", ["games", "packs"])
def test_nothing_is_deleted_while_a_folder_cannot_be_read(name, user_folder, monkeypatch):
    (user_folder / name).mkdir()
    make_unreadable(monkeypatch, user_folder / name)
    assert (survey(set())["pictures"].unreadable, clear(), stored()) == ((user_folder / name,), 0, {SPARE})


def test_a_picture_that_came_into_use_after_the_count_stays(user_folder):
    agreed = survey(set())["pictures"]
    show(game := story(), SPARE)
    write(game, user_folder / "games/a.autosave")
    keep_data(HANDOUT, "new")
    assert (delete("pictures", agreed, set()), stored()) == (0, {SPARE, HANDOUT})


def test_the_bins_are_emptied_and_nothing_else(user_folder, tmp_path):
    for name in ("a.autosave", "a.autosave.bak", "b.autosave"):
        write(story(), user_folder / "games" / name)
    saved_games.delete(user_folder / "games/a.autosave")
    size = sum(file.stat().st_size for file in saved_games.deleted_folder().iterdir())
    remove_pack(add_pack(pack := own_pack(tmp_path / "pack")).folder)
    shutil.copytree(pack, folders.user_packs() / "kept")
    make_link(folders.removed_packs() / "link", pack, needed=False)
    assert clear("games") == size and clear("packs") > sum(map(len, FRONTS.values()))
    assert [*saved_games.deleted_folder().iterdir(), *folders.removed_packs().iterdir()] == []
    assert all((one / "pack.yaml").exists() for one in (pack, folders.user_packs() / "kept"))
    assert (user_folder / "games/b.autosave").exists()
