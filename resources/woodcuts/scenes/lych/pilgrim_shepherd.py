"""A weathered face in a sheepskin hood, with snow on the brows."""

import numpy as np

from woodcuts.chiaroscuro import land, signs, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import down, spot
from woodcuts.shapes import limb


def cut(block: Block) -> None:
    weather.sky(block, 700, 0.05, 0.4, 0.6, seed=7)
    land.fell(block, "-10,620 200,520 450,600 710,480", 0.15, 0.1, 300, snow=0.3, seed=3)
    m, rng = Model(), np.random.default_rng(1)
    fleece, top = Stuff(0.85, 80, 1.1, 0.9), m.at(yaw=-20, pitch=2)
    head(
        top,
        Face(
            4,
            57,
            True,
            0.6,
            eyes=0.32,
            gaze=-0.6,
            grief=0.4,
            beard=4,
            wear="hood",
            cloth=fleece,
            width=0.8,
            nose=1,
        ),
    )
    m.drape([(0, -12, -3, 10, 8), (0, -20, -3, 20, 11), (0, -42, -3, 24, 12)], fleece, 1.2)
    for turn in np.linspace(0, 6.28, 64):
        root = np.array(
            (7.8 * np.sin(turn), 10.8 * np.cos(turn) - 2.6, 7 + np.cos(turn) * 1.6)
        ) + rng.uniform(-0.8, 0.8, 3)
        top.rod([root, root + np.array((np.sin(turn) * 1.4, -2.4, 0.6))], (1.2, 0.4), fleece, 0.2)
    for x, y in rng.uniform((-18, -38), (18, -16), (90, 2)):
        z = 9.4 - x * x * 0.018
        m.rod([(x, y, z - 1), (x + 0.8, y - 2, z + 0.5), (x * 1.05, y - 4.5, z)], (1.3, 0.3), fleece, 0.3)
    for x in (-4.4, -3.6, -2.8, -1.9, 1.8, 2.6, 3.5, 4.3):
        top.ball((x, 2.1, 9.1 - x * x * 0.075), (0.6, 0.36, 0.5), Stuff(1, glow=0.8))
    block.lamps, block.ambient = [daylight(-1, -0.15, 0.9, 1.05)], 0.08
    carve(block, m, Stand(385, 480, 22), fade=down((850, 0), (1250, 0.8)))
    block.wash(block.whole, 0, spot(110, 900, 110, 150))
    block.fill(limb("85,1210 108,930", 8), 0.85)
    signs.flame(block, 108, 925, 44, 16)
    weather.snowfall(block, 350)
