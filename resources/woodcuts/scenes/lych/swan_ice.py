"""A swan beats its wings, fast in the ice beside its mate."""

import random

import numpy as np

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.model import (
    VOID,
    Model,
    Stuff,
    curved,
)
from woodcuts.fields import down, noise, spot
from woodcuts.scenes.lych._multitudes import shard
from woodcuts.scenes.lych._relief import place_hand
from woodcuts.shapes import blob, line, poly, rect, ring, union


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
            (340 + np.cos(turn) * r + rng.gauss(0, 14), 830 + np.sin(turn) * r * 0.45 + rng.gauss(0, 9))
            for r in range(110, rng.randrange(260, 620), 55)
        ]
        block.wash(line(crack, 2), 0.62)
    land.reeds(block, 40, 330, 130, 0.5)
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
    land.mirror(block, carve(block, m, Stand(335, 800, 5.2), floor=800), 800, 0.22, 0.4)
    block.wash(
        block.whole, 0.8, (spot(350, 810, 190, 26) + spot(480, 962, 260, 16)) * (noise(40, 4) * 0.6 + 0.6)
    )
    for x in range(260, 460, 24):
        shard(block, x, 800 + rng.uniform(-4, 10), rng.uniform(16, 28), 0.75, rng.gauss(0, 22), rng)
    m, grey = Model(), Stuff(0.85, 10, rough=0.5, streak=0.8)
    m.ball((0, 0, 0), (26, 12, 14), grey)
    for i in range(9):
        m.at((-12 + i * 2, 8 - i, 9 + i), roll=84 + i * 2).ball((0, 19, 0), (2.3, 20, 1), grey)
    m.rod(curved([(-22, 2, 0), (-38, -2, 4), (-56, -3, 6), (-68, 4, 6), (-76, 6, 6)]), (5, 3, 2.5, 3.4), grey)
    m.rod([(-79, 6, 6), (-87, 2, 6)], (2, 0.8), Stuff(0.4))
    m.ball((-77, 6.5, 8.6), (1.8, 0.7, 1), VOID)
    carve(block, m, Stand(540, 935, 3.6), floor=959)
    block.fill(poly("62,1030 130,975 198,1030 192,1160 68,1160").grown(4) | ring(130, 965, 18, 22, 7), 0.55)
    block.fill(poly("62,1030 130,975 198,1030 192,1160 68,1160"), 0)
    block.gild(union(rect(x, 1036, x + 32, 1144) for x in (77, 114, 151)))
    place_hand(block, Stand(50, 895, 8.5), "gripping", (1, -0.55, 0), (0, 0.3, 1), "old", arm=(0, -12, 0))
