"""Thin legs go up out of the fog, far above the firs."""

import random

import numpy as np

from woodcuts.chiaroscuro import land, signs, trees, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.model import (
    Model,
    Stuff,
)
from woodcuts.fields import down, noise, spot
from woodcuts.shapes import limb, oval


def cut(block: Block) -> None:
    rng = random.Random(7)
    block.fill(block.whole, clouds(420, 100, 12) * 0.1 + down((0, 0.22), (330, 0.5), (600, 0.88)), -3)
    block.wash(block.whole, 0.2, spot(120, 190, 170, 130) * 0.8)
    block.gild(oval(125, 190, 56), noise(300, 14, 2) * 0.45 + 0.95)
    land.fell(block, "-10,800 150,740 330,790 520,720 710,770", 0.6, 0.88, 130, seed=3)
    m, skin = Model(), Stuff(0.2, 80, rough=0.5, streak=0.6)
    for hip, knee, ankle in (((37, 125), (28, 80), (29, 18)), ((44, 125), (42, 74), (50, 20))):
        m.rod([(*hip, 0), (*knee, 0)], (3.6, 1.5), skin)
        m.ball((*knee, 0.5), (2.2, 3, 2.2), skin, 1)
        calf = np.add(np.multiply(knee, 0.72), np.multiply(ankle, 0.28))
        m.rod([(*knee, 0), (calf[0] + 0.6, calf[1], 0), (*ankle, 0)], (1.4, 1.9, 0.8), skin, 0.6)
    m.drape([(41, 126, 0, 8, 5), (39, 95, 0, 11, 6)], skin, 1.6, rags=30, seed=3)
    for i in range(16):
        x = 29 + i * 1.3
        m.rod([(x + 1, 106, 5), (x, 96, 5), (x - 1.5, rng.uniform(78, 94), 5)], (1.2, 0.7, 0.1), skin)
    m.rod([(55, 126, 8), (61, 102, 8), (59, 74, 8)], (1.9, 1.4, 0.9), skin)
    hand(m.aimed((59, 74, 8), (-0.05, -1, 0), (0.7, 0, 1), 1.05), "reaching", "bone", skin, arm=(0, -5, 0))
    block.lamps, block.ambient = [daylight(-1, -0.3, 0.1, 1.1)], 0.1
    carve(block, m, Stand(0, 1200, 10), fade=down((0, 0.1), (650, 0.1), (960, 0.75)), pitch=4.5)
    for level, tall, tone in ((930, 80, 0.56), (1040, 130, 0.35), (1230, 230, 0.03)):
        for i, x in enumerate(np.arange(0, 730, tall * 0.22)):
            trees.pine(
                block,
                x + rng.gauss(0, 14),
                level + np.sin(x / 130 + level) * 26 + rng.uniform(0, 40),
                tall * rng.uniform(0.7, 1.2),
                tone,
                seed=i,
            )
        if tone > 0.1:
            weather.fog(block, level + 25, 36, 0.86, seed=level)
    block.fill(
        limb("60,1200 75,900 72,700 105,600", 34, 22, 14, 8) | limb("68,770 140,742 215,750", 12, 8, 3), 0.02
    )
    for x, y, attitude in ((105, 602, "watching"), (165, 742, "cawing")):
        m = Model()
        signs.crow(m, attitude)
        carve(block, m, Stand(x, y, 3.1))
