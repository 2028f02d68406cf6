"""A spout in the hillside fills a steaming stone bath. Annis waits inside the ring of melted snow."""

import numpy as np

from woodcuts.chiaroscuro import land, signs, trees, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.buildings import face
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import noise, spot
from woodcuts.shapes import blob, limb, oval, poly, ring, strokes, union

GRANITE, LEATHER = Stuff(0.62, -20, rough=0.8), Stuff(0.24, 10, rough=0.6, gloss=0.2)
SHIRT = Stuff(1, 80, rough=0.08, glow=0.4)
BATH = Stand(325, 935, 3.3, tilt=26)


def _hill(block: Block) -> None:
    view = land.View(330, 2.4)
    weather.night(block, 420, 40, 8)
    land.fell(block, "-10,420 300,400 470,300 590,195 710,250", 0.3, 0.2, 200, snow=0.85, seed=9)
    block.fill(blob("-20,450! 300,430 720,390! 720,1220! -20,1220!"), clouds(160, 22, 4) * 0.14 + 0.86, -6)
    for i, (x, tall) in enumerate(((505, 150), (560, 105), (665, 150))):
        trees.pine(block, x, 425 - i * 7, tall, seed=i)
    thaw = blob("-20,400! 300,400 440,440 580,448 720,480! 720,960! 600,1050 400,1085 180,1060 -20,1090!")
    block.fill(thaw.ragged(9, 20), clouds(50, 10, 2) * 0.12 + 0.06, 0, bold=True)
    block.wash(block.whole, 0.02, spot(320, 400, 150, 170) * 1.6)
    for x, y, tall in ((215, 1092, 50), (300, 1098, 70), (350, 1095, 42), (668, 1040, 64)):
        block.fill(land.tuft(x, y, tall), 0.6, 80)
    wall = [(-1.6, 0, 3.4), (-0.45, 0, 4.3), (-0.45, 2.6, 4.3), (-1.6, 3.2, 3.4)]
    face(block, view, wall, "rubble", 0.3)
    block.wash(block.whole, 0, spot(225, 660, 190, 220) * 0.9 + spot(60, 930, 160, 130))
    cap = blob("-20,40! 90,80 200,170 285,250 270,292 200,262 100,215 -20,190!")
    drips = np.random.default_rng(3).uniform(25, 110, 12)
    for i, long in enumerate(drips):
        u, v = 15 + i * 22, 185 + i * 7.5
        block.fill(poly([(u - 7, v), (u + 7, v), (u, v + 12 + long)]), 0.85, 90)
    block.fill(cap.ragged(4, 16), 0.9 - spot(60, 215, 200, 40) * 0.3, 25)


def _bath(block: Block) -> None:
    m = Model()
    tub = m.at(yaw=-20)
    for u in (-45, 45):
        tub.box((u, 5, 0), (20, 14, 66), GRANITE, 3)
    tub.box((0, 33, 0), (146, 46, 72), GRANITE, 6)
    tub.box((0, 62, 0), (126, 26, 52), Stuff(0.03), 5, cut=True)
    for u in (-52, -27, -2):
        arch = [(u - 11 * np.cos(t), 33 + 11 * np.sin(t), 36) for t in np.linspace(0, np.pi, 7)]
        tub.rod([(u - 11, 15, 36), *arch, (u + 11, 15, 36)], 2.1, Stuff(0.85, rough=0.5))
        tub.box((u, 27, 36), (2.6, 19, 2), Stuff(0.08))
        tub.box((u, 31, 36), (11, 2.6, 2), Stuff(0.08))
    shirt = tub.at((40, 0, 36))
    shirt.drape([(0, 12, 4, 19, 4), (0, 50, 2, 16, 4), (0, 58, -3, 14, 7)], SHIRT, 1.3, rags=4, seed=2)
    for side in (-1, 1):
        shirt.rod(
            [(side * 13, 56, 1), (side * 19, 45, 6), (side * 24, 31, 8), (side * 22, 17, 8)],
            (4.5, 4.4, 3),
            SHIRT,
            1,
        )
    block.lamps, block.ambient = [daylight(0.35, -0.7, 0.85, 1.1)], 0.1
    carve(block, m, BATH)
    x, y, _ = BATH.pixel(tub.where((-24, 56, 2)))
    water = poly(
        [BATH.pixel(tub.where((u, 56, v)))[:2] for u, v in ((-60, -20), (60, -20), (60, 24), (-60, 24))]
    )
    ripples = union(ring(x, y, r, r * 0.26, w) for r, w in ((30, 6), (58, 5), (92, 4), (135, 3), (190, 2)))
    block.fill(water.ragged(2, 12), spot(x + 50, y, 260, 110) * 0.6 + noise(60, 6, 2) * 0.2 + 0.3, 6)
    block.wash(ripples.ragged(2, 9) & water, 0.05)
    spout = Model()
    gutter = spout.at(yaw=-20, roll=6)
    gutter.box((0, 0, 0), (56, 13, 18), Stuff(0.95, -20, rough=0.4), 3)
    gutter.rod([(-30, 6, 0), (30, 6, 0)], 6, Stuff(0.05), cut=True)
    gutter.box((-14, -13, 0), (24, 16, 14), GRANITE, 4)
    carve(block, spout, Stand(85, 470, 3.3, tilt=26))
    fall = [(60, 432), (165, 474), (215, 550), (x - 4, y - 80), (x, y)]
    block.fill(limb(fall, 8, 24, 22, 19, 20).ragged(2, 14), noise(5, 90, 4) * 0.3 + 0.75, 88)
    block.wash(strokes("150,470 196,520 222,600; 232,620 240,690 244,750", 3), 0.1)
    block.fill(union(oval(x + u, y - v, 3, 6) for u, v in ((-26, 30), (24, 44), (40, 24), (-42, 18))), 0.9)


