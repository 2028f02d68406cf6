import pytest

pytest.importorskip("scipy")

import numpy as np

from woodcuts.chiaroscuro import beasts, buildings, figures, hands, land, signs
from woodcuts.chiaroscuro.block import Block, Lamp, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, cast_shadow
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import SKIN, Model
from woodcuts.chiaroscuro.press import BLACK, DEEP, PAPER, SLATE, TALLOW
from woodcuts.shapes import Shape, rect


def ball(radius=30, centre=(0, 0, 0)):
    model = Model()
    model.ball(centre, radius, SKIN)
    return model


def portrait(seed):
    block, model = Block(120, 120), Model()
    head(model, Face(seed, hair="bald"))
    carve(block, model, Stand(60, 55, 3))
    return block.picture().tobytes()


@pytest.mark.parametrize(("tone", "ink"), [(0, BLACK), (0.28, DEEP), (0.52, SLATE), (0.9, PAPER)])
def test_four_tones_print_flat(tone, ink):
    block = Block(120, 120)
    block.fill(block.whole, tone)
    assert block.picture().crop((40, 40, 80, 80)).getcolors() == [(1600, ink)]


def test_tallow_is_hidden_by_what_stands_before_it():
    block = Block(160, 160)
    block.gild(block.whole)
    carve(block, ball(20), Stand(80, 80, 1))
    picture = block.picture()
    assert picture.getpixel((40, 120)) == TALLOW
    assert TALLOW not in {colour for _, colour in picture.crop((70, 70, 90, 90)).getcolors()}


def test_a_ball_is_cut_at_its_size_and_lit_from_the_lamp():
    block = Block(100, 100)
    block.lamps = [Lamp(50, 150, 30)]
    assert carve(block, ball(), Stand(50, 50, 1)).sum() == pytest.approx(np.pi * 30**2, rel=0.03)
    assert block.tone[70, 50] > 0.7 > 0.2 > block.tone[30, 50]


def test_one_solid_shadows_another():
    block, model = Block(120, 60), ball(8, (-20, 0, 20))
    model.box((0, 0, -3), (110, 50, 6), SKIN)
    block.lamps = [daylight(-1, 0, 1)]
    carve(block, model, Stand(60, 30, 1))
    assert block.tone[30, 60] < block.tone[30, 95] / 2


def test_a_shadow_falls_on_the_ground_where_it_is_sent():
    block = Block(100, 100)
    block.fill(block.whole, 0.8)
    cast_shadow(block, carve(block, ball(10), Stand(30, 30, 1)), 50, lean=1, length=1)
    assert block.tone[70, 50] < 0.3 < block.tone[70, 25]


def test_interlocking_solids_hide_each_other_by_depth():
    block = Block(100, 100)
    carve(block, ball(20), Stand(50, 50, 1))
    behind = carve(block, ball(30), Stand(50, 50, 1, z=-60), interlock=True)
    assert (behind[50, 50], behind[50, 75]) == (0, 1)


def test_a_seed_gives_one_face_and_another_seed_another():
    assert portrait(1) == portrait(1) != portrait(2)


def test_what_is_empty_or_off_the_block_leaves_no_mark():
    block = Block(50, 50)
    carve(block, ball(), Stand(900, 0, 1))
    carve(block, Model(), Stand(25, 25, 1))
    for shape in (Shape(), rect(90, 90, 99, 99)):
        block.fill(shape, 1)
        block.wash(shape, 1, soft=3)
    assert not block.tone.any()


def test_water_mirrors_the_sky():
    block = Block(100, 100)
    block.fill(rect(0, 10, 100, 20), 1)
    land.water(block, land.View(50), dark=0.5, ripple=0)
    assert block.tone[[70, 85], 50].tolist() == [0, 0.5]


def test_a_hut_and_a_person_share_one_perspective():
    view = land.View(40, centre=50, focus=100)
    _, top, _, sill = buildings.hut(Block(100, 100), view, 0, 8).bounds()
    assert sill - top == pytest.approx(170 * view.stand(50, sill).scale)


@pytest.mark.parametrize(
    ("part", "names", "scale"),
    [
        (hands.hand, hands.POSES, 1.5),
        (figures.figure, figures.POSES, 0.25),
        (beasts.beast, beasts.BUILDS, 0.25),
        (signs.crow, ["watching", "hunched", "cawing", "pecking", "back", "mantling"], 0.7),
        (signs.hare, ["sitting", "crouching", "running"], 0.5),
    ],
)
def test_each_pose_has_a_silhouette_of_its_own(part, names, scale):
    seen = set()
    for name in names:
        model = Model()
        part(model.at(yaw=40), name)
        silhouette = carve(Block(90, 90), model, Stand(45, 65, scale))
        assert silhouette.sum() > 60
        seen.add(silhouette.tobytes())
    assert len(seen) == len(names)
