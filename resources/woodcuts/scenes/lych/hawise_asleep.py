"""Close from above, Hawise sleeps in the bracken with a dead boy in each arm."""

import numpy as np

from woodcuts.chiaroscuro import signs
from woodcuts.chiaroscuro.block import Block, Lamp, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, wall_shadow
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import DARK_WOOL, Model, Stuff
from woodcuts.fields import down, spot
from woodcuts.geometry import polar
from woodcuts.scenes.lych._mourners import tresses
from woodcuts.shapes import Shape, oval, stroke, union


def _frond(seed: int) -> Shape:
    rng = np.random.default_rng(seed)
    bend = rng.uniform(-25, 25)
    parts = [stroke([(0, 20), (bend * 0.25, -50), (bend, -100)], 1.6)]
    for t in np.linspace(0.05, 0.95, 12):
        x, y, long = bend * t * t, -100 * t, 30 * (1.03 - t)
        parts += [
            stroke([(x, y), (x + s * long * 0.6, y - 2), (x + s * long, y - 8)], 5.2 - t * 2.5)
            for s in (-1, 1)
        ]
    return union(parts)


def cut(block: Block) -> None:
    rng, fronds = np.random.default_rng(4), [_frond(i) for i in range(6)]
    for tone in (0.2, 0.3, 0.52):
        spots = rng.uniform((0, 0), (700, 1250), (38, 2))
        leaves = [
            fronds[i % 6].at(
                x,
                y,
                rng.uniform(1.5, 2.4),
                np.degrees(np.arctan2(y - 560, x - 330)) + 150 + rng.normal(0, 25),
            )
            for i, (x, y) in enumerate(spots)
        ]
        block.fill(union(leaves), tone)
    x, y = 345, 300
    for tone, wide in ((0.02, 26), (0.26, 7), (0.5, 2.2), (0.02, 2.5)):
        locks = []
        for heading, long in rng.uniform((150, 28), (400, 50), (90, 2)):
            locks.append(
                stroke(
                    [
                        polar(x, y, heading + k * 5 + np.sin(k * 1.7) * 6, 70 + k * long * 0.8)
                        for k in range(7)
                    ],
                    wide,
                )
            )
        block.fill(union(locks), tone)
    block.lamps, block.ambient = [daylight(-0.8, 0.1, 0.75, 1.15)], 0.05
    m = Model()
    m.drape(
        [(0, -10, -6, 6, 5), (0, -16, -6, 16, 8), (0, -24, -6, 21, 9), (0, -55, -6, 21, 9)],
        Stuff(0.2, 70, 0.2),
        1.3,
    )
    carve(block, m, Stand(340, 320, 14.5))
    m = Model()
    top = m.at(yaw=-8).at(pitch=4, roll=20)
    head(top, Face(21, 34, gaunt=0.35, eyes=0, smile=0.7, grief=0.4, hair="bald", nose=-0.3, jaw=-0.6))
    tresses(top, Stuff(0.36, 80, streak=1.4), 22, (4, 0, -5), 3)
    carve(block, m, Stand(x, y, 14.5))
    for side, px, py in ((-1, 225, 585), (1, 455, 625)):
        m = Model()
        boy = m.at(roll=-side * 20)
        sheet = Stuff(0.5, side * 25, 0.15)
        boy.drape([(0, -10, -1, 8, 7), (0, -15, -1, 12, 9), (0, -48, -1, 13, 9)], sheet, 0)
        for i, drop in enumerate(range(12, 44, 4)):
            wide, slant = min(drop * 0.72, 13), 2.2 * (-1) ** i
            turns = np.linspace(0, 3.14, 8)
            band = [
                (np.cos(t) * wide, np.cos(t) * slant - drop, np.sin(t) * (wide * 0.3 + 6) - 1) for t in turns
            ]
            boy.rod(band, 1.7, sheet)
        face = Face(
            4,
            5,
            gaunt=0,
            eyes=1.1 * (side > 0),
            skin=Stuff(0.9, -25),
            nose=-1,
            width=1.6,
            brow=-1,
            jaw=-1,
        )
        top = boy.at(yaw=-side * 20, pitch=10)
        head(top, face)
        for cheek in (-1, 1):
            top.ball((cheek * 3.1, -3.7, 5.5), 2.6, face.skin, 0.8)
        carve(block, m, Stand(px, py, 9.8), outline=1, fade=down((820, 0), (980, 1)))
    m = Model()
    holding = m.aimed((0, 0, 0), (1, 0.3, 0), (0, 0.2, 1))
    hand(holding, "shielding", arm=(0, -5, -1))
    holding.drape([(0, -3, 0, 3.8, 3.4), (0, -20, 0, 5.5, 5)], DARK_WOOL, 1.3)
    wall_shadow(block, carve(block, m, Stand(95, 815, 11.5), outline=1), Lamp(0, 0, 0), 1.02)
    cover = union(fronds[i % 6].at(60 + i * 85, 1040, 2 + i % 2 * 0.4, i * 47 % 70 - 45) for i in range(2, 8))
    block.fill(cover.grown(3), 0)
    block.fill(cover, 0.3)
    block.wash(block.whole, 0, down((930, 0), (1010, 0.95)) + spot(615, 970, 70, 110) * 1.3)
    litter = union(
        fronds[i % 6].at(x, y, 1.1, i * 77)
        for i, (x, y) in enumerate(rng.uniform((60, 1030), (420, 1170), (22, 2)))
    )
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
    for x, y, span, turn in ((300, 985, 100, -140), (475, 1090, 92, -70)):
        signs.moth(block, x, y, span, turn)
