"""The Brethren ring their cross, with their backs to us."""

import random

import numpy as np

from woodcuts.chiaroscuro import land, signs, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import Pose, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import (
    DARK_WOOL,
    SKIN,
    Model,
    Stuff,
    curved,
)
from woodcuts.fields import spot


def brother(m: Model, seed: int, raised: bool) -> None:
    rng = random.Random(seed)
    pose = Pose(
        lean=9,
        nod=10,
        cock=rng.uniform(-9, 9),
        wrists=((-30, 160, 14) if raised else (-20, 95, 22), (18, 100, 22)),
        hands=("fist", "fist"),
    )
    body = figure(m.at(yaw=180), pose, Face(seed, 50, True, 0.3, hair="bald"), None)
    back = body.chest.at(yaw=180)
    for side in (-1, 1):
        back.ball((side * 7.5, 14, 7), (5.5, 7.5, 3.4), SKIN, 2)
    back.mark("0,24 0.4,4 0,-22", 1.6, 0.5, 1, (0, 20))
    for _ in range(13):
        x, y, way = rng.uniform(-6, 6), rng.uniform(-16, 20), rng.choice((-1, 1, 1, 1)) * rng.uniform(2, 5)
        back.mark(
            [(x - 9, y - way), (x, y + 0.6), (x + 9, y + way)], rng.uniform(0.6, 1.3), 0.03, 0.3, (0, 20)
        )
        back.mark([(x, y), (x + 0.3, y - rng.uniform(4, 11))], 0.55, 0.05, 0, (0, 20))
    m.drape([(-1, 100, 0, 15, 13), (-1, 85, 0, 20, 16), (0, 0, 0, 27, 22)], DARK_WOOL, 1.4, seed=seed)
    hood = [
        (rng.uniform(-9, 9), 44, -3, 0.6, 0.6),
        (0, 28, -2, 4.5, 5),
        (0, 10, 0, 9, 10.5),
        (0, -6, 0, 10, 12),
        (0, -18, -2, 14, 13),
    ]
    body.head.drape(hood, Stuff(0.17, 80, rough=0.1), 0.6, rags=4, seed=seed)
    if raised:
        fist = body.grip(0)
        for i in range(4):
            cord = curved(
                [
                    fist,
                    fist + np.array((-3, 14, 6)),
                    fist + np.array((-8 + i * 2, 4, 20)),
                    fist + np.array((-13 + i * 4, -26 - i * 2, 26)),
                ]
            )
            m.rod(cord, 0.45, Stuff(0.1))
            m.ball(cord[-1], 1.1, Stuff(0.1))


def cut(block: Block) -> None:
    weather.sky(block, 760, 0.3, 0.95, 0.6, seed=30)
    block.wash(block.whole, 0.92, spot(350, 170, 400, 170) * (clouds(300, 50, 2) * 0.3 + 1.15))
    land.moor(block, land.View(740), 0.3, 0.03, seed=3)
    m = Model()
    m.box((0, -90, 0), (9, 220, 8), Stuff(0.2, 88, 0.5, 1))
    m.at(roll=2).box((0, -14, 2), (130, 8, 8), Stuff(0.2, 2, 0.5, 1))
    for x, long in ((-50, 38), (-43, 22), (-14, 55), (12, 70), (19, 40), (48, 46)):
        m.rod(
            curved([(x, -12, 7), (x + 2, -14 - long / 2, 7), (x + 8, -14 - long, 7)]),
            (2, 1.3, 0.3),
            Stuff(0.3),
        )
    signs.crow(m.at((-48, -8, 0)), "hunched")
    signs.crow(m.at((0, 20, 0)), "cawing")
    signs.crow(m.at((48, -11, 0), flip=True), "watching")
    block.lamps, block.ambient = [daylight(-1, -0.4, 0.5, 1.15)], 0.07
    carve(block, m, Stand(350, 235, 3.3))
    weather.fog(block, 780, 70, 0.7)
    for i, x in enumerate((265, 480)):
        far = Model()
        far.drape(
            [
                (0, 215, 0, 0.6, 0.6),
                (0, 165, 0, 10, 10),
                (0, 142, 0, 14, 12),
                (0, 132, 0, 23, 13),
                (0, 0, 0, 25, 18),
            ],
            DARK_WOOL,
            0.8,
            seed=i,
        )
        for side in (-4, 4):
            far.ball((side, 160, 10), 1.7, Stuff(1, glow=0.9))
        carve(block, far, Stand(x, 900 + i % 2 * 15, 1.75), fade=0.4)
    for i, (x, y, size, yaw) in enumerate(((120, 1270, 4.1, -28), (620, 1230, 3.8, 35), (370, 1640, 5.6, 6))):
        near = Model()
        brother(near.at(yaw=yaw), i + 1, i == 0)
        carve(block, near, Stand(x, y, size), rim=0.1)