def _steam(block: Block) -> None:
    billow = clouds(48, 52, 3, 5)
    column = spot(375, 560, 85, 170) + spot(365, 330, 85, 150) + spot(420, 120, 150, 120)
    block.wash(
        block.whole,
        clouds(34, 30, 8) * 0.3 + 0.72,
        (column * (billow * 0.75 + 1.05)).through((0.25, 0), (0.95, 0.95)),
    )
    wisps = (
        "325,770 342,700 308,620 335,520; 385,790 402,715 372,640 398,540 372,440;"
        "450,805 468,740 440,670 464,590 444,510"
    )
    block.wash(strokes(wisps, 30).ragged(5, 20), 0.8, billow * 0.3 + 0.55, 7)
    block.wash(strokes(wisps, 9).ragged(4, 26), 0.9, billow * 0.4 + 0.55, 2)


def _boots(block: Block) -> None:
    m = Model()
    for boot in (m.at((0, 0, 0), yaw=-60), m.at((24, 0, -5), yaw=-48, roll=11)):
        boot.drape([(0, 3, 0, 4.6, 5.4), (0, 12, 0, 4.4, 4.8), (0, 28, 0, 6.4, 6.4)], LEATHER, 0.9)
        boot.rod([(0, 4.5, 0), (0, 4, 9), (0, 3.4, 16)], (5, 4.4, 3.4), LEATHER, 2)
        boot.drape([(0, 23, 0, 7.6, 7.6), (0, 29, 0, 7, 7)], Stuff(0.55, 80, rough=0.6), 0.7, rags=3)
        boot.rod([(0, 20, 0), (0, 32, 0)], 5.4, Stuff(0), cut=True)
    block.wash(oval(480, 1152, 125, 15), 0.5, 0.9, 4)
    carve(block, m, Stand(470, 1148, 4.2, tilt=20))


def cut(block: Block) -> None:
    _hill(block)
    child = Model()
    signs.annis(child.at(yaw=-22), nod=14)
    block.lamps, block.ambient = [daylight(-1, -0.6, 0.7)], 0.4
    block.wash(union(ring(606, 738, r, r * 0.2, 3) for r in (30, 52, 74)).ragged(2, 9), 0.55)
    carve(block, child, Stand(606, 738, 1.85))
    block.fill(union(oval(x, y, 2, 5) for x, y in ((576, 712), (582, 730), (634, 708), (638, 726))), 0.9)
    _bath(block)
    _steam(block)
    _boots(block)
    block.fill(blob("-20,1040! 140,1050 205,1092 120,1120 -20,1128!").ragged(5, 14), 0.05)
    hare = Model()
    signs.hare(hare)
    block.lamps, block.ambient = [daylight(0.5, -1, 0.7)], 0.4
    carve(block, hare, Stand(105, 1102, 2.55))
