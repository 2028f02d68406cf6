"""Files that a released Dreadtable wrote. If one of these fails, fix the program, never the file."""

from hashlib import sha256

import pytest

import dreadtable
from dreadtable import folders
from dreadtable.controller.casebook import Casebook
from dreadtable.controller.free_space import id_in_store
from dreadtable.controller.memories import Memories
from dreadtable.packs.editing.library import add_pack
from dreadtable.packs.loading.pack import read_pack
from dreadtable.storage.casebook import read_entries, write_entry
from dreadtable.storage.pictures import read_kept
from dreadtable.storage.saved_games import games_folder, games_in
from dreadtable.storage.settings import damage_to_settings, read_settings, write_settings
from support.packs import files_in, play
from support.released import EXPECTED, FIXTURES, assert_holds, install, remembered

DIGESTS = {
    "version-1": "1261c767691342d371b155f256c9c90621a696f2a427b30d8407bae7b9fe8418",
    "version-2": "d19daad532cc0cee3f93173edd7b94f393193ef74414fef61e97ee23b53f6361",
}
PACKS = [(version, name) for version in EXPECTED for name in EXPECTED[version]["packs"]]


@pytest.mark.parametrize("version", DIGESTS)
def test_the_released_files_have_not_changed(version):
    digest = sha256()
    for name, data in sorted(files_in(FIXTURES / version).items()):
        digest.update(f"{name}\0{len(data)}\0".encode() + data)
    assert digest.hexdigest() == DIGESTS[version], "People have files like these. Put them back as they were."


def test_every_released_version_is_tested():
    assert {folder.name for folder in FIXTURES.glob("version-*")} == set(DIGESTS)


@pytest.mark.parametrize("version", DIGESTS)
def test_memories_open_whole_and_lose_nothing_when_written_again(user_folder, version):
    expected = install(version, user_folder)["memories"]
    memories = Memories(user_folder)
    assert_holds(remembered(memories), expected)
    assert all(folders.picture_file(card.picture) for card in memories.cards.values())
    memories.notepad = "Later."
    memories.flush()
    assert_holds(remembered(Memories(user_folder)), expected | {"notepad": "Later."})


@pytest.mark.parametrize("version", DIGESTS)
def test_settings_open_whole_and_lose_nothing_when_written_again(user_folder, version):
    expected = install(version, user_folder)["settings"]
    assert not damage_to_settings()
    assert_holds(read_settings(), expected)
    assert not write_settings(read_settings())
    assert_holds(read_settings(), expected)


@pytest.mark.parametrize(("version", "name"), PACKS)
def test_a_pack_means_what_it_did_and_plays(user_folder, version, name):
    expected = install(version, user_folder)["packs"][name]
    pack = read_pack(user_folder / "packs" / expected["folder"])
    assert not pack.errors
    assert_holds({"name": pack.name, "about": pack.about, "contents": pack.contents}, expected["holds"])
    options = {"length": 12} if pack.game == "doom-pilgrim" else {"investigators": 2}
    options |= {"packs": [pack.name]} | expected.get("options", {})
    for seed in range(expected.get("games", 5)):
        game = dreadtable.new_game(pack.game, seed=seed, **options)
        play(game, 2000 if "mystery" in options else 120, seed)
        if game.sheet is None and not game.outcome:
            game.end("defeat")
            play(game, 10)
        assert game.outcome and not game.actions() and not game._controller.faults()


@pytest.mark.parametrize("mystery", EXPECTED["version-2"]["long_mysteries"])
def test_a_long_mystery_reads_as_it_did_for_the_game_that_was_saved(user_folder, mystery):
    install("version-2", user_folder)
    saved = dreadtable.load_game(user_folder / "games" / EXPECTED["version-2"]["long_mysteries"][mystery])
    pack = read_pack(user_folder / "packs" / mystery)
    assert not pack.errors
    assert pack.contents.investigations == saved._controller.rules.contents.investigations


def test_a_shared_pack_is_added_with_its_pictures_and_sounds():
    pack = read_pack(add_pack(FIXTURES / "version-2/shared/left-luggage.zip").folder)
    assert_holds(pack.contents, EXPECTED["version-2"]["packs"]["left-luggage"]["holds"]["contents"])
    assert pack.pictures and pack.sounds and not pack.errors


def test_the_casebook_opens_whole_and_its_veterans_set_out_again(user_folder):
    expected = install("version-2", user_folder)["casebook"]
    for entry in read_entries()[0]:
        write_entry(entry)
    assert_holds(read_entries(), [expected["entries"], []])
    roster = Casebook().roster()
    assert [[one.veteran.id, one.retired, one.away] for one in roster] == expected["roster"]
    game = dreadtable.new_game("drawn-to-evil", seed=1, veterans=[one.veteran for one in roster[:2]])
    play(game, 30)
    assert not game._controller.faults()


def test_kept_pictures_and_sounds_are_found_by_their_ids(user_folder):
    expected = install("version-2", user_folder)["kept"]
    files = [*folders.kept_pictures().iterdir(), *folders.kept_sounds().iterdir()]
    assert sorted(map(id_in_store, files)) == expected
    assert all(map(read_kept, expected))


def test_the_home_screen_lists_the_games_in_the_order_played(user_folder):
    expected = install("version-2", user_folder)["listed"]
    assert [one.path.name for one in games_in(games_folder()) if one.path.name in expected] == expected
