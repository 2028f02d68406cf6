"""An eye looks through a slit in a blank wall, and a hand passes out a cup."""

from dataclasses import replace

from itertools import pairwise

import numpy as np

from woodcuts.chiaroscuro import buildings, land, signs, trees, weather
from woodcuts.chiaroscuro.beasts import beast
from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, cast_shadow, wall_shadow
from woodcuts.chiaroscuro.figures import POSES, Pose, figure, shrouded
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import BONE, DARK_WOOL, DEAD_SKIN, IRON, LINEN, OLD_SKIN, SHROUD, STONE, VOID, WOOD, WOOL, Model, Stuff, curved
from woodcuts.fields import Field, across, down, lines, noise, rays, rings, spot
from woodcuts.geometry import curve, polar
from woodcuts.scenes.lych._mourners import coffin, ripples, steam, tresses, twin
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, ring, stroke, strokes, union

def cut(block: Block) -> None:
    stand = Stand(412, 370, 24)
    m = Model()
    head(m.at(yaw=-6), Face(17, 80, gaunt=1, eyes=1, smile=0.4, grief=0.6, wear="coif"))
    block.lamps, block.ambient = [Lamp(250, 340, 560, 330, 2.5)], 0.02
    carve(block, m, stand, fade=1 - (spot(322, 385, 58, 105) * 1.7).clamped())
    slit = blob("268,745! 268,330 280,240 322,190! 366,240 378,330 378,745!")
    block.fill(block.whole - slit, 0.12)
    rng, top = np.random.default_rng(6), -20.0
    block.lamps, block.ambient = [daylight(-0.8, -0.8, 0.6, 1.15)], 0.12
    while top < 1080:
        high, m = rng.uniform(62, 112), Model()
        beside = 150 < top + high / 2 < 760
        for left, right in ((-30.0, 268), (378.0, 740)) if beside else ((-rng.uniform(20, 90), 740),):
            edges = np.linspace(left, right, round((right - left) / rng.uniform(105, 170)) + 1)
            edges[1:-1] += rng.uniform(-28, 28, len(edges) - 2)
            for a, b in pairwise(edges):
                stone = m.at(((a + b) / 2, -top - high / 2, 0), yaw=rng.normal(0, 4), roll=rng.normal(0, 1.6))
                stone.box((0, 0, 0), (b - a - 3, high - 3, 40), Stuff(rng.uniform(0.62, 1), rng.uniform(-50, 50), 1.3), 11)
        carve(block, m, Stand(0, 0, 1), pitch=4.5)
        top += high
    block.wash(rect(266, 130, 380, 260), 0, down((200, 1), (260, 0)))
    block.wash(block.whole - rect(268, 150, 378, 745), 0.1, spot(322, 380, 190, 300) * 0.75)
    block.wash(block.whole - slit, 0.2, clouds(60, 70, 4).through((0.1, 0), (0.7, 0.6)))
    stains = noise(22, 420, 3).through((0, 0), (0.8, 0.7)) * spot(335, 800, 130, 300)
    block.wash(rect(0, 760, 700, 1200), 0.1, stains)
    block.wash(block.whole, 0.02, down((760, 0), (1020, 0.95)) * (clouds(90, 200) * 0.2 + 1))
    m = Model()
    held = m.aimed((0, 0, 0), (0.8, -0.25, 0.5), (0, -1, 0.1))
    hand(held, "cupped", "old", arm=(0, -5, -2))
    block.lamps, block.ambient = [daylight(-0.5, -0.7, 0.8, 1.1)], 0.1
    block.wash(block.whole, 0.05, spot(470, 680, 120, 110) * 1.25)
    m.drape([(8, -0.5, 5, 2.6, 2.6), (8, 2.5, 5, 4, 4), (8, 6, 5, 4.5, 4.5)], Stuff(0.6, 0, tallow=0.9), 0)
    m.ball((8, 6.4, 5), (3.9, 2.2, 3.9), Stuff(0.1), cut=True)
    carve(block, m, Stand(352, 680, 14, 20), outline=1, fade=across((272, 1), (335, 0)))
    block.wash(block.whole, 0.28, spot(200, 1172, 240, 22) * (noise(50, 6) * 0.5 + 1))
    hare = Model()
    signs.hare(hare, "sitting")
    carve(block, hare, Stand(170, 1165, 3.9))
    block.wash(union(land.tuft(x, 1195, 50 + x * 7 % 110, x) for x in (310, 470, 500, 610, 640, 670)), 0.45)

