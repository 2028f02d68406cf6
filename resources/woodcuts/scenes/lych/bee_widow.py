"""Hives in mourning, each in its niche, and a comb held up before them."""

from woodcuts.chiaroscuro import buildings, land, signs, trees, weather
from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.model import (
    DARK_WOOL,
    STONE,
    VOID,
    Model,
    Stuff,
)
from woodcuts.fields import down, noise
from woodcuts.geometry import polar
from woodcuts.scenes.lych._trappings import hoop
from woodcuts.shapes import blob, limb, poly, union


def _skep(block: Block, x: float, y: float, size: float) -> None:
    niche = blob("-31,2! -31,-36 -20,-58 0,-65 20,-58 31,-36 31,2!").at(x, y, size)
    for turn in range(-180, 1, 18):
        wedge = poly(
            [polar(0, -32, turn + a, r) for a, r in ((-8, 29), (-8, 43 + turn % 4), (8, 43), (8, 29))]
        ).at(x, y, size)
        block.fill(wedge.grown(2), 0)
        block.fill(wedge, noise(16) * 0.12 + 0.4 + turn % 7 * 0.025, turn, bold=True)
    block.fill(niche, 0)
    m, straw = Model(), Stuff(1, 70, 0.4, 0.7, glow=0.1)
    for i in range(13):
        wide = 23 * (1 - (i / 12.4) ** 2.3) ** 0.55
        hoop(m, 2 + i * 3.9, wide, wide, 2.2, straw)
    m.ball((0, 18, 0), (18, 28, 18), straw)
    m.ball((-2, 1, 24), (5, 5.5, 8), VOID, cut=True)
    m.box((0, -3, 0), (72, 6, 52), STONE)
    carve(block, m, Stand(x, y, size, 3))
    band = limb("-19,-34 -5,-29 9,-29 20,-33", 4.4).at(x, y, size)
    ends = blob("8,-31! 12,-31! 14,-16 16,-3! 13,-7 12,-2! 10,-9 8,-5! 8,-16").at(x, y, size).ragged(2, 8)
    block.fill(band | ends, noise(4, 90) * 0.12 + 0.06, 86, bold=True)


def cut(block: Block) -> None:
    view = land.View(640)
    weather.sky(block, 520, 0.1, 0.9, 0.6, seed=19)
    trees.bare(block, 640, 520, 430, seed=4)
    wall = [(-1.2, -1, 1.7), (2.6, -1, 5.6), (2.6, 2.85, 5.6), (-1.2, 2.85, 1.7)]
    buildings.face(block, view, wall, "rubble", 0.42, light=(0, 1.5, 2.2, 1.5))
    block.fill(limb([view.point(*wall[3]), view.point(*wall[2])], 46, 16).ragged(5), 0.92)
    block.lamps, block.ambient = [daylight(0.75, -0.1, 0.75, 1.05)], 0.1
    for x, y, size in ((650, 712, 2.1), (490, 735, 3.1), (190, 780, 5.3)):
        _skep(block, x, y, size)
    weather.snowfall(block, 160)
    block.wash(block.whole, 0, down((810, 0), (920, 0.95)))
    comb = blob("340,915! 410,880 500,892! 522,960 480,1040 385,1040").ragged(7, 14)
    block.gild(comb)
    cells = [
        poly([polar(330 + i * 17 + j % 2 * 8.5, 880 + j * 15, a, 6.6) for a in range(30, 390, 60)])
        for i in range(13)
        for j in range(12)
    ]
    block.wash(union(cells) & comb, 0.05, clouds(70, seed=3).through((-0.3, 0), (0, 1)))
    block.gild(limb("478,1030 480,1080 480,1110", 9, 3, 9))
    m = Model()
    part = m.aimed((0, 0, 0), (1, 0.42, 0), (0.2, -0.8, 0.65), flip=True)
    hand(part, "cupped", "old", arm=(0, -9, 0))
    part.rod([(0, -8, 0), (0, -24, 0)], (4, 5.5), DARK_WOOL)
    block.lamps = [Lamp(430, 900, 300, 500, 1.7)]
    carve(block, m, Stand(235, 1125, 14))
    signs.moth(block, 600, 925, 120, -40)
    signs.moth(block, 190, 945, 110, 50, 0.9)
