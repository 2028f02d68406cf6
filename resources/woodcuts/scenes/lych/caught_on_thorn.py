"""Annis leans against her own shroud, which a blackthorn is unwinding."""

import numpy as np

from woodcuts.chiaroscuro import land, signs, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.model import (
    Model,
)
from woodcuts.fields import noise, spot
from woodcuts.geometry import Point, polar
from woodcuts.shapes import Shape, blob, limb, poly, rect, strokes, union


def _bough(rng: np.random.Generator, at: Point, heading: float, width: float) -> list[Shape]:
    """Blackthorn grows in zigzags, with its spines square to the wood."""
    wood: list[Shape] = []
    side = 1
    while width > 2.6:
        side = -side
        end = polar(*at, heading + side * rng.uniform(6, 26), rng.uniform(16, 52) + width * 0.9)
        wood.append(limb([at, end], width, width * 0.87))
        aim = heading + side * rng.uniform(60, 95)
        wood.append(
            poly(
                [
                    polar(*end, aim - 90, 3.4),
                    polar(*end, aim, width / 2 + rng.uniform(24, 46)),
                    polar(*end, aim + 90, 3.4),
                ]
            )
        )
        if 6 < width < 38 and rng.random() < 0.38:
            wood += _bough(rng, end, heading + side * rng.uniform(30, 60), width * 0.56)
        at, width, heading = end, width * 0.87, heading + 2
    return wood


def cut(block: Block) -> None:
    view = land.View(880, 1.0)
    weather.sky(block, 520, 0.6, 1.15, 0.4, seed=11)
    land.fell(block, "-10,610 130,560 300,520 500,450 710,470", 0.16, 0.12, 260, seed=9)
    land.moor(block, view, 0.16, 0.05, seed=2)
    weather.fog(block, 850, 42, 0.6, 0.8, seed=4)
    block.gild(view.ground, (spot(250, 1105, 190, 42) * 1.7) * clouds(80, 9, 3).through((-0.5, 0), (0.1, 1)))
    rng = np.random.default_rng(3)
    thorn = union(
        [
            *_bough(rng, (70, 1040), -101, 66),
            limb("40,1075 78,1010 70,900", 90, 56, 50).ragged(4),
            *_bough(rng, (60, 760), -78, 30),
            *_bough(rng, (20, 460), -48, 34),
        ]
    )
    block.fill(thorn, 0.02)
    block.wash(thorn & rect(0, 560, 700, 1060), 0.5, noise(5, 50, 2).through((0.3, 0), (0.6, 1)))
    strip = blob(
        "128,596! 230,650 300,694 400,730 520,752! 505,850! 400,775 300,706 220,676 124,622!"
    ).ragged(2, 9)
    tatters = strokes("124,596 118,680 128,780; 132,604 138,660 134,720; 120,600 106,650 108,700", 9)
    block.fill(strip | tatters, noise(60, 8) * 0.08 + 0.95, 26, bold=True)
    block.wash(
        strokes("150,620 290,698; 310,702 410,750 500,790; 330,718 420,775 495,825; 380,728 500,768", 3.4),
        0.15,
    )
    block.wash(strokes("330,725 334,770 328,810; 365,750 366,790; 410,785 414,840 408,880", 2.4), 0.85)
    block.fill(strokes("90,670 128,608 165,545; 95,570 135,610 175,660", 9), 0)
    m = Model()
    signs.annis(m.at(yaw=32, roll=14), step=1.5, cock=10, nod=14, reach=(10, 88, 30))
    block.lamps, block.ambient = [daylight(-0.3, -0.7, 0.7, 0.95)], 0.2
    carve(block, m, Stand(445, 1075, 3.8))
