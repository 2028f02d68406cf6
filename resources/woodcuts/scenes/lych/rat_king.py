"""Rats pour from the heap under the crucks of a tithe barn."""

import random

import numpy as np

from woodcuts.chiaroscuro import signs
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.model import (
    Model,
    Stuff,
    curved,
)
from woodcuts.fields import down, noise, rays, spot
from woodcuts.shapes import blob, limb, stroke

RAT = blob("30,2! 20,-6 15,-8! 13,-14 9,-9! -4,-14 -18,-10 -23,0 -16,6! -6,9! -9,5! 8,5! 14,9! 14,4!")
TAIL = stroke("-18,0 -34,4 -48,-2 -62,3", 3)


def rat(m: Model, curl: float) -> None:
    fur, bare = Stuff(0.25, 5, streak=1.2, gloss=0.25), Stuff(0.75)
    m.rod([(-6, 5, 0), (-2, 5.8, 0), (5, 3.6, 0)], (3.8, 4, 2.4), fur)
    m.rod([(7, 3.2, 0), (10, 2.9, 0), (14, 2, 0)], (2.2, 1.7, 0.5), fur, 1)
    m.rod([(8, 1.8, 0), (11.6, -0.3, 0)], (1, 0.35), fur)
    m.rod([(13, 1.7, 0.3), (12.7, 0.4, 0.3)], 0.2, Stuff(1, glow=1))
    for x in np.arange(-8, 7, 0.7):
        top = 9.5 - (x + 2.5) ** 2 * 0.055
        m.rod([(x + 1, top - 1.5, 0), (x - 1, top + 0.5 + np.sin(x * 9) * 0.4, 0)], (0.5, 0.08), fur)
    m.rod(curved([(-9, 3, 0), (-16, 2, curl), (-23, 4, -curl), (-30, 8, curl)]), (0.9, 0.25), bare)
    for side in (-1, 1):
        m.ball((6.6, 5.6, side * 1.9), (1.1, 1.2, 0.4), Stuff(0.5))
        m.ball((10, 3.6, side * 1.4), 0.3, Stuff(1, glow=1))
        for x in (-5, 5):
            m.rod(
                [(x, 2.5, side * 2.8), (x - 0.5, 0.3, side * 3), (x + 2.4, 0, side * 3.3)], (0.9, 0.4), bare
            )


def cut(block: Block) -> None:
    gable = blob("140,700! 160,400 250,200 370,90! 490,200 580,400 600,700!")
    block.fill(
        block.whole, spot(370, 420, 400, 450) * (noise(9, 150) * 0.12 + 0.42), rays(370, 560), bold=True
    )
    block.fill(gable, spot(370, 300, 330, 420) * 0.6 + 0.42 + noise(14, 400) * 0.08, 90)
    for size in (1, 1.3, 1.72):
        blade = limb("140,760 158,410 250,200 370,90", 26, 22, 16).paired(370).scaled(size, about=(370, 560))
        block.fill(blade.grown(3), 0.5, 60, bold=True)
        block.fill(blade, 0.02)
    block.fill(limb("170,352 370,358 575,350", 22) | limb("-5,92 370,104 705,90", 34), 0.02)
    birds = Model()
    signs.crow(birds.at((-22, 0, 0)), "watching")
    signs.crow(birds.at((24, 0, 0)), "pecking")
    carve(block, birds, Stand(355, 345, 3.4))

    heap = blob("-10,760! 120,640 280,510 380,480 500,560 710,720! 710,1210! -10,1210!")
    block.fill(heap, down((480, 0.45), (800, 0.6), (1200, 0.35)) + noise(5) * 0.2, 20)
    block.gild(heap, (spot(330, 1060, 380, 160) * 1.7 + noise(5, seed=2) * 0.3).through((0.45, 0), (0.8, 1)))
    rng = random.Random(7)
    for x, y in heap.scatter(21, 3):
        size = 0.5 + ((y - 480) / 420) ** 2 * 0.95
        if y < 900 and rng.random() < min(1, 0.42 / size**2):
            left = x < 370 + rng.uniform(-90, 90)
            shape = (RAT | TAIL).at(x, y, size, rng.uniform(10, 55) * (-1 if left else 1), left)
            block.fill(shape.moved(0, -1.8), 0.8)
            block.fill(shape, 0.03)
    block.lamps, block.ambient = [daylight(-0.2, -1, 0.2, 1)], 0.08
    for x, y, size, yaw in (
        (110, 945, 5.5, 190),
        (590, 950, 6, -12),
        (400, 1015, 8, -8),
        (250, 1150, 13.5, 184),
    ):
        m = Model()
        rat(m.at(yaw=yaw), 3)
        carve(block, m, Stand(x, y, size, 8), rim=0.15)
