import io
import shutil
import signal
import sys

import pytest
from PIL import Image

from dreadtable import folders, new_game
from dreadtable.cli import main
from dreadtable.packs.editing.create import PackWriter
from dreadtable.packs.importing import import_cards, survey
from dreadtable.packs.importing.plan import CannotImport, Options
from dreadtable.packs.loading.pack import read_pack
from support.imports import EVIL, PILGRIM, plain
from support.stand_ins import card, duplex, pairs, read, sheet


@pytest.fixture
def scans(tmp_path):
    (tmp_path / "scans").mkdir()
    for number in range(1, 5):
        card(number).save(tmp_path / "scans" / f"card{number}.jpg")
        card(number, True).save(tmp_path / "scans" / f"back{number}.jpg")
    return tmp_path / "scans"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def run(source, *flags, game=PILGRIM):
    return main(["pack", "import", str(source), *(["--game", game] if game else []), *map(str, flags)])


def written(folder):
    pack = read_pack(folder)
    assert not pack.errors
    sides = ((card.picture, card.reverse) for card in pack.contents.cards)
    return [tuple(read(Image.open(pack.pictures[side])) if side else None for side in both) for both in sides]


def test_a_pdf_becomes_a_pack_that_plays_and_is_fine_enough_to_read(tmp_path, out, capsys):
    assert run(duplex(tmp_path / "Road.pdf", 4, cover=True), "--out", out) == 0
    told = capsys.readouterr().out
    assert "63 × 88 mm" in told
    assert "4 cards (4 with a back)" in told
    assert written(out) == pairs(4)
    assert Image.open(out / "pictures" / "card-1-reverse.jpg").height == 1500
    game = new_game(PILGRIM, packs=[out], length=4)
    names = [card.name for pile in game.piles().values() for card in pile]
    assert sorted(names) == [f"Card {n}" for n in range(1, 5)]


def test_without_out_it_joins_the_users_packs_and_replaces_none(scans):
    assert run(scans) == run(scans) == 0
    assert [written(folder) for folder in folders.user_packs().iterdir()] == [pairs(4), pairs(4)]


@pytest.mark.parametrize("kind", ["folder", "zip", "pdf"])
def test_any_letters_may_be_in_a_path(scans, tmp_path, kind):
    home = tmp_path / "Łukasz" / "カード #1 100%"
    home.mkdir(parents=True)
    (scans / "card4.jpg").rename(scans / "Cafe\u0301 front.jpg")
    (scans / "back4.jpg").rename(scans / "Café back.jpg")
    source = scans.rename(home / "e\u0301")
    source = {
        "folder": source,
        "zip": shutil.make_archive(source, "zip", source),
        "pdf": duplex(home / "e\u0301.pdf", 4),
    }[kind]
    assert run(source, "--out", home / "パック") == 0
    assert sorted(written(home / "パック")) == pairs(4)
    assert read_pack(home / "パック").name == "é"


def test_evil_cards_are_unread_scans_and_equal_faces_are_copies(tmp_path, out):
    sheet([card(1), card(1), card(2), card(1)], 2, 2, gutter=8, margin=8, colour="white").save(
        tmp_path / "s.png"
    )
    assert run(tmp_path / "s.png", "--kind", "base", "--out", out, game=EVIL) == 0
    cards = read_pack(out).contents.cards
    assert [(one.name, one.kind, one.copies, one.scanned, one.unread) for one in cards] == [
        ("Card 1", "base", 3, True, True),
        ("Card 3", "base", 1, True, True),
    ]
    assert written(out) == [("1", None), ("2", None)]


def test_flags_swap_turn_and_drop_by_the_numbers_that_were_found(scans, out):
    card(3).rotate(90, expand=True).save(scans / "card3.jpg")
    assert run(scans, "--drop", "1", "--swap", "2", "--turn", "3:right:front", "--out", out) == 0
    assert written(out) == [("2 back", "2"), *pairs(2, first=3)]


