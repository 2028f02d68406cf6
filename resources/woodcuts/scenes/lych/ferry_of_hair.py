"""A ferry is hauled over black water on a rope of plaited hair."""

import numpy as np

from woodcuts.chiaroscuro import land, signs, trees, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import Pose, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import BONE, DARK_WOOL, Model, Stuff
from woodcuts.fields import noise, spot
from woodcuts.geometry import curve
from woodcuts.shapes import rect, stroke, union


def cut(block: Block) -> None:
    view = land.View(560)
    weather.storm(block, 560, (230, 300), seed=3)
    block.wash(block.whole, 0.85, spot(190, 300, 230, 150) * 0.75)
    land.fell(block, "-10,520 200,535 420,490 580,440 710,455", 0.25, 0.5, 110, seed=3)
    for i, x in enumerate((330, 395, 610, 660)):
        trees.bare(block, x, 562, 80 + i * 25, 0.2, drowned=True, seed=i)
    land.water(block, view, dark=0.8)
    weather.fog(block, 600, 85, 0.66, 0.9, seed=2)
    block.wash(view.ground, 0.02, spot(300, 1200, 900, 360) * 1.5)
    block.gild(
        rect(0, 900, 700, 1200),
        (spot(370, 1090, 120, 55) * 1.4) * noise(60, 6, 2).through((-0.3, 0), (0.2, 1)),
    )

    block.wash(view.ground, 0.22, spot(190, 690, 230, 70) * 0.9)

    boat = Model()
    deck = boat.at(yaw=-25)
    for up, wide in ((4, 0.86), (15, 0.94), (26, 1)):
        for side in (-1, 1):
            strake = [
                (t * 135 * wide, up + t**4 * 26, side * 48 * wide * (1 - t * t))
                for t in np.linspace(-1, 1, 11)
            ]
            deck.rod(strake, 6.5, Stuff(0.2, 5, streak=1))
    haul = Pose(
        (0, 84, -12),
        -16,
        0,
        22,
        38,
        0,
        ((6, 110, 44), (16, 110, 22)),
        ((-12, 6, 32), (12, 6, -30)),
        ("gripping",) * 2,
    )
    body = figure(
        deck.at((20, 5, 0), yaw=-48),
        haul,
        Face(3, 70, death=0.6, mouth=0.5, skin=BONE, wear="hood", cloth=DARK_WOOL),
        DARK_WOOL,
        cloak=True,
        wind=14,
        rags=12,
    )
    block.lamps, block.ambient = [daylight(-1, -0.2, 0.6, 1.1)], 0.12
    stand = Stand(470, 880, 2.35, 6)
    land.mirror(block, carve(block, boat, stand, rim=0.25, floor=900), 888)

    hx, hy, hz = stand.pixel(body.grip(0))
    post = Model()
    post.rod([(-3, -200, 0), (0, -130, 0), (2, -50, 0), (0, -7, 0)], (13, 9), Stuff(0.3, 88, 0.8, 1))
    post.rod([(-24, -5, 0), (48, -3, 0)], (4.5, 3), Stuff(0.3, 2, 0.8, 1))
    signs.crow(post.at((-4, 2, 0)), "hunched")
    signs.crow(post.at((38, 1, 0), flip=True), "back")
    carve(block, post, Stand(105, 380, 4.3), rim=0.15)

    plait, hair = Model(), Stuff(0.7, 8, streak=1.8, gloss=0.4)
    path = curve([(62, 640), (150, 675), (270, 668), (hx, hy), (560, 618), (705, 590)], steps=60)
    girth = np.interp(path[:, 0], (100, hx, 700), (17, 5.5, 2.2))
    turn = np.cumsum(np.hypot(*np.gradient(path, axis=0).T) / girth) * 0.8
    near = np.interp(path[:, 0], (160, hx, 700), (75, hz, hz + 160))
    for strand in (0, 2.09, 4.19):
        rise, out = np.sin(turn + strand) * girth, np.sin(2 * (turn + strand)) * girth * 0.5
        plait.rod(np.column_stack([path[:, 0], rise - path[:, 1], out + near])[::2], girth[::2] * 0.68, hair)
    rng = np.random.default_rng(2)
    for tone, locks in ((0.03, (62, 97, 118)), (0.62, (5, 22, 48, 76, 108, 140))):
        loose = []
        for i in np.repeat(locks, 16):
            (x, y), long = path[i] + rng.normal(0, 3, 2), girth[i] * rng.uniform(5, 15)
            sway = [
                (x - t * long * 0.16 + np.sin(t * 7 + i) * 5 + rng.normal(0, 4) * t, y + t * long)
                for t in np.linspace(0, 1, 6)
            ]
            loose.append(stroke(sway, 1.4))
        block.wash(union(loose), tone)
    for y in (612, 634):
        plait.rod(
            [
                (108 + 46 * np.cos(t), -y - np.sin(t) * 14, np.sin(t) * 40 + 20)
                for t in np.linspace(0, 3.14, 9)
            ],
            11,
            hair,
        )
    block.lamps, block.ambient = [daylight(-0.5, -1, 0.7, 0.9)], 0.2
    carve(block, plait, Stand(0, 0, 1), pitch=4, interlock=True)
    weather.rain(block, 14, 520)
