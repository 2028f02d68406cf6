"""Adding, naming, removing and sharing packs, and zips that come from strangers."""

import os
import random
import shutil
import stat
import zipfile
from pathlib import Path

import pytest

import dreadtable
from dreadtable import folders
from dreadtable.packs.editing.edit_card import rewrite_card
from dreadtable.packs.editing.library import add_pack, free_folder, remove_pack, restore_pack, share_pack
from dreadtable.packs.loading.listing import list_packs
from dreadtable.packs.loading.pack import read_pack
from dreadtable.packs.problems import PackError
from support.packs import files_in, make_link, picture, write_zip

CARD = "cards:\n  - {id: gate, name: Gate, scene: Mud.}\n"
MEMBERS = {
    "pack.yaml": "game: doom-pilgrim\nname: Trial\n",
    "cards.yaml": CARD,
    "pictures/gate.png": picture(),
}


@pytest.fixture
def pack(write_pack):
    return write_pack(
        CARD, folder="Łukasz/カード #1 100%", files={"pictures/gate.png": picture(), "門.txt": "Hi"}
    )


def test_a_shared_pack_is_added_whole(pack, tmp_path):
    wanted = files_in(pack)
    (pack / ".DS_Store").write_text("Junk")
    (tmp_path / "secret.txt").write_text("Mine")
    make_link(pack / "link.txt", tmp_path / "secret.txt", needed=False)
    share_pack(pack, tmp_path / "trial.zip")
    added = add_pack(tmp_path / "trial.zip")
    assert list_packs() == [added]
    assert (added.name, added.game, files_in(added.folder)) == ("Trial", "doom-pilgrim", wanted)


def test_a_pack_is_added_once_and_a_namesake_goes_beside_it(pack, write_pack):
    first, other = add_pack(pack), add_pack(write_pack(CARD))
    assert add_pack(pack) == first
    assert [one.folder.name for one in list_packs()] == ["trial", "trial-2"]
    assert read_pack(Path("trial-2")).folder == other.folder
    assert "Name one by its folder: trial, trial-2" in str(read_pack(Path("Trial")).errors[0])


def test_no_pack_takes_the_name_of_a_bundled_one():
    assert free_folder("Doom Pilgrim").name == "doom-pilgrim-2"


def test_a_faulty_or_cancelled_pack_is_not_added(pack, write_pack):
    def cancel(done, total):
        raise KeyboardInterrupt

    with pytest.raises(PackError, match="crads"):
        add_pack(write_pack("crads:\n"))
    with pytest.raises(KeyboardInterrupt):
        add_pack(pack, cancel)
    assert not list(folders.user_packs().iterdir())


def test_a_name_or_a_zip_plays(pack, tmp_path):
    add_pack(pack)
    for named in ("TRIAL", write_zip(tmp_path / "a.ZIP", MEMBERS)):
        assert dreadtable.new_game("doom-pilgrim", packs=[named], length=1).actions()
    assert "Did you mean “Trial”?" in str(read_pack(Path("Trail")).errors[0])


def test_a_removed_pack_comes_back(pack):
    added = add_pack(pack)
    binned = remove_pack(added.folder)
    assert list_packs() == []
    assert restore_pack(binned) == added


def test_only_the_librarys_own_can_be_removed(pack):
    added = add_pack(pack)
    for folder in (pack, folders.bundled_pack("doom-pilgrim"), folders.user_packs(), added.folder / ".."):
        with pytest.raises(PackError, match="not in your library"):
            remove_pack(folder)
    assert list_packs() == [added]


def test_a_spoilt_or_nested_pack_is_listed(pack):
    shutil.copytree(pack, free_folder("Deep") / "inner")
    free_folder("Spoilt").mkdir()
    assert [(one.name, one.game) for one in list_packs()] == [("spoilt", None), ("Trial", "doom-pilgrim")]


@pytest.mark.parametrize("prefix", ["", "pack/", "pack/pack/", "./pack\\"])
def test_a_zip_is_found_at_any_usual_depth(tmp_path, prefix):
    members = {prefix + name: data for name, data in MEMBERS.items()} | {"__MACOSX/pack.yaml": "\0"}
    assert files_in(add_pack(write_zip(tmp_path / "a.zip", members)).folder).keys() == MEMBERS.keys()


def test_a_fault_in_a_zip_is_placed_in_the_zip(tmp_path):
    archive = write_zip(tmp_path / "a.zip", MEMBERS | {"cards.yaml": "crads:\n"})
    assert [error.file for error in read_pack(archive).errors] == [str(archive / "cards.yaml")]
    assert not read_pack(write_zip(archive, MEMBERS)).errors
    with pytest.raises(PackError, match="inside its zip"):
        rewrite_card(archive, "gate", {"copies": 2})


def test_an_unpacked_zip_is_cleared_away_after_a_day(tmp_path):
    old = read_pack(write_zip(tmp_path / "a.zip", MEMBERS)).folder
    os.utime(old, (0, 0))
    new = read_pack(write_zip(tmp_path / "b.zip", MEMBERS)).folder
    assert list(folders.unzipped_packs().iterdir()) == [new]


def link(name):
    member = zipfile.ZipInfo(name)
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


@pytest.mark.parametrize(
    ("more", "words"),
    [
        (lambda: {"../../escaped.txt": "x"}, "points outside"),
        (lambda: {"a\\..\\..\\escaped.txt": "x"}, "points outside"),
        (lambda: {"C:/escaped.txt": "x"}, "points outside"),
        (lambda: {link("way"): ".."}, "is a link"),
        (lambda: {"./cards.yaml": "x"}, "twice"),
        (lambda: {"cards.yaml/inner": "x"}, "same name"),
        (lambda: {"?" * 100: "x"}, "some systems"),
        (lambda: {"big.bin": bytes(70 << 20)}, "would swell to 70 MB"),
        (lambda: {f"{number}": "" for number in range(12_001)}, "over 12,000 files"),
        (lambda: {"a/pack.yaml": "", "pack.yaml": None}, "“game” is missing"),
        (lambda: {"a/b/c/pack.yaml": "", "pack.yaml": None}, "a.b.c is too deep"),
    ],
)
def test_a_bad_zip_is_refused(tmp_path, user_folder, more, words):
    members = {name: data for name, data in (MEMBERS | more()).items() if data is not None}
    with pytest.raises(PackError, match=words):
        add_pack(write_zip(tmp_path / "a.zip", members))
    assert not [*list_packs(), *user_folder.rglob("escaped.txt"), *user_folder.rglob(".*")]


def test_a_damaged_zip_is_read_or_refused(tmp_path):
    sound, refused = write_zip(tmp_path / "a.zip", MEMBERS).read_bytes(), 0
    for seed in range(200):
        chance, data = random.Random(seed), bytearray(sound)
        for _ in range(chance.randint(1, 3)):
            data[chance.randrange(len(data))] = chance.randrange(256)
        (tmp_path / "a.zip").write_bytes(data[: chance.choice([None, None, chance.randrange(len(data))])])
        refused += bool(read_pack(tmp_path / "a.zip").errors)
    assert 0 < refused < 200
