"""A rake as wide as the dale is drawn over its fields and roofs."""

import random

import numpy as np

from woodcuts.chiaroscuro import land, signs, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.model import (
    Model,
    Stuff,
)
from woodcuts.fields import down, spot
from woodcuts.geometry import along
from woodcuts.scenes.lych._old_woman import rake, village
from woodcuts.shapes import blob, limb, line, oval, poly, union


def cut(block: Block) -> None:
    weather.storm(block, 430, (420, 200), seed=6)
    block.wash(block.whole, 0.8, spot(330, 320, 460, 240) * 0.85)
    land.fell(block, "-10,440 120,415 260,450 420,425 560,455 710,420", 0.4, 0.8, 90, snow=0.3, seed=2)
    view = land.View(380, 300)
    rng = random.Random(5)
    grid = {
        (i, j): view.point(
            i * 62 + j * 17 - 150 + rng.uniform(-17, 17), 0, 300 * 1.17**j * rng.uniform(0.97, 1.03)
        )
        for i in range(-24, 24)
        for j in range(15)
    }
    hedges = []
    for j in range(13, -1, -1):
        for i in range(-24, 23):
            corners = [grid[i, j], grid[i + 1, j], grid[i + 1, j + 1], grid[i, j + 1]]
            if -200 < corners[0][0] < 800:
                block.fill(
                    poly(corners),
                    rng.choice((0.92, 0.92, 0.85, 0.75, 0.64)),
                    rng.choice((0, 20, -25, 60)),
                    pitch=4,
                )
                hedges.append(line(corners[:3], 3.6 - j * 0.2))
                hedges += [
                    oval(x, y - 2, rng.uniform(1, 5.5 - j * 0.3))
                    for x, y, _ in along(corners[:2], 9)
                    if rng.random() < 0.4
                ]
    block.wash(union(hedges), down((480, 0.5), (900, 0.1)))
    weather.fog(block, 480, 30, 0.82)
    block.wash(view.ground, 0.3, spot(420, 690, 380, 40) * 0.6)
    for left, right, foot, size in (
        (150, 260, 640, 11),
        (420, 520, 600, 9),
        (250, 480, 850, 21),
        (400, 690, 1060, 31),
    ):
        village(block, left, right, foot, size, 0.03, foot)

    m = Model()
    tool = m.at(yaw=-18, pitch=-10, roll=-13)
    wood = Stuff(0.24, 5, rough=0.5, streak=1)
    rake(tool, wood, 60, 5, 25)
    stand = Stand(315, 400, 10.2)
    for i, across_ in enumerate(np.linspace(-26, 26, 5)):
        x, y, _ = stand.pixel(tool.where((across_, -24, 0)))
        furrow = limb(
            [(x, y), (x + 50 + i * 8, y + 60), (x + 150 + i * 30, y + 200), (x + 400 + i * 50, y + 520)],
            9,
            15,
            26,
            44,
        ).ragged(4, 7, i)
        block.fill(furrow.grown(4).moved(-3, 0).ragged(4, 6), 0.55, 60)
        block.fill(furrow | oval(x, y - 3, 20, 11).ragged(6, 5), 0.02)
    block.lamps, block.ambient = [daylight(-1, -0.5, 0.4, 1)], 0.1
    carve(block, m, stand, rim=0.2)
    crag = blob("-10,830! 70,850 190,900! 250,990! 300,1060 400,1210! -10,1210!").ragged(9, 22)
    block.fill(crag, clouds(60, 90, 3).through((0, 0.02), (1, 0.25)), 50, bold=True)
    hare = Model()
    signs.hare(hare)
    block.lamps, block.ambient = [daylight(1, -1, 0.7)], 0.3
    carve(block, hare, Stand(125, 1135, 3.2))
