"""The boy goes off over the sands, with a few of his mother's hairs still in his fist."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import SHROUD, SKIN, Model, Stuff
from woodcuts.fields import down, noise
from woodcuts.shapes import poly, rect, stroke, union


def cut(block: Block) -> None:
    view = land.View(330, 2)
    weather.sky(block, 330, 0.3, 1, 0.5, seed=17)
    land.fell(block, "-10,280 110,235 260,285 400,250 560,300 710,270", 0.2, 0.4, 80, seed=9)
    block.fill(poly("150,303 150,286 170,272 192,286 192,303"), 0)
    block.gild(rect(166, 288, 175, 297))
    block.fill(
        view.ground,
        down((330, 0.55), (520, 0.24), (1200, 0.12)) + view.lying(noise(1, 0.09)) * 0.1,
        view.flow,
    )
    land.pools(block, land.View(330, 6), 0.58, 1, 5, seed=3)
    block.wash(block.whole, 0.05, down((560, 0), (700, 0.85), (900, 0.9), (1200, 0.6)))
    m = Model()
    pose = replace(
        POSES["walking"], lean=5, nod=14, wrists=((-33, 90, -4), (22, 84, 8)), hands=("fist", "fist")
    )
    body = figure(m.at(yaw=192), pose, Face(8, 6, skin=Stuff(0.8)), SHROUD, hem=24, rags=14, wind=6, seed=7)
    head(body.head.at((0, 0, -1), 1.3), Face(8, 6))
    m.ball(body.grip(0) + np.array((2, 0, 14)), 4.2, SKIN)
    m.drape(
        [(0, 104, 0, 7, 6), (0, 96, 0, 16, 11), (0, 66, 0, 19, 14), (2, 24, 0, 22, 17)],
        SHROUD,
        1.4,
        rags=12,
        seed=5,
    )
    stand = Stand(350, 900, 3.4, 8)
    block.lamps, block.ambient = [daylight(-1, -0.6, 0.4, 0.95)], 0.14
    land.mirror(block, carve(block, m, stand), 905, 0.45)
    x, y, _ = stand.pixel(body.grip(0) + np.array((3, -3, 14)))
    block.gild(
        union(
            stroke(
                [
                    (x, y),
                    (x + 18, y + 34 + i * 2),
                    (x + 70, y + 52 + i * 5),
                    (x + 115, y + 44 + i * 7),
                    (x + 190 - i * 37 % 60, y + 66 + i * 6),
                ],
                2.2,
            )
            for i in range(7)
        )
    )
