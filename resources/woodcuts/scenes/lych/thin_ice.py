"""Faces and palms under black ice, and a low sun."""

import numpy as np

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import down, rings, spot
from woodcuts.geometry import polar
from woodcuts.shapes import line, oval, rect, union

PALLOR = Stuff(0.9, -8, rough=0.12)


def cut(block: Block) -> None:
    view = land.View(270, 3)
    weather.sky(block, 250, 0.05, 0.4, 0.5, seed=11)
    block.gild(oval(400, 165, 130), spot(400, 165, 95) * 0.7)
    block.gild(oval(400, 165, 60))
    block.wash(rect(0, 60, 700, 240), 0.05, clouds(420, 16, 5).through((0.25, 0), (0.45, 1)))
    land.fell(block, "-10,110 110,140 260,215 400,245 540,200 710,120", 0.25, 0.5, 150, snow=0.9, seed=3)
    sheen = down((270, 0.85), (330, 0.5), (450, 0.2), (640, 0.03)) + view.lying(clouds(3, 2, 4)) * 0.07
    block.fill(view.ground, sheen, view.flow)
    block.lamps, block.ambient = [daylight(0.5, -0.7, 0.8, 1.1)], 0.03
    for i, (x, y, scale, roll, lost) in enumerate(
        (
            (330, 420, 2.6, 70, 0.45),
            (560, 460, 3.2, -50, 0.4),
            (130, 520, 4.6, 35, 0.35),
            (490, 610, 6.5, -28, 0.25),
            (330, 880, 14, 16, 0),
        )
    ):
        m = Model()
        face = Face(
            40 + i,
            70 - i * 11,
            i % 2 == 1,
            0.6,
            0.3,
            eyes=0.9,
            mouth=0.5 - i * 0.06,
            grief=0.8,
            hair="bald",
            skin=PALLOR,
        )
        head(m.at(roll=roll).at(pitch=-14), face)
        if i == 4:
            _hair(block, x, y)
        carve(
            block,
            m,
            Stand(x, y, scale),
            outline=0,
            fade=rings(x, y + scale).through((scale * 6, lost), (scale * 13, 1)),
        )
        for side in (1, -1)[: 1 + (i > 2)]:
            m = Model()
            hand(
                m.at(roll=roll * 0.4 + side * 12).at(yaw=180, flip=side > 0),
                "open",
                "adult",
                PALLOR,
                arm=(0, -7, 6),
                seed=i,
            )
            u, v = x + side * scale * 14.5, y + scale * (11 + side * 5)
            carve(
                block,
                m,
                Stand(u, v, scale * 0.9),
                outline=0,
                fade=down((v - scale * 4, lost), (v + scale * 4, 1)),
            )
    block.wash(view.ground, 0.55, clouds(380, 26, 7).through((0.3, 0), (0.9, 0.6)))
    rng, cracks = np.random.default_rng(8), []
    for heading in (-165, -128, -95, -60, -10, 50, 120, 168):
        path = [(480.0, 745.0)]
        for _ in range(9):
            path.append(polar(*path[-1], heading + rng.normal(0, 17), rng.uniform(25, 75)))
        cracks += [
            line(path[:5], 3.4),
            line(path[4:], 1.8),
            line([path[2], polar(*path[2], heading + 75, 60)], 1.8),
        ]
    block.wash(union(cracks) & view.ground, 0.95)
    bubbles = [
        oval(270 + rng.normal(0, 45), 1060 + rng.normal(0, 30), r, r * 0.7) for r in rng.uniform(2, 8, 22)
    ]
    block.wash(union(bubbles), 0.85)
    frost = spot(0, 1230, 380, 150) + clouds(60, 14) * 0.22
    block.wash(rect(0, 1000, 700, 1200), 0.9, frost.through((0.2, 0), (0.7, 1)))


def _hair(block: Block, x: float, y: float) -> None:
    rng = np.random.default_rng(2)
    strands = []
    for heading in rng.uniform(-215, 20, 130):
        long = rng.uniform(190, 300)
        strands.append(
            line(
                [
                    polar(x, y, heading + np.sin(r / 38 + heading / 40) * 7, r)
                    for r in np.linspace(80, long, 14)
                ],
                1.6,
            )
        )
    block.wash(union(strands), 0.42)
