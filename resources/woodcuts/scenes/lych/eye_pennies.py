"""A dead face is tilted back in the snow, so that the pennies shall not fall from its eyes."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import (
    DEAD_SKIN,
    Model,
    Stuff,
)
from woodcuts.fields import down, spot


def _dead(block: Block, stand: Stand, face: Face, gilt: bool, fade: float = 0) -> None:
    m = Model()
    top = m.at(roll=14).at(yaw=-26).at(pitch=-27)
    head(top, face)
    sheet = [(-4, -12, 3, 6.4, 7), (-4.5, -15, 4, 8, 9), (-4, -21, 3, 15, 11), (-3, -60, 0, 19, 12)]
    m.at(roll=-10).drape(sheet, Stuff(0.4, 70, 0.2), 1.3, seed=face.seed)
    coins = Model()
    for side in (-1, 1):
        coin = coins.at(roll=14).at(yaw=-26).at(pitch=-27).at((side * 3.15, 0, 8.5), yaw=side * 10)
        metal = Stuff(0.8 if gilt else 0.55, tallow=gilt * 0.82)
        coin.ball((0, 0, 0), (1.7, 1.7, 0.35), metal)
        coin.rod([(1.55 * np.cos(t), 1.55 * np.sin(t), 0.2) for t in np.linspace(0, 6.3, 21)], 0.17, metal)
        coin.ball((0, -0.05, 0.25), (0.5, 0.62, 0.3), metal)
        coin.mark(
            "-0.8,-1 -0.4,-0.5 -0.65,0 -0.5,0.4 -0.6,0.9 -0.25,0.6 0,1 "
            "0.25,0.6 0.6,0.9 0.5,0 0.4,-0.5 0.9,-1",
            0.14,
            0.1,
            0,
            (-0.1, 1),
        )
        for t in np.linspace(0, 6, 22):
            coin.mark([(r * np.cos(t), r * np.sin(t)) for r in (1.15, 1.45)], 0.09, 0.2, 0, (-0.1, 1))
    carve(
        block,
        m,
        stand,
        fade=down((stand.y + stand.scale * 12, fade), (stand.y + stand.scale * 26, 1)),
        rim=0.15,
    )
    carve(block, coins, stand, fade=fade / 2, outline=1)


def cut(block: Block) -> None:
    block.fill(block.whole, down((0, 0.02), (300, 0.3), (700, 0.1)) + clouds(300, 120, 4) * 0.06, -12)
    block.lamps, block.ambient = [daylight(-0.9, -0.9, 0.5, 1.15), daylight(1, 0, 0, 0.2)], 0.04
    for i, (x, y, size) in enumerate(((90, 175, 4), (190, 205, 5.6), (340, 245, 8), (560, 300, 11.5))):
        face = Face(
            i + 30, 30 + i * 13, i % 2 == 0, death=0.4, eyes=0, mouth=0.5, hair="long" if i % 2 else "bald"
        )
        _dead(block, Stand(x, y, size), replace(face, skin=DEAD_SKIN), False, 0.45 - i * 0.1)
    block.wash(block.whole, 0.1, spot(330, 450, 200, 55) * 1.5)
    face = Face(
        12, 76, True, 0.8, 0.38, 0, mouth=0.28, grief=0.5, hair="bald", skin=Stuff(0.9, -25, 0.3), nose=0.7
    )
    _dead(block, Stand(385, 730, 27), face, True)
    weather.snowfall(block, 420, seed=4)
