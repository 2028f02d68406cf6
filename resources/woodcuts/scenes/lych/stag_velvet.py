"""A dead hart stands in the ford, with its rival's head still in its antlers."""

import numpy as np

from woodcuts.chiaroscuro import land, trees, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.model import (
    BONE,
    VOID,
    Model,
    Stuff,
    curved,
)
from woodcuts.fields import down, noise, spot
from woodcuts.scenes.lych._placing import place_crow
from woodcuts.shapes import blob, limb, strokes


def _antler(m: Model, stuff: Stuff) -> None:
    beam = np.array([(4, 7, -3), (15, 20, -5), (28, 38, -7), (33, 58, -5), (28, 72, 0)])
    m.rod(curved(beam), (2.6, 2, 0.6), stuff)
    tines = (
        (0, (6, 13, 20)),
        (1, (-6, 17, 10)),
        (1, (19, 7, 8)),
        (2, (-13, 17, 6)),
        (3, (11, 15, 0)),
        (3, (-15, 13, 3)),
    )
    for fork, way in tines:
        m.rod(
            curved([beam[fork], beam[fork] + np.multiply(way, (0.65, 0.35, 0.6)), beam[fork] + way]),
            (1.7, 1.2, 0.3),
            stuff,
        )


def _head(m: Model, stuff: Stuff, horn: Stuff, ears: bool) -> None:
    m.ball((0, 1, 0), (8.4, 8.5, 9), stuff)
    m.rod([(0, -2, 4), (0, -13, 11), (0, -21, 15)], (6.2, 4, 3.2), stuff, 2)
    for side in (-1, 1):
        half = m.at(flip=side < 0)
        half.rod([(4, 3, 6), (8.4, 1.5, 3), (6.5, -6, 5)], (1.4, 2, 1.2), stuff, 1)
        half.rod([(7.2, -0.4, 6.4), (4.6, -5, 8.6)], (2.1, 0.6), VOID, cut=True)
        half.rod([(0.3, -14, 15.4), (0.8, -23, 17)], (0.5, 1.6), VOID, cut=True)
        half.mark("5.5,-4 4,-8 3,-14", 1.2, 0.1, 0.4)
        if ears:
            half.rod([(7, 4, -4), (16, 7, -4), (26, 7, -4)], (1.6, 3, 0.3), Stuff(0.15, 10, streak=1))
        _antler(half, horn)
    m.mark("0,8 0.5,0 0,-14", 0.4, 0.2, 0.3)
    if ears:
        hide = [(0, 11, -1, 5, 6), (0, 6, 0, 8.4, 8.4), (0, 2, 0, 9, 9)]
        m.drape(hide, Stuff(0.3, 85, 0.5, 1), 1.5, rags=4)


def cut(block: Block) -> None:
    view = land.View(990, 0.9)
    block.fill(block.whole, down((0, 0.85), (300, 0.95), (800, 0.75)) + clouds(300, 120, 9) * 0.08)
    for x, height, tone in ((90, 420, 0.2), (610, 380, 0.2)):
        trees.bare(block, x, 1000, height, tone, drowned=True, seed=x)
    block.wash(block.whole, 0.2, down((330, 0), (800, 0.85)) * (clouds(70, 500, 3) * 0.3 + 0.8))
    weather.fog(block, 950, 70, 0.7)
    land.water(block, view, dark=0.35)
    block.wash(view.ground, 0.02, down((990, 0), (1070, 0.9)))
    block.gild(view.ground, spot(360, 1135, 240, 52) * 1.5 * noise(70, 7, 2).through((-0.5, 0), (0.1, 1)))
    m, hide = Model(), Stuff(0.2, 85, 0.5, 1)
    m.ball((14, -48, -40), (27, 22, 30), hide)
    m.ball((0, -52, -14), (21, 27, 20), hide, 4)
    m.drape([(0, -6, -6, 9, 9), (0, -26, -6, 19, 14), (0, -50, -8, 23, 14)], hide, 2.5, rags=18)
    for x, z, kick in ((-13, -10, -3), (13, -10, 2), (32, -50, 4), (3, -55, 0)):
        m.rod(
            [(x, -60, z), (x + kick * 0.3, -80, z), (x + kick, -85, z), (x + kick, -125, z)],
            (5, 2, 2.6, 1.2),
            hide,
            1,
        )
    m.ball((3, -66, 5), (11, 12, 9), VOID, cut=True)
    for i in range(5):
        m.rod(curved([(-7, -56 - i * 3.8, 2), (2, -60 - i * 4, 5), (13 - i, -55 - i * 3.8, 2)]), 0.6, BONE)
    block.lamps, block.ambient = [daylight(-1, -0.4, 0.6, 1.1)], 0.1
    block.fill(blob("250,640 420,640 530,730 520,860 400,900 330,950 240,880").furry(22, 7, 95), 0.03)
    land.mirror(block, carve(block, m, Stand(335, 560, 5), floor=1140, rim=0.15), 1139)
    rags = strokes(
        "160,330 150,470 166,620; 178,360 182,470 172,560; 200,420 206,520 198,580; 140,300 128,400 134,480",
        24,
    )
    block.fill(limb("70,232 120,205 152,172", 16, 11, 4), 0.03)
    block.fill(rags.moved(-30, 40).ragged(4, 10), noise(6, 70) * 0.15 + 0.14, 88, bold=True)
    m = Model()
    _head(m.at(yaw=-4, roll=-5), Stuff(0.9, 80, 0.6, 0.4), Stuff(0.26, 70, 1, 0.6), True)
    block.lamps = [daylight(-0.4, -0.2, 1, 1.05)]
    carve(block, m, Stand(335, 650, 7), rim=0.1)
    block.fill(
        strokes("540,470 560,600 548,760; 580,470 600,600 596,700; 610,500 632,580 630,660", 44).ragged(
            5, 10
        ),
        noise(6, 70) * 0.1 + 0.1,
        88,
        bold=True,
    )
    m = Model()
    _head(m.at(yaw=-20, roll=-28), BONE, Stuff(0.35, 70, 0.6), False)
    carve(block, m, Stand(555, 480, 5.2), outline=1)
    weather.rain(block, 6, 260)
    place_crow(block, 150, 172, 3.2, "hunched")
    place_crow(block, 478, 140, 3.2, "watching", True)
