"""The dead pour through a pass, every face lifted to the moon."""

import random
from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import land, signs, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import (
    BONE,
    Model,
    Stuff,
)
from woodcuts.fields import down
from woodcuts.scenes.lych._multitudes import make_stamp, stamp
from woodcuts.shapes import oval, poly


def cut(block: Block) -> None:
    rng = random.Random(4)
    weather.night(block, 520, 40, 3)
    signs.glow(block, 165, 175, 210, 0.62)
    block.gild(oval(165, 175, 72), 1.1 - clouds(34, seed=3).clamped(0, 0.6))
    land.fell(block, "-10,400 150,420 300,380 420,440 560,330 710,290", 0.3, 0.55, 130, snow=0.5, seed=3)
    land.fell(block, "-10,330 90,380 220,440 400,470 500,440 600,330 710,170", 0.13, 0.05, 400, seed=7)
    lamps = [daylight(-0.8, -1, 0.35, 1.3)]
    dead = []
    for i in range(7):
        m = Model()
        m.drape([(2, -12, -4, 6, 6), (3, -19, -4, 17, 10), (3, -36, -4, 19, 11)], Stuff(0.14, 70), seed=i)
        face = Face(i, 25 + i * 8, i % 2 == 0, death=0.45 + i % 3 * 0.1, mouth=i % 4 * 0.25, skin=BONE)
        face = replace(face, hair=("bald", "long", "short")[i % 3])
        head(m.at(yaw=-35 - i * 6).at(pitch=-33), face)
        dead.append(make_stamp(m, lamps, 5, 64))
    rows, middle = (450, 490, 550, 630, 740, 880, 1100), (425, 370, 450, 400, 260, 260, 350)
    y = 452.0
    while y < 1090:
        scale = 0.16 + (y - 450) / 135 * (0.55 + (y - 450) / 1300)
        half = 18 + (y - 450) * 0.62
        centre = float(np.interp(y, rows, middle))
        for x in np.arange(centre - half, centre + half, scale * 25):
            place = x + rng.uniform(-7, 7) * scale, y + rng.uniform(-6, 6) * scale
            stamp(
                block,
                rng.choice(dead),
                *place,
                scale,
                rng.uniform(0.8, 1.2) * (1 + 0.4 / (scale + 0.2)),
                rng.uniform(-9, 9),
            )
        if 600 < y < 610:
            weather.fog(block, 490, 28, 0.55, 0.4)
        y += scale * 15
    block.wash(block.whole, 0, down((880, 0), (1050, 0.6)))
    crag = poly("710,705 640,690 560,705 545,760 600,800 640,900 710,940").ragged(6, 16)
    block.fill(crag, down((690, 0.4), (725, 0.05)) + clouds(30) * 0.12, 60, bold=True)
    child = Model()
    signs.annis(child.at(yaw=-30), nod=-18)
    block.lamps, block.ambient = [daylight(-1, -0.8, 0.6)], 0.4
    carve(block, child, Stand(612, 705, 1.6))
    block.lamps, block.ambient = lamps, 0.03
    for seed, x, y, scale, hair in ((11, 150, 1095, 9.5, "short"), (14, 500, 1030, 12, "long")):
        m = Model()
        m.drape([(3, -12, -4, 6, 6), (4, -18, -4, 18, 10), (4, -30, -4, 20, 11)], Stuff(0.12, 70))
        face = Face(seed, 50, gaunt=1, death=0.5, mouth=0.55, hair=hair, skin=BONE)
        head(m.at(yaw=-48).at(pitch=-36), face)
        carve(block, m, Stand(x, y, scale))
