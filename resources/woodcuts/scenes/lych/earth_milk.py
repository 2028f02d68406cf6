"""Teats of stone drip into a basin, in a cleft of the rock."""

import random

import numpy as np

from woodcuts.chiaroscuro import signs
from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.model import (
    Model,
    Stuff,
)
from woodcuts.fields import down, noise, rings, spot
from woodcuts.shapes import blob, limb, oval, ring


def cut(block: Block) -> None:
    block.fill(block.whole, spot(370, 720, 170, 260) * (clouds(30, 300, 3) * 0.1 + 0.24), 90)
    m, rock = Model(), Stuff(0.75, 80, rough=0.9, streak=0.4, gloss=0.6)
    rng = random.Random(8)
    m.ball((0, 30, -8), (36, 22, 14), rock)
    tips = []
    for row, (y, z, size) in enumerate(((-3, -12, 4.6), (8, -3, 5.2), (20, 5, 5.4))):
        for x in np.linspace(-22, 22, 5 + row % 2) + rng.uniform(-2, 2):
            low, long = y + rng.uniform(-5, 3) + x * x * 0.014, rng.uniform(6, 11)
            m.ball((x, low + 3, z), (size * 1.1, size * 1.7, size), rock, 1.2)
            tip = (x + rng.uniform(-1, 1), low - 4 - long, z)
            m.rod([(x, low - 4, z), tip], (1.7, 1.5, 1.3, 0.9), rock, 1)
            m.mark(
                [(x + 1, low + 15), (x - 2, low + 9), (x + 1, low + 4), (x - 1, low - 2)],
                0.7,
                0.3,
                -0.4,
                (z, z + 8),
            )
            tips.append(tip)
    stand = Stand(355, 450, 11)
    block.lamps, block.ambient = [Lamp(120, 900, 420, 800, 1.9), daylight(1, -0.2, 0.1, 0.3)], 0.03
    carve(block, m, stand, fade=down((0, 0.9), (200, 0)))
    walls = Model()
    for side in (-1, 1):
        for level in range(-70, 50, 10):
            out = 37 - abs(level + 15) ** 1.5 * 0.028 + rng.uniform(-2, 2)
            walls.at((side * out, level, 0), yaw=rng.uniform(20, 60), roll=side * rng.uniform(5, 30)).box(
                (0, 0, 0), (15, 16, 14), Stuff(0.55, 60, rough=1, gloss=0.5), 1.5
            )
    block.lamps = [Lamp(350, 960, 160, 420, 1.6)]
    carve(block, walls, stand)
    block.fill(
        blob("-10,990! 200,950 500,940 710,980! 710,1210! -10,1210!"),
        spot(420, 1030, 300, 110) * (clouds(50, 18) * 0.25 + 0.35),
        0,
        bold=True,
    )
    pool = oval(440, 1035, 190, 62).ragged(5, 24)
    block.fill(pool.grown(9), 0.02)
    block.fill(pool, 0.1, rings(470, 1025, 0.3) + noise(60) * 4, pitch=7)
    block.gild(pool, spot(420, 1025, 220, 80) * 0.8 + 0.25 + clouds(70, 12) * 0.2)
    drop = blob("0,-16! 5,0 0,6 -5,0")
    for tip in tips[::2]:
        u, v, _ = stand.pixel(tip)
        block.fill(drop.at(u, v + 24, 1) | drop.at(u, v + rng.uniform(90, 260), 0.7), 0.95)
    u, v, _ = stand.pixel(tips[3])
    block.fill(limb([(u, v), (u, 1022)], 4, 2.5, 3) | ring(u, 1024, 22, 6), 0.95)
    hare = Model()
    signs.hare(hare)
    block.lamps, block.ambient = [daylight(1, 0.1, 0.6)], 0.15
    carve(block, hare, Stand(160, 1140, 3.6))
