"""From above, Hawise sleeps in the bracken with a dead boy in each arm."""

from dataclasses import replace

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
from woodcuts.scenes.lych._mourners import blaze, coffin, ripples, steam, tresses, twin
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, ring, stroke, strokes, union

def _frond(seed: int) -> Shape:
    rng = np.random.default_rng(seed)
    bend = rng.uniform(-25, 25)
    parts = [stroke([(0, 20), (bend * 0.25, -50), (bend, -100)], 1.6)]
    for t in np.linspace(0.05, 0.95, 12):
        x, y, long = bend * t * t, -100 * t, 30 * (1.03 - t)
        parts += [stroke([(x, y), (x + s * long * 0.6, y - 2), (x + s * long, y - 8)], 5.2 - t * 2.5) for s in (-1, 1)]
    return union(parts)


def cut(block: Block) -> None:
    rng, fronds = np.random.default_rng(4), [_frond(i) for i in range(6)]
    for tone in (0.2, 0.3, 0.52):
        spots = rng.uniform((0, 0), (700, 1250), (38, 2))
        leaves = [fronds[i % 6].at(x, y, rng.uniform(1.5, 2.4), np.degrees(np.arctan2(y - 560, x - 330)) + 150 + rng.normal(0, 25)) for i, (x, y) in enumerate(spots)]
        block.fill(union(leaves), tone)
    block.wash(block.whole, 0, (spot(320, 560, 220, 380) * 1.2 + spot(600, 1020, 130, 200) * 1.5 + spot(200, 1080, 200, 120) * 1.3))
    stand = Stand(400, 1440, 7.4)
    block.lamps, block.ambient = [daylight(-0.75, -0.3, 0.9, 1.15)], 0.08
    m = Model()
    bed = m.at(roll=-4)
    pose = Pose((0, 90, 0), 0, 0, 6, 12, 24, ((-14, 90, -12), (14, 90, -12)), ((8, 22, 2), (18, 16, 0)), ("shielding", "shielding"), 50)
    body = figure(bed, pose, Face(21, 36, gaunt=0.3, eyes=0, smile=0.5, hair="bald", nose=-0.3, jaw=-0.6), Stuff(0.3, 70, 0.2), hem=14)
    x, y, _ = stand.pixel(body.head.where())
    for tone, wide in ((0.03, 16), (0.28, 5), (0.45, 1.6), (0.02, 2)):
        locks = []
        for heading, long in rng.uniform((185, 20), (290, 42), (110, 2)):
            locks.append(stroke([polar(x, y, heading - k * 12 + np.sin(k * 1.9) * 7, 30 + k**0.8 * long * 1.2) for k in range(8)], wide))
        block.fill(union(locks), tone)
    tresses(body.head, Stuff(0.4, 80, streak=1.3), 14, (-5, 0, -4))
    for side, up in ((-1, 126), (1, 120)):
        boy = bed.at((side * 15, up, 15), roll=-side * 12)
        swathed = [(0, -7, 0, 6, 5), (side, -14, 0, 11, 7), (side * 4, -36, -1, 11, 7), (-side * 2, -52, 2, 10, 8), (side * 3, -76, -2, 4, 4)]
        boy.drape(swathed, LINEN, 1.1, rags=3, seed=side + 3)
        face = Face(4, 5, gaunt=0, death=0.15, eyes=0.9 * (side > 0), skin=Stuff(0.8, -25), nose=-1, width=1)
        head(boy.at((0, -1, 4), 0.86, yaw=-side * 24, roll=-side * 16), face)
    carve(block, m, stand, outline=1, fade=down((800, 0), (1080, 1)))
    block.wash(block.whole, 0, down((900, 0), (1050, 0.9)))
    for side, x, y in ((-1, 185, 715), (1, 575, 740)):
        m = Model()
        hand(m.aimed((0, 0, 0), (-side, -0.15, 0), flip=side > 0), "shielding", stuff=Stuff(0.8), arm=(0, -4, -2))
        elbow = (side * 8, 9, -6)
        m.rod([(side * 3, 0.5, 0), elbow, (side * (1.5 - side * 3), 36, -16)], (3.4, 4.8, 5), Stuff(0.3, 70, 0.3), 1)
        wall_shadow(block, carve(block, m, Stand(x, y, 7.4), outline=1, fade=down((450, 1), (560, 0))), Lamp(x, 0, 0), 1.015)
    litter = union(fronds[i % 6].at(x, y, 1.1, i * 77) for i, (x, y) in enumerate(rng.uniform((60, 1030), (420, 1170), (22, 2))))
    block.gild(litter, spot(240, 1095, 150, 62) * 2)
    block.wash(oval(140, 1040, 85, 52), 0, 1, soft=6)
    stub = Model()
    wick = signs.candle(stub.at(roll=110), 15, 1.8)
    stand = Stand(60, 1030, 7)
    carve(block, stub, stand)
    signs.flame(block, *stand.pixel(wick)[:2], 50, 12, 0)
    child = Model()
    signs.annis(child.at(yaw=-25), nod=15)
    block.ambient = 0.35
    carve(block, child, Stand(612, 1172, 1.9, 12))
    for x, y, span, turn in ((80, 935, 100, 150), (470, 1040, 88, -70)):
        signs.moth(block, x, y, span, turn)

