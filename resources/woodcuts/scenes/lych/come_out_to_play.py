"""The hoodman comes on, feeling for a face."""

import numpy as np

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import VOID, Model, Stuff, curved
from woodcuts.fields import noise
from woodcuts.scenes.lych._placing import place_annis, place_crow
from woodcuts.scenes.lych._trappings import hoop
from woodcuts.shapes import limb, rect


def cut(block: Block) -> None:
    view = land.View(500, 1.3)
    weather.sky(block, 330, 0.6, 1.1, 0.35, seed=7)
    land.fell(block, "-10,400 150,350 380,260 560,215 710,235", 0.06, 0.16, 260, seed=4)
    land.moor(block, view, 0.8, 0.95, rect(-5, 545, 705, 1205), seed=8)
    place_annis(block, 605, 580, 2.1, -14, cock=14)
    block.fill(limb("72,640 86,400 110,215", 34, 28, 26).ragged(2), noise(4, 60) * 0.15 + 0.1, 88, bold=True)
    place_crow(block, 112, 205, 3.9, "watching")

    block.lamps, block.ambient = [daylight(-0.6, -0.05, 0.8, 1.1), daylight(1, 0, 0.2, 0.2)], 0.06
    m, smock = Model(), Stuff(0.2, 70, rough=0.3)
    m.drape([(0, -8, -2, 7, 7), (0, -13, -2, 13, 9), (0, -20, -2, 16, 10), (2, -54, -2, 20, 13)], smock, 1.2)
    for side, low in ((-1, -25), (1, -41)):
        m.rod(
            [(side * 13, -16, 0), (side * 17, low - 6, 10), (side * 12, low - 4, 24)], (4.5, 5, 5.5), smock, 1
        )
    stand = Stand(335, 480, 15)
    carve(block, m, stand)
    m = Model()
    top = m.at(yaw=6).at(pitch=3, roll=-14)
    head(top, Face(8, 7, gaunt=0, mouth=0.28, smile=0.8, eyes=0, nose=-0.3, width=1, hair="long"))
    for turn in np.arange(0, 6.2, 0.22):
        lock = [
            (np.cos(turn) * r, y, np.sin(turn) * r * 1.15)
            for r, y in ((0.5, 11), (5, 10), (7.4, 6.5), (8, 2.6))
        ]
        top.rod(curved(lock, 2), (0.7, 1.1, 0.6), Stuff(0.5, 85, streak=1))
    top.drape([(0, 2.8, 0.2, 8.7, 9.9), (0, -2, 0.2, 8.5, 9.7)], Stuff(1, 5, 0.2, 0.5, glow=0.2), 0)
    for crease in ("-8,2 0,0.6 8,1.4", "-7,-1 -1,-0.2 5,2", "0,-1.2 4,-0.6 8,0.4"):
        top.mark(crease, 0.3, 0.25, 0.3)
    hoop(top, -2.2, 8.3, 9.5, 0.3, VOID)
    top.drape([(0, -8, 0, 6, 6), (0, -13, 0, 9, 9), (0, -18, 0, 11, 9)], smock, 1.5, rags=4)
    carve(block, m, stand)
    for x, y, side, scale, pose in ((165, 900, -1, 23, "open"), (510, 1130, 1, 30, "reaching")):
        m = Model()
        part = m.aimed((0, 0, 0), (side * 0.22, 1, 0.12), (side * 0.15, 0.1, -1), flip=side > 0)
        hand(part, pose, "child", arm=(0, -2.5, 3))
        block.lamps = [daylight(-0.8, -0.2, 0.75, 1.1)]
        carve(block, m, Stand(x, y, scale), outline=1)
    weather.snowfall(block, 150)
