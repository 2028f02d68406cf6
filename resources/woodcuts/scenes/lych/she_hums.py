"""The gale goes through the reeds, and through Annis."""

import numpy as np

from woodcuts.chiaroscuro import signs
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.model import (
    BONE,
    SHROUD,
    VOID,
    Model,
    Stuff,
)
from woodcuts.fields import Field, down
from woodcuts.geometry import curve
from woodcuts.scenes.lych._placing import place_crow
from woodcuts.shapes import limb, rect, stroke, union


def _reeds(
    block: Block, foot_y: float, height: float, count: int, tone: float, span: tuple[float, float]
) -> None:
    rng, cuts = np.random.default_rng(count), []
    for _ in range(count):
        x, y, tall = rng.uniform(*span), foot_y + rng.uniform(0, 50), height * rng.uniform(0.6, 1)
        bent = tall * rng.uniform(0.35, 0.6)
        path = curve([(x, y), (x + bent * 0.25, y - tall * 0.55), (x + bent, y - tall)])
        cuts.append(stroke(path[::2], 1.2 + tall / 170))
        for at in (*path[rng.integers(len(path) // 3, len(path), 2)],):
            cuts.append(
                stroke(
                    [at, at + np.array((0.1, -0.04)) * tall, at + np.array((0.22, -0.02)) * tall],
                    1 + tall / 120,
                )
            )
        for i in range(7):
            root = path[-1] + np.array((-i, i)) * tall * 0.006
            cuts.append(
                stroke(
                    [root, root + np.array((rng.uniform(0.07, 0.13), rng.uniform(-0.04, 0.01))) * tall],
                    1 + tall / 200,
                )
            )
    block.fill(union(cuts), tone)


def cut(block: Block) -> None:
    streaks = clouds(520, 55, 6)
    torn = Field(lambda x, y: streaks.at(x, y + x * 0.3))
    block.fill(block.whole, down((0, 0.4), (190, 0.88), (420, 0.95), (560, 0.6)) + torn * 0.25, -16)
    block.fill(rect(0, 590, 700, 1200), down((590, 0.3), (720, 0.05)))
    _reeds(block, 610, 130, 210, 0.45, (-80, 700))
    _reeds(block, 680, 210, 170, 0.24, (-120, 700))
    _reeds(block, 800, 330, 120, 0.04, (-160, 700))
    _reeds(block, 900, 640, 34, 0.02, (130, 640))
    stake = limb("60,900 120,560 168,318", 32, 24, 15) | limb("165,345 110,340 60,322", 14, 5)
    block.fill((stake | limb("150,420 200,330! 270,295 365,268", 17, 12, 4)).ragged(3, 12), 0.02)
    place_crow(block, 118, 335, 3.5, "hunched", True)
    place_crow(block, 300, 285, 3.5, "cawing", True)
    _reeds(block, 960, 330, 46, 0.42, (-160, 700))
    m = Model()
    her = m.at(yaw=-18)
    signs.annis(her, cock=16, nod=-10)
    her.rod([(6, 84, 11), (1, 76, 13), (5, 66, 12)], (2, 5.2, 2), VOID, cut=True)
    for y in (78, 74):
        her.rod([(-3, y, 10), (7, y - 2, 10)], 0.6, BONE)
    her.rod([(-13, 94, 2), (-19, 76, 8), (-12, 76, 14)], (4, 3.6, 2.6), SHROUD, 1)
    hand(her.aimed((-11, 76, 15), (1, 0.1, 0)), "open", "child", Stuff(0.5), arm=None)
    m.at((2, 66, -6), roll=-48).drape(
        [(0, 0, 0, 9, 4), (-3, -28, 0, 11, 4), (9, -66, 0, 10, 3)], SHROUD, 3, rags=55, seed=6
    )
    block.lamps, block.ambient = [daylight(-1, -0.5, 0.6, 0.9)], 0.25
    carve(block, m, Stand(455, 1010, 2.5))
    _reeds(block, 1050, 170, 50, 0.3, (250, 600))
    _reeds(block, 1170, 260, 60, 0.02, (-100, 700))
    _reeds(block, 1230, 600, 24, 0.85, (-260, 60))
    _reeds(block, 1240, 330, 30, 0.85, (0, 620))
    _reeds(block, 1220, 300, 35, 0.55, (-100, 700))
