"""A bather sits in a steaming pool in the snow, and Annis waits at its edge."""

import numpy as np

from woodcuts.chiaroscuro import land, signs, trees, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import SKIN, Model
from woodcuts.fields import Field, down, noise, rings, spot
from woodcuts.shapes import blob, strokes


def _plume(x: float, seed: int) -> Field:
    """How far out from a wandering column of steam: 1 at its edge."""
    bends = noise(400, 200, seed)
    return Field(lambda u, v: np.abs(u - x - bends.at(u * 0, v) * 55) / (70 + np.abs(v - 300) * 0.06))


def cut(block: Block) -> None:
    view = land.View(330, 3)
    weather.night(block, 330, 50, 8)
    land.fell(block, "-10,190 140,130 300,220 480,170 710,240", 0.3, 0.3, 200, snow=0.8, seed=9)
    land.moor(block, view, 0.7, 0.9, seed=4)
    for i, x in enumerate((30, 95, 170, 250, 420, 490, 560, 620, 680)):
        trees.pine(block, x, 400 + i % 3 * 22, 200 + i * 37 % 110, seed=i)
    pool = blob("-20,690! 110,610 330,560 430,520 640,530 720,560! 720,1220! -20,1220!").ragged(6, 18)
    block.fill(pool.grown(8), 0.25, 20, bold=True)
    round_her = rings(270, 985, 0.27)
    ripples = Field(lambda x, y: np.sin((round_her + noise(70, 16) * 6 + 12).at(x, y) ** 0.75 * 0.9))
    shine = ripples.through((0.55, 0), (1, 0.55)) * spot(270, 985, 420, 150) * (noise(90, 30, 3) * 0.5 + 0.8)
    block.fill(pool, shine + 0.03, round_her)
    block.wash(block.whole, 0.02, spot(560, 430, 110, 150) * 1.5)
    for seed, (x, top) in enumerate(((70, 330), (200, 60), (350, 200))):
        billow = clouds(70, 80, seed + 2, 5)
        steam = (_plume(x, seed) + billow * 0.6).through((0.3, 0.95), (1.1, 0))
        block.wash(
            block.whole,
            billow * 0.25 + 0.8,
            steam * down((top - 120, 0), (top + 150, 1), (720, 0.9), (900, 0)),
        )
    block.fill(
        blob("400,560! 500,545 620,540 720,520! 720,600! 570,596 470,584").ragged(5, 12),
        clouds(50, 9) * 0.3 + 0.4,
    )
    child = Model()
    signs.annis(child.at(yaw=-22), nod=16)
    block.lamps, block.ambient = [daylight(-1, -0.6, 0.7)], 0.4
    land.mirror(block, carve(block, child, Stand(570, 572, 1.75)), 590, 0.35)
    m = Model()
    m.at(yaw=-40).rod([(-19, -23, -3), (0, -19, -5), (19, -23, -3)], (5, 7, 5), SKIN)
    face = Face(31, 38, gaunt=0.6, eyes=0, mouth=0.15, grief=0.7, hair="long")
    head(m.at(yaw=-52).at(pitch=-20), face)
    block.lamps, block.ambient = [daylight(-0.7, -1, 0.55, 1.2)], 0.06
    land.mirror(block, carve(block, m, Stand(255, 790, 11.5), floor=1010), 1010, 0.25)
    block.wash(
        strokes("70,1008 200,1018 330,1014; 280,1020 400,1014 490,1002; 120,1040 260,1050 380,1044", 5), 0.85
    )
    rock = blob("400,1210! 450,1140 560,1110 720,1120! 720,1210!").ragged(6, 14)
    block.fill(rock, down((1110, 0.6), (1170, 0.1)) + clouds(30, 14) * 0.2, 10, bold=True)
    hare = Model()
    signs.hare(hare.at(flip=True))
    carve(block, hare, Stand(600, 1135, 3.1))
