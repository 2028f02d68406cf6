"""A mild, stout man weighs a small shoe on a steelyard."""

import numpy as np

from woodcuts.chiaroscuro import land, signs, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import foot
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import SKIN, Model, Stuff
from woodcuts.fields import noise, spot
from woodcuts.scenes.lych._trappings import ankle_shoe
from woodcuts.shapes import line, poly, union

COAT = Stuff(0.24, 70, rough=0.15)


def cut(block: Block) -> None:
    weather.sky(block, 560, 0.7, 1.1, 0.3, seed=14)
    land.moor(block, land.View(600, 2), 0.3, 0.02)
    block.fill(poly("-5,500 705,530 705,800 -5,800"), noise(200, 6) * 0.07 + 0.08, 2, bold=True)
    block.lamps, block.ambient = [daylight(-1, -0.6, 0.65, 1.1)], 0.08
    load = Model()
    for x, y, roll, side in ((4, 0, -16, -1), (17, 1, 10, 1), (36, -3, -12, -1), (48, -4, 20, 1)):
        foot(load.at((x, y, 0), roll=roll).at(yaw=side * 25 + 180).at(pitch=-85), Stuff(0.5, rough=0.3), side)
    carve(block, load, Stand(50, 492, 6))
    block.fill(
        union([line("-5,285 420,312", 22), line("34,520 26,250", 24), line("-5,505 705,535", 26)]).ragged(
            1.5, 30
        ),
        0.05,
    )
    birds = Model()
    signs.crow(birds.at((0, 0, 0)), "hunched")
    signs.crow(birds.at((36, -2.2, 0)), "watching")
    block.lamps, block.ambient = [daylight(-1, -0.6, 0.65, 1.1)], 0.08
    carve(block, birds, Stand(112, 281, 3.9))

    stand = Stand(490, 375, 13.5)
    body = Model()
    body.drape(
        [
            (1, -7, -4, 10, 8),
            (3, -13, -4, 19, 13),
            (4, -26, -2, 23, 19),
            (2, -50, 0, 26, 26),
            (2, -70, 0, 25, 25),
        ],
        COAT,
        0.9,
    )
    body.rod(
        [(1 + 10.5 * np.cos(t), -10.5 - 4 * np.sin(t), 10 * np.sin(t)) for t in np.linspace(-0.5, 3.6, 11)],
        3,
        Stuff(0.3, 80, 1, 1.5),
    )
    for i in range(7):
        body.ball((-2 - i * 0.4, -20 - i * 6, 14.5 + i * 2.3), 0.8, Stuff(0.7, gloss=1))
    carve(block, body, stand, rim=0.15)
    m = Model()
    top = m.at(yaw=-24).at(pitch=6, roll=9)
    head(
        top,
        Face(
            33,
            52,
            True,
            0,
            eyes=0.34,
            gaze=-0.7,
            smile=0.7,
            grief=0.7,
            hair="bald",
            width=1,
            nose=-0.6,
            brow=-1,
            skin=SKIN,
        ),
    )
    top.ball((0, -9.8, 1.8), (6.4, 3.6, 5.6), SKIN, 0.6)
    for side in (-1, 1):
        top.ball((side * 3.7, -4.6, 3.4), (3.5, 4.4, 4), SKIN, 0.8)
    top.drape([(0, 5.5, 0, 8.8, 10.4), (0, 9, -1, 9, 10), (0, 12, -1, 5, 6)], COAT, 0.5)
    top.rod(
        [(9 * np.cos(t), 6, 10.2 * np.sin(t)) for t in np.linspace(0, 6.29, 15)], 1.7, Stuff(0.3, 80, 0.8, 1)
    )
    carve(block, m, stand)

    m = Model()
    grasp = m.aimed((9, 7, 0), (-1, 0.15, 0), (0, 1, 0.45), flip=True)
    hand(grasp, "pinching", arm=(0, -5, -2))
    grasp.rod([(0, -6, -2), (0, -20, -14)], (4.4, 7), Stuff(0.3, 40, rough=0.2))
    carve(block, m, Stand(310, 690, 12.5))
    block.wash(block.whole, 0, spot(150, 970, 170, 150))
    m, steel = Model(), Stuff(0.85, 0, gloss=0.6, glow=0.25)
    ankle_shoe(m.at((-7.4, -22, 0), 1.1, roll=14).at(yaw=-10).at(pitch=16), Stuff(0.9, rough=0.4, glow=0.15))
    m.rod([(0, 9, 0), (0, 0, 0)], 0.35, steel)
    beam = m.at(roll=-7)
    beam.rod([(-10, 0, 0), (31, 0, 0)], (0.85, 0.55), steel)
    for x in range(4, 30, 2):
        beam.mark([(x, 1), (x, -1)], 0.35, 0.05)
    poise = beam.where((22, 0, 0))
    m.rod([poise, poise - (0, 6, 0)], 0.25, steel)
    m.rod([poise - (0, 7, 0), poise - (0, 10.5, 0)], (1.1, 2.8), Stuff(0.6, gloss=0.8))
    m.rod([(-9, -1, 0), (-9, -10.6, 1)], 0.35, steel)
    carve(block, m, Stand(268, 745, 12.5))
    for x, y, span, turn in ((420, 1040, 120, -30), (585, 1100, 92, 25)):
        signs.moth(block, x, y, span, turn)
