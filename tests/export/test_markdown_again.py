"""What a second Markdown export does to the pictures of the first."""

import shutil

import pytest

from dreadtable import folders
from dreadtable.export.chronicle import write_chronicle
from dreadtable.views.evil import GM
from dreadtable.views.table import Action
from support.chronicles import page
from support.packs import picture
from support.pictures import show
from support.window import story


@pytest.fixture
def out(tmp_path):
    return tmp_path / "night.md"


@pytest.fixture
def taken_back(out):
    """Two secrets were exported, and then taken back. Gives the game and their files."""
    game = story()
    write_chronicle(game, out)
    before = files(out)
    game.play(game.gm_view().cast[0].reveal)
    show(game, picture(1))
    write_chronicle(game, out)
    for _ in range(2):
        game.play(Action("conceal", GM, "Take back", card="revealed-0"))
    secrets = files(out) - before
    assert len(secrets) == 2
    return game, secrets


def files(out):
    return set(out.parent.glob("*-pictures/*"))


def linked(out):
    return {out.parent / one["src"] for one in page(out).pictures}


@pytest.mark.parametrize("lost", ["nothing", "the chronicle", "the record"])
def test_what_was_taken_back_leaves_the_folder(taken_back, out, lost):
    game, secrets = taken_back
    if lost == "the chronicle":
        out.unlink()
    if lost == "the record":
        shutil.rmtree(folders.export_records())
    (mine := out.with_name("night-pictures") / "map.png").write_bytes(picture(9))
    write_chronicle(game, out)
    assert files(out) == linked(out) | {mine} and not files(out) & secrets


def test_the_user_s_changes_and_copies_stay(taken_back, out):
    game, secrets = taken_back
    mine = dict.fromkeys([*secrets, min(files(out) - secrets)], picture(9))
    original = folders.picture_file("doom-pilgrim/death-mows")
    mine[out.with_name("night-pictures") / original.name] = original.read_bytes()
    for file, data in mine.items():
        file.write_bytes(data)
    for _ in range(2):
        write_chronicle(game, out)
    assert {file: file.read_bytes() for file in mine} == mine and not linked(out) & set(mine)


def test_either_version_written_over_the_other_removes_its_pictures(out):
    game = story()
    for secrets in (False, True, False):
        write_chronicle(game, out, secrets=secrets)
        assert files(out) == linked(out)
    assert not out.with_name("night-gm-pictures").exists()


def test_the_game_master_s_version_under_another_name_keeps_its_pictures(out):
    write_chronicle(game := story(), out, secrets=True)
    private = out.rename(out.with_stem("private"))
    write_chronicle(game, out)
    assert files(out) == linked(out) | linked(private)


def test_a_chronicle_that_shares_the_folder_keeps_its_pictures(taken_back, out):
    write_chronicle(taken_back[0], out.with_suffix(".markdown"))
    assert files(out) == linked(out)
