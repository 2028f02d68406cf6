"""Snowdrops tower in the morning sun, and Annis is a long way back."""

import random

import numpy as np

from woodcuts.chiaroscuro import land, signs, trees
from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, wall_shadow
from woodcuts.chiaroscuro.model import (
    Model,
    Stuff,
    curved,
)
from woodcuts.fields import Field, down, noise, rays, spot
from woodcuts.shapes import blob, limb, oval, strokes


def cut(block: Block) -> None:
    rng = random.Random(1)
    beams = Field(lambda x, y: np.sin(np.arctan2(x - 70, y - 730) * 24))
    air = down((0, 0.5), (420, 0.54), (760, 0.9)) + spot(70, 730, 400) * (beams * 0.13 + 0.3)
    block.fill(block.whole, air, rays(70, 730, 520))
    heap = clouds(200, 70, 9, 5) * 0.4 + spot(60, 150, 220, 70) + spot(680, 560, 170, 50)
    block.wash(block.whole, 0.95, heap.through((0.4, 0), (0.6, 1)))
    block.wash(oval(70, 730, 60), 1)
    land.fell(block, "-10,830 160,800 330,770 470,700 600,660 710,670", 0.22, 0.08, 200, seed=8)
    land.wall(block, land.View(720, 1.3), "420,775 330,810 150,850 -10,900", 0.7, 0.5)
    for x, y, wide in ((600, 868, 110), (500, 1078, 150), (380, 940, 120), (650, 960, 70)):
        block.wash(block.whole, 0.6, (spot(x, y, wide, 13) + clouds(40, 6) * 0.3).through((0.5, 0), (0.6, 1)))
    trees.bare(block, 640, 672, 150, wind=0.3, seed=5)
    block.lamps, block.ambient = [daylight(-1, -0.35, 0.6, 1.1)], 0.35
    m = Model()
    signs.annis(m.at(yaw=-20))
    carve(block, m, Stand(610, 865, 1.2))
    drift = blob("-20,1080! 130,1040 300,1075 450,1130 720,1110! 720,1220! -20,1220!").ragged(5, 14)
    block.fill(drift, noise(200, 14, 3).through((0.1, 0.92), (0.5, 0.45)), 8)
    m = Model()
    signs.hare(m.at(flip=True))
    carve(block, m, Stand(500, 1075, 2.9))
    green, white = Stuff(0.26, 88, streak=0.5, gloss=0.3), Stuff(1, 85, streak=0.3, glow=0.3)
    for root, (x, y), size, way in (
        (19, (22, 111), 1.55, 1),
        (15, (19, 80), 0.9, -1),
        (24, (35, 63), 0.72, 1),
    ):
        m = Model()
        arc = [
            (root, 8, 0),
            ((root + x) / 2 - way, y * 0.55, 0),
            (x, y - 6, 0),
            (x + way * 7 * size, y + 3, 0),
        ]
        m.rod(curved(arc), (1.1, 0.9, 0.8, 0.15), green)
        top = np.array((x + way * (19 if size > 1 else 8) * size * 0.9, y - 6, 5))
        m.rod(
            curved([(x, y - 6, 0), ((x + top[0]) / 2, y, 3), np.add(top, (-way * 0.6, 2, 0)), top]),
            0.33,
            green,
        )
        bloom = m.at(top, size, roll=-way * 6)
        bloom.ball((0, -1.5, 0), (1.6, 2.3, 1.6), green)
        bloom.drape([(0, -3, 0, 1.4, 1.4), (0, -12, 0, 3, 3)], Stuff(0.55, 85), 0.8)
        for yaw, spread in ((-80, 26), (80, 28), (12, 17)):
            petal = bloom.at((0, -3, 0), yaw=yaw).at(pitch=-spread)
            petal.ball((0, -10, 0.8), (3.1, 8.2, 1.8), white)
            petal.rod([(0, 0, 0), (0, -6, 0.6)], (0.7, 1.7), white, 1)
        wall_shadow(block, carve(block, m, Stand(0, 1200, 10), outline=1), Lamp(0, 900, 0), 1.004, 0.8)
    for x in (90, 130, 170, 215, 260, 300):
        lean, tall = (x - 200) * 0.8 + rng.gauss(0, 20), rng.uniform(260, 430)
        leaf = limb([(x, 1120), (x + lean * 0.3, 1120 - tall * 0.55), (x + lean, 1120 - tall)], 16, 28, 26, 3)
        block.fill(leaf.moved(-4, 0), 0.9)
        block.fill(leaf, rng.uniform(0.25, 0.5), 88 + lean / 8, bold=True)
    block.wash(strokes("100,1122 330,1215; 170,1122 480,1210; 220,1122 600,1205; 300,1122 700,1180", 15), 0.3)
