"""Veiled lepers come down their cloister with open arms."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import buildings, land, signs
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, cast_shadow
from woodcuts.chiaroscuro.figures import Pose, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import LINEN, Model, Stuff, Vector
from woodcuts.fields import down, spot
from woodcuts.shapes import limb, poly


def leper(m: Model, pose: Pose, seed: int) -> tuple[Vector, Vector]:
    cloth = Stuff(0.3, 75, rough=0.3)
    body = figure(
        m,
        pose,
        Face(seed, 65, gaunt=1, eyes=0, hair="bald", skin=Stuff(0.95, rough=0.5, glow=0.15)),
        cloth,
        hem=3,
        seed=seed,
    )
    body.head.ball((0, 2, 0), (9.4, 11.5, 11), LINEN)
    veil = [
        (0, 8, 0, 7.8, 9),
        (0, 0, 0.5, 9.6, 11.4),
        (0, -12, 1, 11, 12),
        (0, -24, 0, 17, 14),
        (0, -40, 0, 21, 17),
    ]
    body.head.drape(veil, LINEN, 0.4, 1, rags=9, seed=seed)
    for stain, width in (
        ("-6,1.5 -3.4,0.5 -1.2,1.5", 4),
        ("1.6,1.5 3.6,0.2 6,1", 3.6),
        ("-1,-5 0.6,-6.5 2.4,-6", 2),
        ("-3.5,0 -4,-9", 1.2),
    ):
        body.head.mark(stain, width, 0.12, 0.8, (5, 18))
    return body.hands[0].where((0, 8, 0)), body.hands[1].where((0, 8, 0))


def cut(block: Block) -> None:
    view = land.View(560, 1.45, 610)
    buildings.face(block, view, [(-6, 0, 1), (3, 0, 1), (3, 0, 30), (-6, 0, 30)], "flags", 0.3)
    bays = [buildings.arch((-2.8, away), (-2.8, away + 1.7), 0.6, 3.5) for away in np.arange(4.1, 22, 2.3)]
    block.fill(poly("-5,-5 705,-5 705,610 490,610 490,430 -5,0"), 0.02)
    buildings.face(
        block, view, [(-2.8, 0, 3), (-2.8, 0, 24), (-2.8, 4.2, 24), (-2.8, 4.2, 3)], "ashlar", 0.22
    )
    for bay in bays:
        block.fill(buildings.outline(view, bay), down((0, 0.5), (600, 0.9)) + clouds(90, 30) * 0.1)
        block.wash(
            buildings.outline(view, [(x + 0.2 + up, 0, away - up * 0.2) for x, up, away in bay]), 0.62, 0.7
        )
    for away in (3.2, 5.7, 8.4, 11, 14, 17):
        rib = buildings.arch((-2.8, away), (0.8, away), 2.6, 5.6)[2:]
        block.fill(limb([view.point(*p) for p in rib], 80 / away), 0.42 - away * 0.012, 40, bold=True)
    welcome = Pose(
        nod=4, cock=-12, wrists=((-48, 108, 26), (46, 112, 28)), hands=("open", "fist"), twists=(-50, -50)
    )
    block.lamps, block.ambient = [daylight(-0.8, -0.5, 0.8, 1.05)], 0.07
    for i, (x, y) in enumerate(((650, 700), (590, 770), (520, 850))):
        m = Model()
        _, wrist = leper(m.at(yaw=-15), replace(welcome, cock=14 - i * 13), i + 2)
        for spread in (-18, 0, 18):
            m.at(wrist, roll=spread + 10).box((0, 14, 0), (4, 20, 2), Stuff(0.7))
        cast_shadow(block, carve(block, m, view.stand(x, y), fade=0.2 - i * 0.1), y, 2, 0.1)
    block.wash(block.whole, 0.03, spot(255, 400, 95, 200) * 2.4)
    m = Model()
    palm, _ = leper(
        m.at(yaw=14),
        replace(
            welcome,
            cock=11,
            wrists=((-14, 106, 40), (40, 100, 30)),
            hands=("cupped", "open"),
            twists=(-90, -50),
        ),
        9,
    )
    bowl = m.at(np.add(palm, (0, 2, -4)), pitch=20)
    bowl.drape([(0, 2, 0, 5, 5), (0, 6, 0, 10, 10), (0, 11, 0, 12, 12)], Stuff(0.4, 0, gloss=0.4), 0)
    bowl.ball((0, 11, 0), (10.4, 1, 10.4), Stuff(0.8, tallow=1))
    carve(block, m, Stand(255, 1440, 6.2))
    hare = Model()
    signs.hare(hare.at(flip=True))
    block.wash(block.whole, 0, spot(560, 1080, 190, 170) * 1.3)
    block.ambient = 0.3
    carve(block, hare, Stand(590, 1150, 3.1))
