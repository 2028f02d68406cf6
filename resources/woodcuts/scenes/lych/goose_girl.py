"""Geese hold a gateway, and a child's shoes stand on its post."""

import numpy as np

from woodcuts.chiaroscuro import land, signs, trees, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.model import (
    VOID,
    WOOD,
    Model,
    Stuff,
    Vector,
    curved,
)
from woodcuts.fields import down, spot


def goose(m: Model, neck: list[Vector], tip: float, wings: bool = False) -> None:
    """Faces x. `tip` is how far its head points down."""
    white, horn = Stuff(0.98, 10, streak=0.45, glow=0.3), Stuff(0.55, 0, gloss=0.4, glow=0.15)
    m.at((0, 30, 0), roll=-12).ball((0, 0, 0), (25, 15, 14), white)
    m.rod([(-16, 30, 0), (-35, 37, 0)], (9, 1.5), white, 3)
    m.ball((14, 33, 0), (12, 12, 11), white, 3)
    m.rod(curved([(18, 37, 0), *neck]), (7, 4, 3.2, 3), white, 0.3)
    top = m.at(neck[-1], roll=tip)
    top.ball((2, 0.5, 0), (5.8, 4, 3.4), white, 1)
    top.rod([(6.5, 1, 0), (10, 1.2, 0), (14, 1.4, 0)], (2.3, 1.4, 0.8), horn)
    top.rod([(5.5, -2, 0), (12.5, -5, 0)], (1.4, 0.6), horn)
    top.rod([(6, -1.2, 0), (10, -1.9, 0), (12, -1.2, 0)], 0.35, white)
    for side in (-1, 1):
        top.ball((3.6, 1.8, side * 2.7), 0.8, VOID)
        m.rod([(side * 3, 18, side * 5), (side * 5, 1, side * 6)], 1.2, horn)
        m.ball((side * 5 + 4, 0.6, side * 6), (6, 0.9, 4.5), horn)
        for i in range(12):
            root, end = (
                (10.0 - i, 38 - i * 0.6, side * 10),
                (-30.0 + i * 2, 41 - i * 1.5, side * (7 + i * 0.7)),
            )
            if wings:
                root = (10 - i * 0.2 - max(0, 5 - i), 72 - i * 2.8, side * 16)
                end = (-8 - np.sin(i / 4) * 22, 104 - i * 5.6, side * 20)
            m.rod([root, np.add(root, end) / 2 + np.array((0, 0, side * 3)), end], (3.4, 3.2, 0.6), white)
        if wings:
            m.rod(curved([(10, 38, side * 10), (14, 60, side * 17), (4, 82, side * 18)]), (6, 4.5, 2), white)


def cut(block: Block) -> None:
    view = land.View(640, 0.7)
    weather.storm(block, 640, (480, 330), seed=14)
    block.wash(block.whole, 0.03, down((300, 0.1), (560, 0.85)) + spot(110, 200, 200))
    signs.glow(block, 150, 310, 130, 0.85)
    trees.bare(block, 560, 640, 520, wind=-0.3, seed=7)
    land.moor(block, view, 0.12, 0.1, seed=5)
    block.wash(view.ground, 0.02, 0.65)
    land.pools(block, view, 0.25, 0.5, seed=6)
    m = Model()
    m.at(yaw=20).box((0, 70, 0), (34, 150, 30), Stuff(0.42, -20, rough=1.3), 6)
    m.at(pitch=14).box((0, 140, -35), (48, 9, 40), Stuff(0.75, rough=0.8), 2)
    for course in range(10, 140, 26):
        m.mark([(-22, course), (0, course + 2), (22, course - 1)], 1.6, 0.05, 1)
    for bar in (30, 60, 90, 120):
        m.rod([(150, bar + 8, -40), (95, bar, -40)], 2.6, Stuff(0.4, 5, streak=1))
    m.rod([(97, 10, -36), (98, 132, -36)], 3.2, WOOD)
    block.lamps, block.ambient = [daylight(1, -0.6, 0.5, 1)], 0.08
    carve(block, m, Stand(125, 1060, 4.6))
    shoes, leather = Model(), Stuff(0.16, 20, rough=0.2, gloss=0.4)
    for x, z, yaw in ((5, -6, 8), (-1, 5, -8)):
        shoe = shoes.at((x, 0, z), yaw=yaw)
        shoe.rod([(-5, 2.6, 0), (4, 2.2, 0), (9, 2, 0)], (3.3, 3, 1.6), leather)
        shoe.drape([(-4, 2, 0, 4, 3), (-4.5, 8, 0, 4, 3.4)], leather, 0.4, 1)
        shoe.ball((-4.5, 8, 0), (3.7, 0.8, 3.1), Stuff(0.9, tallow=1))
        for y in (4, 5.3, 6.6):
            shoe.mark([(-2.5, y), (0.5, y - 0.4)], 0.5, 0, 0, (0, 4))
    carve(block, shoes, Stand(115, 378, 8.2, 26))
    block.lamps, block.ambient = [daylight(-0.7, -0.8, 0.6, 1.05)], 0.1
    flock: list[tuple[Stand, float, list[Vector], float, bool]] = [
        (Stand(420, 720, 4.3), 20, [(25, 52, 0), (22, 68, 0), (27, 82, 0)], -15, False),
        (Stand(590, 900, 5.4), 15, [(28, 50, 0), (36, 62, 0), (50, 66, 0)], 5, True),
        (Stand(520, 1050, 5.4), 25, [(33, 44, 0), (47, 50, 0), (62, 50, 0)], 8, False),
        (Stand(730, 1320, 8.6), 18, [(32, 36, 0), (46, 31, 0), (62, 33, 0)], -6, False),
    ]
    for stand, facing, neck, tip, wings in flock:
        m = Model()
        goose(m.at(yaw=facing, flip=True), neck, tip, wings)
        carve(block, m, stand, outline=1)
