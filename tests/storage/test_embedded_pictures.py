"""A save's pictures: in its file, in memory, or found again in a pack."""

import json
import os
import shutil
from base64 import b64encode

import pytest

import dreadtable
from dreadtable import folders
from dreadtable.cli import main
from dreadtable.controller import held_pictures
from dreadtable.controller.recovery import recover
from dreadtable.storage import embedded_pictures, saved_games
from dreadtable.storage.loading import open_save
from dreadtable.storage.pictures import id_of
from support.chronicles import page
from support.packs import picture
from support.pictures import FRONTS, change_computer, own_pack, show, stored, walked
from support.window import story

ALL = set(FRONTS.values())


@pytest.fixture
def pack(tmp_path):
    return own_pack(tmp_path / "pack")


@pytest.fixture
def moved(pack, tmp_path, monkeypatch):
    """A save with its pictures, on a computer that has none. Beside it is plain.dread, without them."""
    game = walked(pack)
    game.save(tmp_path / "plain.dread")
    game.save(tmp_path / "with.dread", pictures=True)
    change_computer(monkeypatch, tmp_path)
    return tmp_path / "with.dread"


def carried(path):
    return set(open_save(path).pictures.values())


def export(save):
    status = main(["export", str(save), "--out", str(out := save.with_suffix(".html"))])
    return status, len(page(out).pictures) if out.exists() else None


def test_export_names_what_is_missing_until_the_pack_is_added(moved, pack, capsys):
    plain = moved.with_stem("plain")
    assert export(plain) == (0, 0)
    assert sum(f"“{name}”" in said for said in [capsys.readouterr().err] for name in FRONTS) == 1
    main(["pack", "add", str(pack)])
    capsys.readouterr()
    assert (export(plain), capsys.readouterr().err) == ((0, 1), "")


def test_export_replaces_a_damaged_copy_from_the_pack(pack, tmp_path):
    walked(pack).save(tmp_path / "a.dread")
    main(["pack", "add", str(pack)])
    for file in folders.kept_pictures().iterdir():
        file.write_bytes(b"")
    assert export(tmp_path / "a.dread") == (0, 1) and len(stored() & ALL) == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_copy_brings_its_pictures_even_after_an_editor_has_had_it(moved, encoding):
    text = json.dumps(json.loads(moved.read_bytes()), indent=2, sort_keys=True)
    moved.write_text(text.replace("sha256/", "sha256\\/"), encoding)
    assert export(moved) == (0, 1) and stored() == ALL


def test_loading_writes_nothing_and_saving_elsewhere_loses_nothing(moved):
    game = dreadtable.load_game(moved)
    assert not folders.user_folder().exists()
    game.save(other := moved.with_stem("new"))
    assert (carried(other), stored()) == (set(), ALL)


def test_a_file_keeps_its_pictures_unless_told_otherwise(moved):
    save, file, _ = open_save(moved)
    file.write(save)
    assert (carried(moved), stored()) == (ALL, set())
    game = dreadtable.load_game(moved)
    game.save(moved)
    assert carried(moved) == ALL
    game.save(moved, pictures=False)
    assert carried(moved) == set()


def test_a_file_with_a_damaged_picture_does_not_push_out_its_backup(moved):
    (game := dreadtable.load_game(moved)).save(moved)
    moved.write_bytes(moved.read_bytes().replace(b"iVBOR", b"iVBOS", 1))
    game.save(moved)
    assert carried(moved) == carried(moved.with_suffix(".dread.bak")) == ALL


def test_copying_a_listed_file_keeps_its_pictures(moved):
    saved_games.copy(moved)
    assert stored() == ALL


def test_pictures_in_the_history_and_in_texts_go_along(tmp_path):
    game = story()
    show(game, picture(1))
    game.undo()
    show(story(), picture(2))
    game.write("gm/portrait", id_of(picture(2)))
    dreadtable.Game(game).save(tmp_path / "a.dread", pictures=True)
    assert carried(tmp_path / "a.dread") == {picture(1), picture(2)}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda save: save["picture_files"].update({id_of(b"x"): b64encode(picture()).decode()}), "hash"),
        (lambda save: save["picture_files"].update({id_of(b"x"): "eA=="}), "not a PNG"),
        (lambda save: save["picture_files"].update({id_of(b"x"): 3}), "damaged"),
        (lambda save: save["picture_files"].update(dict.fromkeys(range(12_000), "")), "12,000 pictures"),
        (lambda save: save["table"]["state"]["zones"].clear(), "damaged"),
    ],
)
def test_a_refused_file_leaves_nothing_in_the_store(moved, spoil, cause, capsys):
    spoil(save := json.loads(moved.read_bytes()))
    moved.write_text(json.dumps(save))
    assert (export(moved), stored()) == ((1, None), set())
    assert cause in capsys.readouterr().err


def test_a_file_cut_short_in_its_pictures_still_has_its_whole_game(moved):
    moved.write_bytes(moved.read_bytes()[:-50])
    with pytest.raises(dreadtable.SaveError, match="cut short"):
        dreadtable.load_game(moved)
    assert recover(moved).without_pictures.moves > 0


def test_only_pictures_let_a_file_be_larger_than_a_game(moved, monkeypatch):
    plain = moved.with_stem("plain")
    monkeypatch.setattr(embedded_pictures, "MAX_BYTES", plain.stat().st_size + 100)
    assert carried(moved) == ALL
    for path, size in ((plain, moved.stat().st_size), (moved, embedded_pictures.MAX_FILE_BYTES + 1)):
        os.truncate(path, size)
        with pytest.raises(dreadtable.SaveError, match="megabytes"):
            dreadtable.load_game(path)


def test_pictures_past_the_limit_are_neither_written_nor_read(moved, monkeypatch):
    game, before = dreadtable.load_game(moved), moved.read_bytes()
    monkeypatch.setattr(embedded_pictures, "MAX_EMBEDDED_BYTES", 100)
    with pytest.raises(dreadtable.SaveError, match="MB of pictures"):
        game.save(moved, pictures=True)
    with pytest.raises(dreadtable.SaveError, match="MB of pictures"):
        dreadtable.load_game(moved)
    assert moved.read_bytes() == before


def test_a_pack_deleted_before_the_first_save_loses_no_picture(pack, tmp_path, user_folder, caplog):
    game = walked(pack)
    assert not any(user_folder.iterdir())
    shutil.rmtree(pack)
    game.save(tmp_path / "a.dread")
    assert (stored(), caplog.text) == (ALL, "")


def test_pictures_too_large_to_hold_are_not_lost_silently(pack, tmp_path, monkeypatch, caplog):
    for shade, file in enumerate((pack / "pictures").iterdir(), 7000):
        file.write_bytes(picture(shade))
    monkeypatch.setattr(held_pictures, "MAX_EMBEDDED_BYTES", 1)
    game = walked(pack)
    shutil.rmtree(pack)
    game.save(tmp_path / "a.dread")
    assert "lacks 2 pictures" in caplog.text


def test_a_store_that_cannot_be_written_is_reported_unless_the_file_has_them(pack, tmp_path, caplog):
    folders.kept_pictures().write_text("In the way.")
    game = walked(pack)
    game.save(tmp_path / "a.dread", pictures=True)
    assert (carried(tmp_path / "a.dread"), caplog.text) == (ALL, "")
    game.save(tmp_path / "b.dread")
    assert "could not be kept" in caplog.text
