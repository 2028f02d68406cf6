"""A game's pictures outlive its pack."""

import shutil

import pytest

import dreadtable
from dreadtable import folders
from dreadtable.controller.packs import keep_pictures
from dreadtable.packs.loading.pack import read_pack
from dreadtable.storage.pictures import PictureError
from support.packs import picture

SIDES = {"picture": picture(1), "reverse": picture(2, form="WEBP")}


@pytest.fixture(params=["doom-pilgrim"])
def pack(write_pack, request):
    kind = ", kind: trait" if request.param == "drawn-to-evil" else ""
    card = f"cards:\n  - {{id: gate, name: Gate, picture: picture, reverse: reverse{kind}}}\n"
    return write_pack(card, request.param, files=SIDES)


def kept_sides(card):
    return {side: folders.picture_file(getattr(card, side)).read_bytes() for side in SIDES}


@pytest.mark.parametrize("pack", ["doom-pilgrim", "drawn-to-evil"], indirect=True)
def test_both_sides_are_kept_and_bundled_pictures_are_not(pack):
    steps = []
    keep_pictures([pack, folders.bundled_pack("doom-pilgrim")], lambda *step: steps.append(step))
    assert (kept_sides(read_pack(pack).contents.cards[0]), steps) == (SIDES, [(1, 2), (2, 2)])


def test_only_a_copy_that_was_cut_short_is_made_again(pack):
    keep_pictures([pack])
    (card,) = read_pack(pack).contents.cards
    whole = folders.picture_file(card.reverse).stat().st_ino
    folders.picture_file(card.picture).write_bytes(b"")
    keep_pictures([pack])
    assert (kept_sides(card), folders.picture_file(card.reverse).stat().st_ino) == (SIDES, whole)


def test_saving_a_scripted_game_keeps_its_pictures(pack, tmp_path, monkeypatch):
    (card,) = read_pack(pack).contents.cards
    monkeypatch.chdir(pack)
    game = dreadtable.new_game("doom-pilgrim", packs=["."], length=1)
    monkeypatch.chdir(tmp_path)
    game.save("a.dread")
    shutil.rmtree(pack)
    assert kept_sides(card) == SIDES


def test_a_store_that_cannot_be_written_does_not_stop_a_save(pack, tmp_path):
    folders.kept_pictures().write_text("In the way.")
    with pytest.raises(PictureError, match="could not be kept"):
        keep_pictures([pack])
    dreadtable.new_game("doom-pilgrim", packs=[pack], length=1).save(tmp_path / "a.dread")
    assert dreadtable.load_game(tmp_path / "a.dread").actions()
