"""Col looks past us at Annis, and lifts his fingers to her."""

import random

import numpy as np

from woodcuts.chiaroscuro import land, trees, weather
from woodcuts.chiaroscuro.block import Block, Lamp, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import GRIP, hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import (
    IRON,
    Model,
    Stuff,
    curved,
)
from woodcuts.shapes import oval, union


def cut(block: Block) -> None:
    view = land.View(700, 1.25)
    weather.sky(block, 700, 0.02, 0.6, 0.5, seed=21)
    land.fell(block, "-10,560 130,540 300,620 470,680 600,650 710,610", 0.2, 0.45, 160, seed=11)
    for i, pine in enumerate((560, 610, 655, 690)):
        trees.pine(block, pine, 712, 70 + i * 47, 0.05, seed=i)
    land.moor(block, view, 0.72, 0.88, seed=4)
    prints = []
    for i in range(34):
        away = 2.7 + i * 0.42 + i * i * 0.012
        x, y = view.point(0.5 + (away - 2.4) * 0.33 - (away - 2.4) ** 2 * 0.006 + (i % 2) * 0.17, 0, away)
        prints.append(oval(x, y, 62 / away, 85 / away**1.6 + 0.6, -20))
    block.wash(union(prints), 0.15)

    cloth = Stuff(0.3, 70, rough=0.3)
    stand = Stand(285, 400, 16)
    block.lamps, block.ambient = [Lamp(760, 560, 560, 900, 1.8), daylight(-1, -0.5, 0.1, 0.3)], 0.05
    m = Model()
    blanket = [
        (0, -9, -2, 4.6, 4.6),
        (0, -14, -2, 9, 7),
        (0, -19, -2, 12.5, 8),
        (-1, -36, -2, 13.5, 9),
        (-2, -56, -2, 14, 9),
    ]
    m.drape(blanket, cloth, 1.4, seed=5)
    for i in range(3):
        m.rod(
            curved(
                [
                    (-5 - i * 2, -9 - i * 2.4, -2),
                    (-3, -12 - i * 2.4, 4 + i),
                    (3, -12 - i * 3, 4 + i),
                    (5 + i * 2, -9 - i * 2.4, -2),
                ]
            ),
            (1, 1.8, 1),
            Stuff(0.42, 10, rough=0.4),
        )
    top = m.at(yaw=12).at(pitch=6, roll=-8)
    head(
        top,
        Face(
            5,
            8,
            gaunt=0,
            eyes=0.9,
            gaze=-1,
            grief=0.9,
            mouth=0.06,
            nose=-1,
            jaw=-0.5,
            width=0.5,
            skin=Stuff(0.95, rough=0.03),
        ),
    )
    rng = random.Random(2)
    for turn in np.linspace(-2.2, 2.2, 34):
        x, z, end = np.sin(turn), np.cos(turn), 4.4 - abs(turn) * 3.2 + rng.uniform(-1.2, 1.2)
        lock = [(x * 2, 11.4, z * 2), (x * 6.4, 9, z * 7.4), (x * 8.2 + rng.uniform(-1, 1), end, z * 10)]
        top.rod(curved(lock), (1, 1.1, 0.15), Stuff(0.42, 85, streak=1, gloss=0.3))
    carve(block, m, stand, rim=0.15)
    wave = Model()
    lifted = wave.aimed((0, 0, 0), (-0.15, 1, 0.1), (-0.4, 0, -1))
    hand(lifted, "open", "child", arm=(0, -7, 1))
    lifted.at((0, -2, 0), pitch=180).drape([(0, 0, 0, 3, 3), (0, 18, 2, 5.5, 5)], cloth, 1.5, rags=1)
    block.lamps = [Lamp(600, 700, 620, 800, 1.9)]
    carve(block, wave, Stand(135, 880, 16))

    m = Model()
    fist = m.aimed((0, 0, 0), (0.8, -0.3, 0.5), (0, 1, 0.4), flip=True)
    hand(fist, "gripping", "child", arm=(0, -6, 0))
    fist.at((0, -2, 0), pitch=180).drape([(0, 0, 0, 3, 3), (0, 9, 0, 5, 5)], cloth, 1.5, rags=1)
    lamp = m.at(fist.where(GRIP) + np.array((-1, 0, 0)), 0.62)
    lamp.rod([(0, 0, 0), (0, -8, 0)], 0.5, IRON)
    lamp.drape([(0, -7, 0, 1, 1), (0, -12, 0, 6.4, 6.4), (0, -13, 0, 6.4, 6.4)], IRON, 0)
    lamp.drape([(0, -26, 0, 5.4, 5.4), (0, -13, 0, 5.4, 5.4)], Stuff(0.2, 90, tallow=0.85), 0)
    lamp.drape([(0, -28, 0, 6.4, 6.4), (0, -25.5, 0, 6.4, 6.4)], IRON, 0)
    for x, z in ((-5.6, 0), (5.6, 0), (1.5, 5.4)):
        lamp.rod([(x, -13, z), (x, -26, z)], 0.65, IRON)
    carve(block, m, Stand(335, 800, 15))
    weather.snowfall(block, 380)