def test_a_dry_run_lists_the_cards_and_writes_nothing(scans, out, capsys):
    assert run(scans, "--dry-run", "--swap", "--out", out) == 0
    assert "4  Card 4: back4.jpg and card4.jpg" in capsys.readouterr().out
    assert not out.exists()


def test_with_no_terminal_a_doubt_stops_it_and_names_the_flag(scans, out, capsys):
    (scans / "back2.jpg").unlink()
    assert run(scans, "--out", out) == 1
    assert "--partial" in capsys.readouterr().err
    assert not out.exists()
    assert run(scans, "--partial", "--out", out) == 0
    assert written(out)[1] == ("2", "2")


@pytest.mark.parametrize(("typed", "status"), [("what\n1\n", 0), ("0\n", 130), ("", 130)])
def test_on_a_terminal_it_asks(scans, out, capsys, monkeypatch, typed, status):
    (scans / "back2.jpg").unlink()
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    for stream in (sys.stdin, sys.stderr):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    assert run(scans, "--out", out) == status
    assert "No partner was found for card2.jpg" in capsys.readouterr().err
    assert out.exists() == (status == 0)


@pytest.mark.parametrize(
    "stop",
    [
        lambda *_: signal.default_int_handler(signal.SIGINT, None),
        lambda *_: signal.raise_signal(signal.SIGTERM),
    ],
)
def test_being_stopped_while_writing_leaves_nothing(scans, out, tmp_path, monkeypatch, stop):
    monkeypatch.setattr(PackWriter, "add_card", stop)
    assert run(scans, "--out", out) == 130
    assert list(tmp_path.iterdir()) == [scans]


def test_progress_can_cancel_either_half(scans, out, tmp_path):
    class Cancelled(Exception):
        pass

    def cancel(done, total):
        if 2 * done == total:
            raise Cancelled

    with pytest.raises(Cancelled):
        survey(scans, Options(), cancel)
    with pytest.raises(Cancelled):
        import_cards(plain(scans), PILGRIM, "Scans", out, cancel)
    assert list(tmp_path.iterdir()) == [scans]


def test_a_file_that_goes_after_the_survey_is_named(scans, out):
    plan = plain(scans)
    (scans / "card3.jpg").unlink()
    with pytest.raises(CannotImport, match=r"card3\.jpg is missing"):
        import_cards(plan, PILGRIM, "Scans", out)
    assert not out.exists()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--drop", "5"], "no card 5"),
        (["--drop", "all"], "Every card has been dropped"),
        (["--margins", "3"], "Give --grid too"),
        (["--kind", "base"], "no kinds"),
        (["--back-file", "nowhere.png"], "no file or folder at nowhere.png"),
    ],
)
def test_flags_that_cannot_be_met_are_explained(scans, out, capsys, flags, message):
    assert run(scans, *flags, "--out", out) == 1
    assert message in capsys.readouterr().err
    assert not out.exists()


def test_a_folder_that_holds_something_is_left_alone(scans, capsys):
    assert run(scans, "--out", scans) == 1
    assert "already" in capsys.readouterr().err
    assert len(list(scans.iterdir())) == 8


def test_a_zip_that_holds_a_pack_is_added_as_it_is(scans, out, tmp_path):
    run(scans, "--out", out / "deep")
    archive = shutil.make_archive(tmp_path / "shared", "zip", out)
    assert run(archive, game=EVIL) == 1
    assert run(archive, game=None) == run(archive, "--out", tmp_path / "copy") == 0
    assert [written(folder) for folder in (*folders.user_packs().iterdir(), tmp_path / "copy")] == [
        pairs(4)
    ] * 2


def test_a_spreadsheet_is_read_as_one(tmp_path, out):
    (tmp_path / "cards.csv").write_text("name,kind,reason\nLantern,ability,1\n")
    assert run(tmp_path / "cards.csv", "--out", out, game=EVIL) == 0
    assert [card.name for card in read_pack(out).contents.cards] == ["Lantern"]
