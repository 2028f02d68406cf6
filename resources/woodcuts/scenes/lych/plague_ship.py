"""A ship lists on a moor, and its dead crew haul it inland."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import land, signs, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import (
    BONE,
    WOOD,
    Model,
    Stuff,
)
from woodcuts.fields import across, down, noise, spot
from woodcuts.shapes import limb, line, oval, poly, strokes, union


def _hull(m: Model) -> None:
    for i in range(11):
        full = (0.25 + i / 13) ** 0.5
        for side in (-1, 1):
            strake = [
                (t * (66 + i * 3.2), 4 + i * 4.8 + t**4 * i * 2, side * 36 * full * (1 - t * t) ** 0.8)
                for t in np.linspace(-1, 1, 11)
            ]
            m.rod(strake, 3.3, Stuff(0.3 + i % 2 * 0.2, 5, streak=1))
    m.rod([(-64, 0, 0), (-100, 72, 0), (-110, 104, 0)], (4, 3.5, 2), Stuff(0.3))
    m.box((70, 72, 0), (54, 20, 50), WOOD)
    for x in range(45, 99, 10):
        m.box((x, 87, 24), (6, 16, 3), WOOD)
    for z in range(-22, 24, 11):
        m.box((44, 87, z), (3, 16, 7), WOOD)


def cut(block: Block) -> None:
    view = land.View(760, 1.5)
    weather.sky(block, 760, 0.5, 1.1, 0.45, seed=9)
    land.fell(block, "-10,700 120,680 300,730 710,720", 0.45, 0.7, 70, seed=4)
    land.moor(block, view, 0.6, 0.02, seed=8)
    ship = Model()
    deck = ship.at(roll=11).at(yaw=32)
    _hull(deck)
    stand = Stand(440, 820, 2.7, -2)
    block.fill(limb("470,700 570,90", 20, 10) | limb("330,150 560,215 700,275", 5, 13, 6), 0.03)
    block.fill(poly("535,110 605,122 590,160 545,152"), 0.04)
    sail = poly(
        "340,162 690,282 660,400 672,560 620,450 600,520 565,420 520,500 500,400 455,540 440,420 "
        "385,470 372,380 300,450 335,290"
    ).ragged(7, 16) - (oval(430, 290, 16, 40, 12) | oval(590, 330, 10, 28, 10)).ragged(6, 10)
    block.fill(sail, noise(26, 300, 2) * 0.17 + across((330, 0.42), (690, 0.12)), 100, bold=True)
    stays = [line([(565, 150), (x, y)], 2.5) for x, y in ((560, 690), (595, 690), (630, 690))]
    block.fill(union(stays), 0)
    block.wash(view.ground, 0, spot(480, 860, 300, 70) * 1.3)
    block.lamps, block.ambient = [daylight(-1, -0.1, 0.55, 1.35)], 0.1
    carve(block, ship, stand, floor=850, rim=0.15)
    leak = spot(470, 872, 130, 24) + spot(540, 940, 80, 40) + spot(500, 1030, 130, 40)
    block.wash(view.ground, 0, leak)
    block.gild(
        view.ground,
        (leak + clouds(70, 9, 3) * 0.5).through((0.55, 0), (0.75, 1)) * leak.through((0.1, 0), (0.2, 1)),
    )
    block.wash(strokes("400,740 404,790 402,850; 470,720 476,790 474,860; 545,750 549,800 546,860", 4), 0.6)
    block.wash(view.ground, 0.02, spot(200, 1010, 220, 150) * 1.2)
    haul = replace(POSES["stooped"], lean=44, nod=-28, wrists=((-12, 96, 26), (10, 102, 18)))
    haul = replace(haul, ankles=((-9, 6, 12), (9, 10, -52)), hands=("gripping", "gripping"))
    block.lamps, block.ambient = [daylight(-0.8, -0.6, 0.7, 1.25)], 0.14
    for i, (x, y, scale) in enumerate(
        ((185, 835, 0.6), (85, 868, 0.75), (300, 965, 1.15), (190, 1168, 2.15))
    ):
        m = Model()
        face = Face(i, 50, True, death=0.7, hair="bald", skin=BONE)
        body = figure(
            m.at(yaw=-65), haul, face, Stuff(0.6 if i > 1 else 0.2, 70), hem=22, rags=20, wind=-6, seed=i
        )
        at = Stand(x, y, scale)
        rope = line(
            [(262 + i // 2 * 130, 600 + i // 2 * 50), at.pixel(body.chest.where((0, 22, -6)))[:2]],
            1.5 + scale * 1.6,
        )
        block.fill(rope.moved(2, 1), 0)
        block.fill(rope, down((690, 0.05), (780, 0.85)) if i < 2 else 0.85)
        carve(block, m, at)
    block.fill(line("565,150 185,450", 3) | limb("300,640 140,380", 15, 8), 0.02)
    crow = Model()
    signs.crow(crow)
    carve(block, crow, Stand(140, 380, 3.4))
