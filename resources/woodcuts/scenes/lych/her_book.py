"""The Old Woman, nearly blind, is sunk over her book of tallies."""

import random
from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, wall_shadow
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import head
from woodcuts.chiaroscuro.model import (
    WOOD,
    Model,
    Stuff,
)
from woodcuts.fields import Field, noise, spot
from woodcuts.geometry import curve
from woodcuts.scenes.lych._old_woman import BLACK_CLOTH, FACE, rake
from woodcuts.shapes import blob, oval, poly, rect, stroke, strokes, union


def cut(block: Block) -> None:
    block.fill(block.whole, spot(600, 330, 300, 380) * (clouds(200, 260, 5) * 0.15 + 0.5), 70)
    tool = Model()
    rake(tool.at(roll=190), Stuff(0.1))
    carve(block, tool, Stand(560, 170, 4.2))
    block.lamps, block.ambient = [Lamp(640, 720, 620, 800, 1.9), daylight(0.4, -1, -0.2, 0.5)], 0.05
    back = Model()
    back.ball((-17, -2, -14), (21, 24, 16), BLACK_CLOTH)
    back.drape([(-12, 4, -12, 16, 12), (-12, -14, -12, 26, 14), (-12, -40, -12, 30, 14)], BLACK_CLOTH, 1.4)
    stand = Stand(255, 430, 18)
    carve(block, back, stand, rim=0.2)
    m = Model()
    head(
        m.at(yaw=52).at(pitch=26, roll=4),
        replace(FACE, mouth=0.2, eyes=0.35, skin=Stuff(0.84, rough=0.45), cloth=Stuff(0.25, 70, rough=0.15)),
    )
    carve(block, m, stand, rim=0.12)

    block.fill(poly("-5,800 705,690 705,1205 -5,1205"), noise(300, 6, 2) * 0.08 + 0.1, -9, bold=True)
    block.fill(poly("40,800 590,716 735,1052 20,1195"), 0.02)
    left = blob("60,790! 200,735 322,760! 385,1085! 230,1070 44,1140!")
    right = blob("322,760! 420,700 580,708! 706,1000! 530,1010 385,1085!")
    for drop in range(30, 0, -6):
        block.fill((left | right).moved(0, drop), 0.6 if drop % 12 else 0.15)
    gutter = Field(lambda x, y: np.abs(x - 322 - (y - 760) * 0.194)).through((0, 0.2), (14, 0.6), (70, 0.93))
    block.fill(left | right, gutter - spot(60, 760, 190, 130) * 0.5 + clouds(70) * 0.04, 78)
    rng = random.Random(3)
    marks = []
    for top, low, rows in (
        ("60,790 200,735 322,760", "44,1140 230,1070 385,1085", 7),
        ("322,760 420,700 580,708", "385,1085 530,1010 706,1000", 6),
    ):
        a, b = curve(top, steps=50), curve(low, steps=50)
        for row in range(rows):
            upper, lower = (a + (b - a) * (0.06 + (row + t) * 0.127) for t in (0, 0.68))
            for start in (12, 33, 54, 75):
                marks += [
                    stroke(
                        [
                            upper[start + i * 4] + rng.uniform(-2, 2),
                            lower[start + i * 4] + rng.uniform(-2, 2),
                        ],
                        3.6,
                    )
                    for i in range(4)
                ]
                marks.append(stroke([lower[start - 2] - (0, 6), upper[start + 15] + (0, 7)], 3.4))
    block.wash(union(marks), 0.02)
    finger = Model()
    arm = finger.aimed((0, 0, 0), (1, -0.5, 0.1), (0, 0.5, 1), flip=True)
    hand(arm, "pointing", "old", Stuff(0.66, rough=0.3), arm=(0, -9, 0))
    arm.at((0, -3, 0), pitch=180).drape([(0, 0, 0, 4.4, 4), (0, 22, 0, 7, 6)], BLACK_CLOTH, 1.5, rags=1.5)
    block.lamps = [daylight(0.7, -1, 0.6, 1)]
    wall_shadow(block, carve(block, finger, Stand(135, 850, 15), outline=1), Lamp(400, 300, 0), 1.04)
    flask = Model()
    flask.drape(
        [(0, 0, 0, 3, 3), (0, 4, 0, 5, 5), (0, 8, 0, 4.4, 4.4), (0, 11, 0, 1.3, 1.3), (0, 17, 0, 1.3, 1.3)],
        Stuff(0.5, 0, gloss=1),
        0,
    )
    flask.rod([(0, 17, 0), (0, 18.4, 0)], 1.2, WOOD)
    carve(block, flask, Stand(612, 700, 11.5, 8), rim=0.3)
    block.gild(oval(612, 648, 48, 46) & rect(0, 618, 700, 700), 1.15 - spot(640, 670, 30, 50) * 0.7)
    block.fill(strokes("600,690 608,640 612,570; 606,660 590,640; 607,648 626,630; 603,676 622,660", 4), 0.05)
