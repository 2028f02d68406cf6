"""The Old Woman waits at the stepping stones, across from a village at dawn."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import land, trees, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import Pose, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import WOOL, Model, Stuff
from woodcuts.fields import down, noise, spot
from woodcuts.scenes.lych._old_woman import BLACK_CLOTH, FACE, rake, village
from woodcuts.shapes import blob, rect


def cut(block: Block) -> None:
    view = land.View(440, 2.6)
    weather.sky(block, 440, 0.0, 0.75, 0.7, seed=9)
    land.fell(block, "-10,300 110,330 260,390 420,400 560,370 710,320", 0.2, 0.5, 110, seed=4)
    block.fill(blob("-10,440! 200,446 420,438 710,430! 710,486! 400,482 -10,472!").ragged(3, 9), 0.06)
    village(block, 400, 680, 448, 27, 0.02, 3)
    trees.bare(block, 90, 455, 170, seed=4)
    river = rect(-5, 478, 705, 1205)
    land.water(block, view, river, level=478, dark=0.9)
    sheen = down((520, 0), (620, 1)) * (noise(240, 9, 3) * 0.25 + 0.95)
    block.wash(
        river, down((600, 0.95), (880, 0.8), (1200, 0.3)) + view.lying(clouds(2, 0.5, 2)) * 0.13, sheen
    )
    bars = clouds(380, 17, 6) * 0.55 + clouds(500, 60, 2) * 0.3
    dawn = spot(450, 340, 400, 150) * 0.95 + bars * spot(450, 270, 420, 150) * 1.5
    block.gild(
        blob("-10,60! 710,60! 710,312! 560,362 420,392 260,382 110,322 -10,292!"),
        dawn.through((0.35, 0), (0.95, 1)),
    )

    block.lamps, block.ambient = [daylight(0.5, -1, -0.3, 1)], 0.12
    for i, (x, y) in enumerate(
        ((560, 503), (590, 528), (606, 562), (598, 606), (618, 664), (628, 742), (600, 850), (540, 990))
    ):
        stone = Model()
        stone.at(yaw=i * 50).box((0, 2, 0), (62, 18, 42), Stuff(0.42, -10, rough=1), 7)
        land.mirror(block, carve(block, stone, replace(view.stand(x, y), tilt=18)), y + view.metre(y) * 0.1)
    drowned = Model()
    figure(drowned.at(roll=-88).at(yaw=90), "lying", Face(3, 40, True, death=0.3), WOOL)
    land.mirror(block, carve(block, drowned, Stand(245, 610, 1.1), floor=612), 612)

    bank = blob("-10,1010! 150,1020 330,1075 470,1150 520,1210! -10,1210!").ragged(6, 10)
    land.moor(block, view, 0.1, 0.05, bank, 2)
    m = Model()
    pose = Pose(
        (0, 38, 0),
        34,
        0,
        -24,
        -38,
        6,
        ((-10, 50, 42), (6, 62, 52)),
        ((-10, 6, 42), (10, 6, 36)),
        ("gripping", "gripping"),
    )
    body = figure(
        m.at(yaw=68),
        pose,
        replace(FACE, skin=Stuff(0.95, rough=0.2, glow=0.15)),
        BLACK_CLOTH,
        cloak=True,
        rags=7,
        seed=4,
    )
    m.ball((-4, 12, 0), (30, 20, 26), Stuff(0.25, rough=1))
    rake(m.aimed(body.grip(1) + np.array((10, 45, 0)), (-0.22, -1, 0), (0.3, 0, 1), 0.8), Stuff(0.12), 140)
    block.lamps, block.ambient = [daylight(1, -0.3, 0.75, 1.1)], 0.08
    carve(block, m, Stand(135, 1125, 4.5, 4), rim=0.12)
    land.reeds(block, 670, 1215, 210, seed=5)
