"""Packs whose files have names that Linux allows and Windows does not."""

import sys
import zipfile

import pytest

from dreadtable.core.file_names import folded, is_portable
from dreadtable.packs.editing.library import add_pack, share_pack
from dreadtable.packs.loading.pack import read_pack
from support.packs import picture, write_zip

NAMES = [
    "who goes there?.png",
    "who goes there%3F.png",
    'a: "b" <c> *|.png',
    "CONIN$.png",
    "nul.png",
    "and then.../gate.png",
    "aux/trailing.png ",
    "Gate.png",
    "gate.png",
    "GATE.png",
]
FILES = {f"pictures/{name}": picture(number) for number, name in enumerate(NAMES)}
CARDS = "cards:\n" + "".join(
    f"  - {{id: card-{number}, name: Card {number}, scene: Mud., picture: '{name}'}}\n"
    for number, name in enumerate(FILES)
    if not name.endswith(" ")
)
WANTED = [data for name, data in FILES.items() if not name.endswith(" ")]
HEADER = "game: doom-pilgrim\nname: Trial\n"


def pictures_of(source):
    pack = read_pack(source)
    assert not pack.errors
    return [pack.pictures[card.picture].read_bytes() for card in pack.contents.cards]


def fit_windows(names):
    names = list(names)
    distinct = len({*map(folded, names)}) == len(names)
    return distinct and all(is_portable(part) for name in names for part in name.split("/"))


def test_a_zip_from_an_earlier_release_opens_with_each_card_on_its_own_picture(tmp_path):
    members = {"pack.yaml": HEADER, "cards.yaml": CARDS} | FILES
    archive = write_zip(tmp_path / "old.zip", {f"trial/{name}": data for name, data in members.items()})
    folder = add_pack(archive).folder
    assert pictures_of(archive) == pictures_of(folder) == WANTED
    assert fit_windows(file.relative_to(folder).as_posix() for file in folder.rglob("*"))
    # Passed on, its names are not escaped twice.
    share_pack(folder, tmp_path / "again.zip")
    assert add_pack(tmp_path / "again.zip").folder == folder


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux stores them all")
def test_a_shared_pack_can_be_unzipped_by_hand_on_windows(write_pack, tmp_path):
    pack = write_pack(CARDS, files=FILES)
    share_pack(pack, archive := tmp_path / "new.zip")
    with zipfile.ZipFile(archive) as opened:
        assert fit_windows(opened.namelist())
        opened.extractall(tmp_path / "by hand")
    assert pictures_of(tmp_path / "by hand") == WANTED
    assert add_pack(pack) == add_pack(archive)


def test_a_picture_is_found_as_an_unzipping_program_renamed_it(write_pack):
    card = "cards:\n  - {id: who, name: Who, scene: Mud., picture: 'pictures/Who goes there?.png'}\n"
    assert pictures_of(write_pack(card, files={"pictures/Who goes there_.png": picture()})) == [picture()]


@pytest.mark.parametrize("name", ["CONIN$", "con.png", "what?.png", "a:b.png"])
def test_such_a_picture_that_is_not_there_is_only_missing(write_pack, name):
    pack = write_pack(f"cards:\n  - {{id: who, name: Who, scene: Mud., picture: 'pictures/{name}'}}\n")
    (error,) = read_pack(pack).errors
    assert error.message == f"The picture “pictures/{name}” is missing."
