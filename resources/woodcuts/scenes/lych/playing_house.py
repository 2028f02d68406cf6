"""Children dance round the last grown person that they had."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import buildings, land
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, cast_shadow
from woodcuts.chiaroscuro.figures import POSES, Pose, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import (
    Model,
    Stuff,
)
from woodcuts.fields import Field, down, noise, rings
from woodcuts.geometry import polar
from woodcuts.scenes.lych._trappings import hoop
from woodcuts.shapes import oval, rect, ring, stroke, union


def _dancer(block: Block, turn: float, seed: int) -> None:
    near = np.cos(turn)
    m, cloth = Model(), Stuff((0.12, 0.26, 0.18)[seed % 3], 70, rough=0.2)
    pose = Pose(
        (0, 88, 0),
        4,
        7,
        -14,
        25 * (-1) ** seed,
        10,
        ((-62, 112, 10), (62, 112, 10)),
        ((-22, 6, 4), (20, 12 + seed % 3 * 12, -14)),
        ("fist", "fist"),
        20,
    )
    face = Face(seed, 7, hair="long" if seed % 2 else "short", wear="coif" if seed % 4 == 0 else "", eyes=0.3)
    figure(
        m.at(yaw=180 + np.degrees(turn - np.sin(2 * turn) * 0.32)),
        pose,
        face,
        cloth,
        hem=30 + seed % 3 * 12,
        wind=12,
        rags=10,
        seed=seed,
    )
    y = 1010 + near * 145
    block.lamps, block.ambient = [daylight(-0.8, -1, 0.35, 1)], 0.12
    shape = carve(block, m, Stand(350 + np.sin(turn) * 285, y, 1.8 + near * 0.35, 10), rim=0.2)
    cast_shadow(block, shape, y - 4, np.sin(turn) * 0.5, -0.3)


def cut(block: Block) -> None:
    view = land.View(690, 3)
    block.fill(
        block.whole, down((0, 0.02), (380, 0.2), (690, 0.5)) + clouds(400, 50, 2) * 0.08, rings(490, 190)
    )
    spokes = union(
        stroke([polar(490, 190, a, 10), polar(490, 190, a, 150 + a % 20 * 5)], 7) for a in range(0, 360, 30)
    )
    veil = Field(lambda x, y: clouds(380, 34, 5).at(x, y + x * 0.1)).through((0.2, 1), (0.8, 0.35))
    block.gild(
        block.whole,
        rings(490, 190).through((44, 1.2), (50, 0.45), (90, 0), (112, 0), (124, 1), (132, 0.5), (185, 0))
        * veil,
    )
    block.gild(spokes, veil)
    block.gild(oval(490, 190, 46))
    for x, away in ((-12, 36), (-6.5, 48), (8, 44), (13.5, 38)):
        buildings.hut(block, view, x, away, 0.22)
    land.moor(block, view, 0.7, 0.92, rect(-5, 745, 705, 1205), seed=5)
    block.wash(ring(350, 1005, 290, 138, 46), 0.66, noise(22, 7) * 0.5 + 0.5, 8)
    for seed, turn in enumerate((2.45, 3.83, 1.8, 4.5)):
        _dancer(block, turn, seed)

    m, oak = Model(), Stuff(0.2, 88, 0.3, 0.8)
    chair = m.at(yaw=16)
    for side in (-1, 1):
        chair.rod([(side * 27, -30, -16), (side * 27, 152, -16)], 3, oak)
        chair.ball((side * 27, 156, -16), 4.5, oak)
        chair.rod([(side * 28, -30, 34), (side * 28, 66, 34), (side * 27, 66, -16)], 2.8, oak)
    chair.box((0, 90, -17), (54, 104, 3), oak)
    pose = replace(
        POSES["sitting"], lean=0, nod=10, cock=30, wrists=((-28, 72, 30), (28, 72, 30)), twists=(90, 90)
    )
    gown = Stuff(0.85, 75, rough=0.2)
    figure(chair, pose, Face(6, 50, death=0.6, mouth=0.9, wear="hood", cloth=gown, skin=Stuff(0.75)), gown)
    chair.drape([(0, 54, 32, 20, 18), (0, 10, 42, 25, 20), (0, -26, 42, 28, 20)], gown, 1.3, rags=9)
    for y, roll in ((88, 9), (79, -7), (70, 5)):
        hoop(chair.at((0, y, -2), roll=roll), 0, 27, 17, 1.3, Stuff(0.08))
    block.lamps, block.ambient = [daylight(0.9, -0.6, 0.65, 1.05)], 0.1
    carve(block, m, Stand(315, 835, 3.4, 4))
    for seed, turn in enumerate((1.1, 5.18, 0.36, 5.92), 4):
        _dancer(block, turn, seed)
