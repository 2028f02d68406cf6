"""An arm comes out of a tall cairn on a windy pass."""

import random
from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import land, signs
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.model import (
    STONE,
    VOID,
    Model,
    Stuff,
)
from woodcuts.fields import Field, across, down, spot
from woodcuts.shapes import union


def cut(block: Block) -> None:
    rng = random.Random(8)
    racing = clouds(520, 80, 7, 5)
    torn = Field(lambda x, y: racing.at(x, y + x * 0.45))
    block.fill(
        block.whole, torn * 0.32 + down((0, 0.85), (230, 0.85), (430, 0.3), (640, 0.14), (900, 0.3)), -24
    )
    land.fell(block, "-10,900 200,880 400,830 560,790 710,740", 0.1, 0.2, 200, seed=4)
    land.fell(block, "-10,1010 200,1020 460,1060 710,1130", 0.3, 0.02, 140, seed=2)
    land.road(block, land.View(790), "560,800 640,860 560,930 620,1010 560,1080", 0.8, 0.25)
    child = Model()
    signs.annis(child.at(yaw=-25))
    block.lamps, block.ambient = [daylight(1, -0.6, 0.8)], 0.55
    carve(block, child, Stand(600, 1020, 1.5))
    m = Model()
    m.drape([(0, 0, 0, 70, 60), (4, 280, 0, 8, 8)], VOID, 0)
    y = 0.0
    while y < 288:
        radius = 80 * (1 - (y / 305) ** 1.5) - 6
        turn = rng.uniform(-0.3, 0)
        while turn < 3.4:
            wide = rng.uniform(16, 34)
            place = (
                np.cos(turn) * radius + np.sin(y / 60) * 6,
                y + rng.uniform(-3, 3),
                np.sin(turn) * radius,
            )
            stone = m.at(place, yaw=90 - np.degrees(turn) + rng.gauss(0, 14), roll=rng.gauss(0, 8))
            stone.box(
                (0, 0, 0), (wide, rng.uniform(9, 15), 22), replace(STONE, tone=rng.uniform(0.4, 0.85)), 3
            )
            turn += wide / max(radius, 12)
        y += 13.5
    block.lamps, block.ambient = [daylight(1, -0.7, 0.45, 1.1)], 0.04
    carve(block, m, Stand(225, 1100, 2.9, 0))
    block.wash(block.whole, 0, spot(345, 690, 50, 46) * 2)
    m = Model()
    skin = Stuff(0.95, -25, rough=0.25)
    m.rod([(-30, -9, 0), (-17, -10, 0), (-4, -3, 0)], (3.4, 3, 2.1), skin, 1)
    palm = m.aimed((0, 0, 0), (0.8, 0.75, 0), (-0.2, 0.3, 1))
    hand(palm, "reaching", "old", skin, arm=(0, -6, 0))
    palm.ball((1.6, 11.4, -0.4), (1.2, 0.45, 1.2), Stuff(0.1))
    block.lamps, block.ambient = [daylight(0.3, -1, 0.8, 1.2)], 0.15
    carve(block, m, Stand(515, 625, 6.4), fade=across((320, 1), (385, 0)))
    crow = Model()
    signs.crow(crow, "hunched")
    carve(block, crow, Stand(205, 255, 3.6))
    block.fill(
        union(land.tuft(rng.uniform(0, 700), rng.uniform(1110, 1200), 70, i, 0.9) for i in range(16)), 0.55
    )
