"""A milk tooth is laid on a dock leaf, with pebbles round it in order of size."""

import numpy as np

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.model import (
    DARK_WOOL,
    Model,
    Stuff,
    curved,
)
from woodcuts.fields import down, lines, noise, spot
from woodcuts.geometry import curve, polar
from woodcuts.shapes import Shape, blob, oval, poly, stroke, strokes, union


def _prints(block: Block) -> None:
    sole = blob("0,52 -11,42 -11,12 -19,-22 -8,-40 17,-40 18,-16 8,8 11,40")
    toes = union(
        oval(x, y, r, r * 1.9)
        for x, y, r in ((13, -50, 7), (1, -50, 4.4), (-8, -47, 4), (-16, -41, 3.6), (-22, -33, 3.2))
    )
    steps = (
        (490, 560, 1.3),
        (570, 485, 1.1),
        (490, 425, 0.9),
        (535, 375, 0.75),
        (455, 335, 0.6),
        (480, 302, 0.5),
        (410, 280, 0.4),
    )
    for i, (x, y, size) in enumerate(steps):
        mark = (sole | toes).at(0, 0, size, -10, flip=bool(i % 2)).scaled(1, 0.6 - i * 0.04).moved(x, y)
        block.wash(mark.grown(4).moved(3, 3), 1, 0.6 - i * 0.08)
        block.fill(mark, noise(9) * 0.1 + 0.42, 10, bold=True)
        block.wash(mark - mark.moved(size * 7, size * 5), 0.03)
        if not i % 2:
            block.wash(strokes("0,34 2,52 10,76; 10,34 12,50 18,66", 5).at(x, y, size), 0.4)


def cut(block: Block) -> None:
    weather.night(block, 260, 30)
    land.fell(block, "-10,150 160,170 380,225 710,180", 0.04, 0.1, 60, seed=6)
    drift = (
        down((240, 0.55), (400, 0.85), (600, 0.98), (1200, 0.8))
        + clouds(240, 40, 4) * 0.13
        + noise(4, 3) * 0.04
    )
    block.fill(
        poly(curve("-200,1300 -10,262 300,250 710,236 900,1300")), drift, lines(-4) + noise(200, 70) * 10
    )
    _prints(block)
    block.wash(
        union(
            land.tuft(x, y, h, x, blades=26) for x, y, h in ((30, 450, 230), (170, 310, 80), (660, 340, 110))
        ),
        0.03,
    )
    block.lamps, block.ambient = [daylight(-1, -0.55, 0.45, 1.2)], 0.06
    for i in sorted(range(9), key=lambda i: np.sin(np.radians(-110 + i * 39))):
        dx, dy = polar(0, 0, -110 + i * 39, 1)
        x, y, size = 235 + dx * 165, 555 + dy * 75, 12 + i * 1.9 + dy * 3
        block.wash(oval(x + size * 1.1, y + size * 0.65, size * 1.8, size * 0.5, 12), 0.25, 0.9, 2)
        m, stone = Model(), Stuff((0.55, 0.36, 0.7)[i % 3], i * 40, 1)
        pebble = m.at(roll=i * 67 % 50 - 25)
        pebble.ball((0, 0, 0), (7, 4.4, 4), stone)
        pebble.ball((2 - i % 3 * 2, 1.6, 0), (3.6, 3.8, 3.6), stone, 1.5)
        carve(block, m, Stand(x, y, size / 6), outline=1)
    block.wash(
        block.whole,
        0.04,
        down((670, 0), (830, 0.75), (1000, 1)) + clouds(200, 30, 2) * down((640, 0), (760, 0.15)),
    )
    m = Model()
    palm = m.aimed((0, 0, 0), (-0.85, 0.55, 0.1), (0, -0.25, -1))
    hand(palm, "open", "old", arm=(0, -8, 0))
    palm.rod([(0, -5.5, 0), (0, -14, 0)], (4, 5), DARK_WOOL)
    block.lamps = [daylight(-0.7, -0.1, 0.8, 1.15)]
    carve(block, m, Stand(560, 1120, 29))

    def laid(shape: Shape) -> Shape:
        return shape.at(395, 975, 0.8, 42)

    leaf = laid(
        blob("0,-215! 58,-140 104,-30 108,80 62,150 0,140! -62,152 -110,76 -100,-34 -54,-140")
    ).ragged(5, 14)
    block.wash(leaf.moved(8, 12), 0.05, 0.9, 5)
    block.fill(leaf, clouds(30, 30, 2) * 0.14 + 0.22, 100, bold=True)
    veins = [stroke("0,215 2,100 0,-200", 9)]
    veins += [
        stroke([(0, y + 22), (45, y - 4), (min(98, 105 + y * 0.42), y - 42)], 4).paired()
        for y in range(-130, 130, 36)
    ]
    block.wash(laid(union(veins)) | (leaf - leaf.moved(3, 5)), 0.62)
    block.wash(leaf, 0, spot(392, 980, 70) * 1.3)
    m, ivory = Model(), Stuff(0.95, 80, 0.4, gloss=0.4)
    tooth = m.at(yaw=8, roll=-14)
    for side in (-1, 1):
        tooth.ball((side * 1.3, 2.4, 0), (2.1, 2.5, 2.2), ivory, 0.6)
        tooth.rod(
            curved([(side * 1.2, 1, 0), (side * 1.9, -2.2, 0), (side * 1.5, -4.8 + side, 0)]),
            (1.6, 1.05, 0.4),
            ivory,
            0.5,
        )
    tooth.mark("-3,0.6 0,0 3,0.6", 0.3, 0.2, 0.2)
    block.lamps = [daylight(-0.6, -0.4, 0.8, 1.1)]
    shape = carve(block, m, Stand(392, 975, 13))
    block.tallow += shape * np.clip(block.tone * 1.5 - 0.1, 0, 1)
