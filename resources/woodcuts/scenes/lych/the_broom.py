"""A stair from below, and a skirt and a broom against the light at the top."""

import random

import numpy as np

from woodcuts.chiaroscuro import signs
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import foot
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.model import (
    DEAD_SKIN,
    OLD_SKIN,
    Model,
    Stuff,
)
from woodcuts.fields import across, down, noise, spot
from woodcuts.scenes.lych._old_woman import BLACK_CLOTH
from woodcuts.shapes import limb, poly, stroke, strokes, union


def cut(block: Block) -> None:
    block.fill(block.whole, spot(360, 520, 330, 420) * (clouds(60, 300, 2) * 0.12 + 0.3), 85, bold=True)
    door = poly("150,560 178,-5 562,-5 590,560")
    block.fill(door.grown(16), 0.03)
    block.fill(door, down((0, 0.62), (260, 0.92)) + clouds(50, 400) * 0.05, 88)
    y, rise = 560.0, 34.0
    while y < 1200:
        top, low = (220 + (v - 560) * 0.36 for v in (y, y + rise))
        shine = spot(370 - (y - 560) * 0.1, 520, top * 0.8, 620)
        step = poly([(370 - top, y), (370 + top, y), (370 + low, y + rise), (370 - low, y + rise)])
        block.fill(
            step,
            shine * (noise(160, 5, int(y)) * 0.1 + down((y + rise * 0.2, 0.05), (y + rise, 0.55))),
            1,
            bold=True,
        )
        worn = limb([(370 - top, y), (370, y + rise * 0.09), (370 + top, y)], rise * 0.2).ragged(
            1.5, 14, int(y)
        )
        block.fill(worn, shine * (noise(90, 4, int(y)) * 0.2 + 0.95), 0, bold=True)
        spill = spot(300 + np.sin(y / 130) * 40, y, 50 + (y - 560) * 0.17, 999) * max(
            0.0, 1.5 - (y - 560) / 620
        )
        block.gild(worn.grown(2), spill * 1.5 + noise(9, 5) * 0.25 - 0.15)
        block.gild(
            step,
            (
                spill
                * (noise(2.6, 6, int(y)) + noise(12, 90) * 0.5).through((-0.1, 0), (0.7, 1.3))
                * down((y, 1.2), (y + rise, 0.35))
            ).through((0.35, 0), (0.6, 1)),
        )
        y, rise = y + rise, rise * 1.19

    bones = Model()
    hand(bones.aimed((0, 0, 0), (-0.6, -0.7, 0.5), (0, 0.6, 1)), "limp", "old", DEAD_SKIN, arm=(0, -22, -4))
    block.lamps, block.ambient = [daylight(-0.6, -1, 0.4, 1.1)], 0.04
    carve(block, bones, Stand(610, 850, 8.5), fade=across((620, 0), (700, 0.9)))

    m = Model()
    m.drape(
        [(6, 110, 0, 15, 12), (3, 70, 0, 20, 15), (0, 40, 0, 23, 17), (-1, 11, 0, 26, 19)],
        BLACK_CLOTH,
        1.5,
        rags=6,
        seed=3,
    )
    for x, yaw, up in ((-9, -60, 0), (9, -20, 2)):
        m.rod([(x, 22, 4), (x, 6 + up, 4)], 2.4, Stuff(0.3))
        foot(m.at((x, 6 + up, 4), 0.9, yaw=yaw, pitch=up * 7), Stuff(0.3))
    block.lamps, block.ambient = [daylight(-1, 0, 0.2, 1.2)], 0.1
    carve(block, m, Stand(500, 556, 4.7), rim=0.25)
    rng = random.Random(4)
    twigs = [
        stroke(
            [
                (352 + t * 14, 320),
                (338 + t * 34, 430),
                (305 + t * 78 + rng.gauss(0, 7), 560 + rng.uniform(-22, 22)),
            ],
            rng.uniform(1.5, 4),
        )
        for t in (rng.uniform(-1, 1) for _ in range(120))
    ]
    block.fill(limb("412,-10 378,180 350,345", 13, 15) | union(twigs[:100]), 0.02)
    block.wash(union(twigs[108:]) | strokes("334,345 350,352 366,350; 329,362 347,370 367,367", 4), 0.55)
    grip = Model()
    hand(grip.aimed((0, 0, 0), (-1, -0.2, 0), (0, 0, 1)), "gripping", "old", OLD_SKIN)
    grip.rod([(4, 0.6, 0), (22, 9, 0)], (3.6, 6), BLACK_CLOTH)
    block.lamps = [daylight(-1, -0.5, 0.6, 0.8)]
    carve(block, grip, Stand(440, 110, 5.5))
    bird = Model()
    bird.rod([(-24, -1, 0), (10, -1, 0)], 1.4, BLACK_CLOTH)
    signs.crow(bird, "hunched")
    carve(block, bird, Stand(228, 262, 3.9))
