"""The dead are tied to poles in a ploughed field, and the nearest is not dead."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import land, signs, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import (
    DARK_WOOL,
    LINEN,
    Model,
    Stuff,
)
from woodcuts.fields import Field, down, rays


def _staked(m: Model, seed: int, face: Face, cloth: Stuff) -> None:
    pose = replace(
        POSES["hanging"],
        wrists=((-66, 141, -2), (66, 139, -2)),
        cock=(seed * 37) % 60 - 30,
        nod=24,
        twists=(80, 80),
    )
    figure(m.at((0, 50, 0)), pose, face, cloth, hem=38, wind=8, rags=26, seed=seed)
    pole = Stuff(0.25, 88, 0.5, 1)
    m.rod([(0, -5, -14), (0, 238, -14)], 3.6, pole)
    m.rod([(-88, 195, -8), (88, 192, -8)], 3, pole)
    rng = np.random.default_rng(seed)
    for x in rng.uniform(-58, 58, 44):
        long = 9 + rng.random() ** 2 * 30
        m.rod([(x, 184, -2), (x - long * 0.12, 184 - long, 0)], (1.7, 0.5), cloth)
    for y, wide in ((158, 17), (153, 17), (66, 9)):
        m.ball((0, y, 0), (wide, 1.4, wide * 0.85), LINEN)
    for x in (-60, -36, 36, 60):
        m.ball((x, 190, -3), (1.6, 8, 8), LINEN)


def cut(block: Block) -> None:
    view = land.View(800, 1.5, 560)
    weather.sky(block, 800, 0.8, 1.0, 0.32, seed=21)
    land.fell(block, "-10,770 200,785 450,765 710,785", 0.45, 0.6, 50, seed=2)
    furrow = Field(
        lambda x, y: np.sin((x - 590) / (np.maximum(y - 790, 1)) * 21 + clouds(22, 12).at(x, y) * 1.1)
    )
    tone = furrow.through((-1, 0), (0.35, 0.06), (0.75, 0.5), (1, 0.85)) * down(
        (800, 0.6), (900, 1), (1200, 0.7)
    )
    block.fill(view.ground, tone + down((800, 0.3), (880, 0)), rays(590, 790), bold=True)
    block.lamps, block.ambient = [daylight(1, -0.6, 0.45, 1)], 0.08
    for i, (x, y) in enumerate(
        ((40, 826), (480, 822), (668, 830), (200, 845), (520, 850), (660, 880), (95, 935), (560, 1010))
    ):
        m = Model()
        _staked(
            m.at(yaw=i * 23 % 50 - 25, roll=i * 7 % 15 - 7), i, Face(i, death=0.7, hair="long"), DARK_WOOL
        )
        carve(block, m, view.stand(x, y), fade=max(0, (880 - y) / 150))
    block.lamps = [daylight(0.8, -0.2, 0.8, 1.15)]
    m = Model()
    near = m.at(yaw=30, roll=-6)
    _staked(near, 3, Face(9, 45, True, 1, eyes=1, mouth=0.4, grief=1, beard=4), Stuff(0.3, 75, 0.5))
    signs.crow(near.at((-48, 197, -5), 0.9), "watching")
    signs.crow(near.at((0, 241, -12), 0.9), "cawing")
    signs.crow(near.at((60, 196, -5), 0.9, flip=True), "hunched")
    carve(block, m, Stand(372, 1170, 3.85), rim=0.1)
