"""Up a well shaft: the bucket comes down, and a hare looks over the rim."""

import numpy as np

from woodcuts.chiaroscuro import signs, weather
from woodcuts.chiaroscuro.block import Block, Lamp, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.model import IRON, Model, Stuff
from woodcuts.fields import noise, rays, rings, spot
from woodcuts.shapes import limb, line, oval, poly, stroke, union

X, Y = 385, 290


def cut(block: Block) -> None:
    weather.night(block, 900, 150, 3)
    block.fill(line("150,215 620,150", 26), 0.4, -8, bold=True)
    hare = Model()
    signs.hare(hare.at(flip=True, roll=-20))
    block.lamps, block.ambient = [daylight(-1, -0.5, 0.8)], 0.3
    carve(block, hare, Stand(490, 470, 3.9))
    block.fill(block.whole - oval(X, Y, 192), 0)
    rng, inner = np.random.default_rng(4), 190.0
    while inner < 1000:
        outer = inner * 1.135
        edges = np.cumsum(rng.uniform(0.16, 0.36, 40))
        edges = edges[edges < 6.2] + rng.uniform(0, 6)
        for a, b in zip(edges, [*edges[1:], edges[0] + 6.283], strict=True):
            turns = np.linspace(a + 0.012, b - 0.012, 4)
            arc = np.column_stack([np.cos(turns), np.sin(turns)])
            stone = poly(np.vstack([arc * inner * 1.012, arc[::-1] * outer * 0.99])).moved(X, Y)
            lit = (190 / inner) ** 1.35 * rng.uniform(0.7, 1.1) * (0.85 - 0.3 * np.cos(a + 0.2))
            tone = rings(X, Y).through((inner, lit * 1.25), (outer, lit * 0.6)) + noise(14) * 0.05
            block.fill(stone.ragged(inner / 90, 14, int(a * 9)), tone, rays(X, Y, inner), bold=True)
        inner = outer
    block.wash(block.whole, 0, spot(290, 850, 250, 280) * 0.9)

    rope = [(335, 190), (322, 380), (304, 592)]
    block.fill(limb(rope, 8, 22), 0)
    block.fill(limb(rope, 3, 13), 0.66, -40, bold=True, pitch=7)
    m = Model()
    pail = m.at(roll=14).at(pitch=48)
    pail.drape([(0, 0, 0, 15, 15), (0, -30, 0, 12, 12)], Stuff(0.62, 80, 0.3, 1.2), 0.25)
    pail.drape([(0, 2, 0, 13.4, 13.4), (0, -12, 0, 12, 12)], Stuff(0.12), 0, cut=True)
    pail.at((0, -4, 2), pitch=-16).ball(
        (0, 0, 0), (12.6, 1, 11.5), Stuff(0.8, 0, streak=0.5, tallow=0.95, glow=0.6)
    )
    for y, r in ((-4, 15), (-23, 13.2)):
        pail.rod([(r * np.cos(t), y, r * np.sin(t)) for t in np.linspace(0, 6.29, 21)], 0.9, IRON)
    m.at(roll=8).rod(
        [(15.5 * np.cos(t), 21 * np.sin(t), 0) for t in np.linspace(0, 3.14, 13)], 0.7, Stuff(0.7)
    )
    block.lamps, block.ambient = [Lamp(-50, 1000, 600, 700, 1.9)], 0.16
    carve(block, m, Stand(275, 810, 10.5), rim=0.25)
    m = Model()
    hand(m.aimed((0, 0, 0), (-0.4, 1, 0), (0.4, 0, 1)), "reaching", "old", arm=(0, -16, 0))
    block.lamps, block.ambient = [daylight(-1, -0.7, 0.45, 1)], 0.04
    carve(block, m, Stand(590, 1130, 14))
    drops = [
        stroke([(x, y), (x - 2, y + long)], 7)
        for x, y, long in ((246, 905, 110), (240, 1040, 50), (236, 1115, 34))
    ]
    block.wash(union(drops), 0.95)
