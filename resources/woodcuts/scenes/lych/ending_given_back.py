"""A shrouded figure with earth on its shoulders keeps the sun off a small grave."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, cast_shadow
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import noise, spot
from woodcuts.scenes.lych._lastholm import cross, island, mound, turf
from woodcuts.shapes import oval, poly, rect


def cut(block: Block) -> None:
    weather.sky(block, 760, 0.02, 0.75, 0.6, seed=21)
    block.wash(block.whole, 0.2, spot(350, 720, 600, 120) * 0.9)
    block.gild(oval(360, 690, 135), noise(400, 14).through((0.4, 1), (0.6, 0.3)))
    island(block, 90, 795, 1.1)
    turf(block, rect(-5, 780, 705, 1205), spot(260, 1000, 360, 220) * 0.75 + 0.15)
    mound(block, poly("130,965 255,960 300,1125 110,1135"), 0.2)
    cross(block, 190, 968, 175)
    m, linen = Model(), Stuff(1, 80, rough=0.3)
    pose = replace(POSES["standing"], nod=18, cock=-8, lean=8, wrists=((-19, 82, 6), (19, 82, 6)))
    body = figure(
        m.at(yaw=-14),
        pose,
        Face(11, 50, death=0.4, eyes=0, mouth=0.3, wear="hood", cloth=linen),
        linen,
        rags=12,
        seed=6,
    )
    body.head.at((0, 12, -2), pitch=170).drape([(0, 0, 0, 2, 2), (0, -12, 0, 6, 5)], linen, 3, rags=5)
    for x, z in np.random.default_rng(2).uniform(-1, 1, (70, 2)):
        body.chest.ball(
            (np.sign(x) * (11 + abs(x) * 11), 27.5 - abs(x) * 6 - z * z * 4, z * 9 + 2),
            0.5 + x * 31 % 1,
            Stuff(0.2, rough=1.4),
        )
        body.chest.mark([(x * 17, 24), (x * 16, 14 + z * 4), (x * 15.5, 2 + z * 16)], 0.5, 0.55)
    block.lamps, block.ambient = [daylight(-1, 0.1, 0.6, 0.85)], 0.08
    cast_shadow(block, carve(block, m, Stand(430, 985, 4.7), rim=0.2), 975, -1.5, 0.25, 0.5)
