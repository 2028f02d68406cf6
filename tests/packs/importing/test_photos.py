"""Cards in a photograph are found, cropped and straightened, or else it asks."""

from pathlib import Path
from random import Random

import pytest
from PIL import ExifTags, Image, ImageStat

from dreadtable.cli import main
from dreadtable.packs.importing import side_image, survey
from dreadtable.packs.importing.plan import Options
from dreadtable.packs.importing.scans.photos import _has_a_seam
from support.photos import photograph, worst_miss

EVIL = Options("drawn-to-evil")
SAMPLE = Path(__file__).parents[2] / "fixtures/import/16-photo.jpg"


@pytest.mark.parametrize(("seed", "count", "table"), [(5, 6, "wood"), (1, 1, "green"), (8, 9, "black")])
def test_each_card_is_found_by_its_corners(tmp_path, seed, count, table):
    image, cards = photograph(seed, count, table)
    image.save(tmp_path / "photo.jpg")
    plan = survey(tmp_path / "photo.jpg", Options("drawn-to-evil", backs="none"))
    assert not plan.doubts and worst_miss(plan, cards) < 0.03


def test_a_card_is_straightened_and_shows_no_table():
    faces = [side_image(pair.front, 350) for pair in survey(SAMPLE, EVIL).pairs]
    assert [round(face.width / face.height, 1) for face in faces] == [0.7] * 4
    for face in faces:
        assert ImageStat.Stat(face.convert("L").crop((1, 1, 3, face.height - 1))).extrema[0][0] > 110


def test_a_phone_held_sideways_is_turned_by_its_own_record(tmp_path):
    image, cards = photograph(3, 2)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    image.rotate(90, expand=True).save(tmp_path / "photo.jpg", exif=exif)
    assert worst_miss(survey(tmp_path / "photo.jpg", Options("drawn-to-evil", backs="none")), cards) < 0.03


def test_a_folder_of_photographs_gives_all_their_cards(tmp_path, capsys):
    (folder := tmp_path / "photos").mkdir()
    for number, count in enumerate((4, 2)):
        photograph(number, count)[0].save(folder / f"IMG_{number}.jpg")
    flags = ["--game", "drawn-to-evil", "--backs", "none", "--dry-run"]
    assert main(["pack", "import", str(folder), *flags]) == 0
    assert "6 cards cropped from 2 photographs" in capsys.readouterr().out


@pytest.mark.parametrize(("seed", "count"), [(2, 4), (7, 9)])
def test_cards_that_touch_are_asked_about(tmp_path, seed, count):
    photograph(seed, count, touching=True)[0].save(tmp_path / "photo.jpg")
    assert "Leave a gap" in survey(tmp_path / "photo.jpg", EVIL).doubts[0].question


def test_the_grain_of_a_dim_photograph_is_not_taken_for_cards_that_touch():
    for seed in range(12):
        chance = Random(seed)
        grain = bytes(round(chance.gauss(170, 3.5)) for _ in range(290 * 400))
        assert not _has_a_seam(Image.frombytes("L", (290, 400), grain).convert("RGB"))
