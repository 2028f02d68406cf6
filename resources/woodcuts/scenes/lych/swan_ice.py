"""A swan beats its wings, fast in the ice beside its mate."""

import random
from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.model import (
    VOID,
    Model,
    Stuff,
    curved,
)
from woodcuts.fields import down, noise, spot
from woodcuts.scenes.lych._multitudes import shard
from woodcuts.shapes import blob, line, oval, rect


def _wing(m: Model, white: Stuff) -> None:
    bones = curved([(0, 0, 0), (14, 20, 2), (17, 44, 4), (32, 66, 2)], 6)
    m.rod(bones, (6, 4.5, 3, 1.2), white)
    for layer, share in enumerate((1, 0.6, 0.3)):
        for i, root in enumerate(bones):
            t = i / (len(bones) - 1)
            long = (26 + 16 * t) * share / 2
            feather = m.at(np.add(root, (0, 0, layer * 1.6)), roll=118 - 88 * t**1.4).at(yaw=22)
            feather.ball((0, long, 0), (2.9, long + 1, 0.9), white)


def cut(block: Block) -> None:
    rng = random.Random(2)
    view = land.View(250, 3)
    weather.sky(block, 250, 0.02, 0.5, 0.6, seed=21)
    land.fell(block, "-10,120 160,150 380,180 560,120 710,140", 0.05, 0.08, 100, seed=5)
    block.fill(
        view.ground,
        view.lying(clouds(3, 2, 4)) * 0.09 + down((250, 0.3), (420, 0.07), (1200, 0.14)),
        view.flow,
    )
    block.fill(
        blob("-20,245! 300,250 720,240! 720,275! 300,262 120,300 -20,310!").ragged(3, 9),
        clouds(50, 6) * 0.2 + 0.42,
    )
    for _ in range(15):
        turn = rng.uniform(0, 6.3)
        crack = [
            (340 + np.cos(turn) * r + rng.gauss(0, 14), 960 + np.sin(turn) * r * 0.45 + rng.gauss(0, 9))
            for r in range(110, rng.randrange(260, 620), 55)
        ]
        block.wash(line(crack, 2), 0.62)
    m = Model()
    pose = replace(
        POSES["standing"], lean=14, wrists=((-14, 112, 56), (14, 90, 14)), hands=("gripping", "limp")
    )
    body = figure(m.at(yaw=70), pose, cloth=Stuff(0.5, 70), cloak=True)
    stand = Stand(95, 385, 1.3)
    x, y, _ = stand.pixel(body.grip(0))
    block.fill(blob("-20,300! 90,345 260,385! 120,400 -20,430!").ragged(4, 9), clouds(50, 8) * 0.3 + 0.55)
    land.reeds(block, 25, 440, 130, 0.5)
    block.lamps, block.ambient = [Lamp(x + 30, y, 110, 160, 1.8)], 0.1
    carve(block, m, stand)
    block.gild(rect(-17, 20, 17, 66).at(x, y) | oval(x, y + 44, 50), spot(x, y + 44, 36) * 1.4)
    block.fill(line("-18,20 18,20 18,66 -18,66 -18,20 0,2 18,20", 4).at(x, y), 0)
    white = Stuff(1, 20, streak=0.25, glow=0.12)
    m = Model()
    _wing(m.at((-12, 22, -8), 0.9, roll=-8, flip=True).at(yaw=-28), white)
    _wing(m.at((8, 22, -6), 1.0, roll=8), white)
    m.rod([(14, 4, -6), (0, 12, 4), (-5, 24, 8)], (12, 15, 10), white, 3)
    neck = [(-6, 26, 10), (-10, 42, 14), (-2, 60, 14), (2, 76, 14), (-3, 87, 14), (-10, 88, 14)]
    m.rod(curved(neck), (7, 4.2, 3.2, 3, 3.7), white)
    m.ball((-13, 89.5, 14), (2.6, 2.6, 2.8), VOID)
    m.rod([(-13, 88.5, 14), (-23, 91, 14)], (2, 0.9), Stuff(0.6))
    m.rod([(-13, 87, 14), (-22, 85.5, 14)], (1.4, 0.6), Stuff(0.6))
    m.ball((-9.8, 89.3, 17.2), 0.8, VOID)
    block.lamps, block.ambient = [daylight(-0.7, -0.8, 0.8, 1.05)], 0.12
    land.mirror(block, carve(block, m, Stand(310, 930, 4.9), floor=930), 930, 0.22, 0.4)
    block.wash(
        block.whole, 0.8, (spot(330, 940, 190, 26) + spot(430, 1130, 260, 16)) * (noise(40, 4) * 0.6 + 0.6)
    )
    for x in range(240, 430, 24):
        shard(block, x, 930 + rng.uniform(-4, 10), rng.uniform(16, 28), 0.75, rng.gauss(0, 22), rng)
    m, grey = Model(), Stuff(0.85, 10, rough=0.5, streak=0.8)
    m.ball((0, 0, 0), (26, 12, 14), grey)
    for i in range(9):
        m.at((-12 + i * 2, 8 - i, 9 + i), roll=84 + i * 2).ball((0, 19, 0), (2.3, 20, 1), grey)
    m.rod(curved([(-22, 2, 0), (-38, -2, 4), (-56, -3, 6), (-68, 4, 6), (-76, 6, 6)]), (5, 3, 2.5, 3.4), grey)
    m.rod([(-79, 6, 6), (-87, 2, 6)], (2, 0.8), Stuff(0.4))
    m.ball((-77, 6.5, 8.6), (1.8, 0.7, 1), VOID)
    carve(block, m, Stand(490, 1100, 4.2), floor=1128)
