import sys

import pytest

pytest.importorskip("scipy")

from PIL import Image

from woodcuts import catalogue
from woodcuts.command import main
from woodcuts.engraver import INK, PAPER, RED
from woodcuts.parts import fire, skies
from woodcuts.plate import Plate
from woodcuts.scenes import evil, lych, pilgrim
from woodcuts.shapes import Shape, oval, rect


def small_scene():
    plate = Plate(200, 200)
    skies.storm(plate, 150)
    plate.solid(oval(60, 120, 40).furry(), folds=12, bump=0.5, red=True)
    fire.flames(plate, 140, 180, 60, 90)
    return plate.picture()


@pytest.fixture
def packs(tmp_path, monkeypatch):
    """Empty packs, and scenes for them of which one is half written."""
    for deck, package in (("pilgrim", pilgrim), ("evil", evil), ("lych", lych)):
        (tmp_path / deck).mkdir()
        (tmp_path / deck / f"plain_{deck}.py").write_text("def cut(plate): plate.flat(plate.whole, 0.5)")
        monkeypatch.setattr(package, "__path__", [str(tmp_path / deck)])
    (tmp_path / "lych" / "plain_lych.py").write_text("def cut(block): block.fill(block.whole, 0.5)")
    (tmp_path / "pilgrim" / "half_written.py").write_text("def cut(")
    monkeypatch.setattr(catalogue, "SCENES", tmp_path)
    monkeypatch.setattr(catalogue, "CARD_DATA", tmp_path / "packs")
    yield tmp_path / "packs"
    for deck in catalogue.DECKS:
        sys.modules.pop(f"woodcuts.scenes.{deck}.plain_{deck}", None)


def test_a_scene_cuts_the_same_every_time():
    assert small_scene().tobytes() == small_scene().tobytes()


def test_a_print_has_five_ink_levels_over_paper_or_red():
    colours = {colour for _, colour in small_scene().getcolors()}
    assert len(colours) == 9  # Full ink is the same over both.
    assert {PAPER, RED, INK} <= colours


def test_placement_and_clipping_decide_where_ink_falls():
    plate = Plate(100, 100)
    plate.clipped(rect(0, 0, 100, 60)).at(50, 50, 2, flip=True).black(rect(0, 0, 20, 20) - oval(15, 2, 2))
    picture = plate.picture()
    assert picture.getpixel((40, 55)) == INK
    assert {picture.getpixel(spot) for spot in ((60, 55), (40, 70), (20, 54))} == {PAPER}


def test_empty_and_distant_shapes_leave_no_mark():
    plate = Plate(50, 50)
    for shape in (Shape(), oval(900, 900, 20), oval(10, 10, 5) & oval(40, 40, 5)):
        plate.solid(shape.furry())
    assert plate.picture().getcolors() == [(2500, PAPER)]


def test_each_pack_gets_its_own_size_despite_a_broken_scene(packs, capsys):
    assert main(["cut"]) == 1
    assert "Not cut: half-written" in capsys.readouterr().err
    for name, size in (
        ("doom-pilgrim/pictures/plain-pilgrim", (700, 1200)),
        ("drawn-to-evil/pictures/plain-evil", (600, 600)),
    ):
        with Image.open(packs / f"{name}.webp") as picture:
            assert picture.size == size
            assert len(picture.getcolors()) == 5
    with Image.open(packs / "lych-way/pictures/plain-lych.webp") as picture:
        assert picture.size == (700, 1200)


def test_drafts_make_a_sheet_and_stay_out_of_the_packs(packs, tmp_path):
    drafts, sheet = str(tmp_path / "drafts"), tmp_path / "sheet.png"
    assert main(["cut", "plain-evil", "--out", drafts]) == 0
    assert main(["sheet", "--from", drafts, "--out", str(sheet), "--width", "100"]) == 0
    with Image.open(sheet) as picture:
        assert picture.size == (116, 116)
    assert not packs.exists()


def test_an_unknown_scene_is_refused_by_name(packs, capsys):
    with pytest.raises(SystemExit):
        main(["cut", "no-such-card"])
    assert "no scene called no-such-card" in capsys.readouterr().err
