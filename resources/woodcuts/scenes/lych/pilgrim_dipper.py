"""A woman with scalded forearms holds up her wages by their wicks."""

import numpy as np

from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import DARK_WOOL, LINEN, WOOL, Model, Stuff
from woodcuts.fields import down, lines, noise


def cut(block: Block) -> None:
    block.fill(
        block.whole, clouds(120, 300, 4) * 0.2 + down((0, 0.55), (900, 0.2)), lines(80) + noise(120, 200) * 22
    )
    m = Model()
    m.drape([(0, -11, -3, 7, 6), (0, -19, -3, 16, 9), (0, -48, -3, 19, 11)], DARK_WOOL, 1)
    head(
        m.at(yaw=-24, pitch=4, roll=-5),
        Face(
            14,
            27,
            gaunt=0.05,
            eyes=0.85,
            gaze=0.8,
            grief=0.8,
            wear="coif",
            cloth=Stuff(0.6, 75),
            width=0.9,
            nose=-0.8,
            jaw=0.3,
        ),
    )
    block.lamps, block.ambient = [daylight(-0.8, 0.15, 0.8, 1.05)], 0.06
    carve(block, m, Stand(450, 350, 19), fade=down((640, 0), (1100, 0.7)))
    m = Model()
    wrist = m.aimed((0, 0, 0), (-1, 0.35, 0), (0.1, 0.5, 1), flip=True)
    hand(wrist, "fist", arm=(-5, -22, 0))
    for x, y, size in np.random.default_rng(3).uniform((-1.6, -22, 0.7), (1.6, -1, 1.9), (18, 3)):
        wrist.mark(
            [(x + y * 0.2, y), (x + y * 0.2 + 0.6, y + size), (x + y * 0.2, y + size * 2)], size, 0.45, -0.2
        )
    wrist.at((-4.6, -22, 0), pitch=180).drape([(0, 0, 0, 4.6, 4.4), (0, 10, 0, 5.5, 5)], WOOL, 1.5)
    carve(block, m, Stand(320, 735, 16))
    m = Model()
    for i in range(-2, 3):
        hung = m.at((0, 0, -abs(i)), roll=i * 6)
        hung.rod([(0, 0, 0), (0, -6, 0)], 0.16, LINEN)
        hung.rod([(0, -6, 0), (0, -23 + i % 2 * 2, 0)], (0.45, 1.05), Stuff(0.9, 88, 0.2, tallow=0.5))
    carve(block, m, Stand(190, 740, 17), outline=1)
