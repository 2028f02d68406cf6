"""A horse and rider leap the ditch where we lie."""

import numpy as np

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.beasts import beast
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import Pose, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import HAIR, IRON, Model, Stuff
from woodcuts.fields import noise, spot
from woodcuts.scenes.lych._placing import FRONT_LIT_CROW, place_crow
from woodcuts.shapes import blob, line, oval, poly, stroke, union


def _horse(m: Model) -> None:
    coat = Stuff(0.2, 50, gloss=0.5)
    m.rod([(38, 0, 0), (0, -1, 0), (-30, 6, 0), (-55, 8, 0)], (33, 32, 26, 30), coat)
    m.rod([(45, 8, 0), (72, 40, 0), (92, 58, 0)], (25, 16, 11), coat, 6)
    top = m.at((94, 58, 0), roll=52)
    top.ball((9, -3, 0), (17, 13.5, 10), coat, 2)
    top.rod([(12, 3, 0), (48, 1, 0)], (9, 6.5), coat, 3)
    top.rod([(14, -9, 0), (43, -14, 0)], (6, 3), coat, 1)
    top.rod([(44, -5.5, 4), (49, -5, 3)], 1.5, Stuff(1, glow=0.7))
    top.ball((14, 4, 9), (2.2, 1.4, 2), Stuff(1, glow=0.7))
    for z in (-1, 1):
        top.rod([(-2, 8, z * 5), (-17, 16 + z * 3, z * 6)], (3.5, 0.6), coat)
        fore = [
            (45, -12),
            (62, -34),
            (98, -30 + z * 9),
            (90 - z * 8, -62 + z * 9),
            (78 - z * 10, -72 + z * 9),
        ]
        hind = [(-55, 2), (-56, -34), (-98, -52 + z * 7), (-128, -84 + z * 12), (-142, -90 + z * 12)]
        for leg, thick in ((fore, 16), (hind, 24)):
            path = [(x, y, z * 15) for x, y in leg]
            m.rod(path[:3], (thick, thick * 0.6, 5.2), coat, 3)
            m.rod(path[2:4], (5, 3.2), coat, 1)
            m.rod(path[3:], (4.4, 6), coat)
    rng = np.random.default_rng(1)
    for t in np.linspace(0, 1, 22):
        root = np.array((38 + t * 52, 32 + t * 37, 0))
        m.rod(
            [root, np.add(root, (-14, 9, 0)), np.add(root, (-rng.uniform(24, 40), rng.uniform(6, 20), 0))],
            (3, 0.4),
            HAIR,
        )


def cut(block: Block) -> None:
    weather.storm(block, 1050, (300, 560), seed=8)
    block.wash(block.whole, 0.88, spot(330, 680, 480, 330) * (clouds(300, 70, 3) * 0.3 + 1))
    block.wash(block.whole, 0.85, spot(500, 300, 230, 150) * (clouds(200, 50, 5) * 0.3 + 1))
    block.wash(block.whole, 0.03, spot(130, 110, 290, 170) * 1.5)
    block.gild(oval(140, 140, 82) - oval(166, 112, 76))
    leap = Model()
    frame = leap.at(flip=True).at(roll=-22)
    _horse(frame)
    seat = Pose(
        (0, 92, 0),
        22,
        0,
        -5,
        10,
        0,
        ((-30, 112, 40), (14, 108, 48)),
        ((-30, 30, 8), (32, 30, 8)),
        ("gripping",) * 2,
    )
    cloth = Stuff(0.18, 60)
    lord = figure(
        frame.at((-2, -66, 0), 1.2, yaw=90, roll=0),
        seat,
        Face(8, 55, male=True, gaunt=0.9, beard=6),
        cloth,
        hem=65,
    )
    for turn in np.linspace(0, 6.28, 8):
        lord.head.rod(
            [(7 * np.cos(turn), 7, 8 * np.sin(turn)), (9 * np.cos(turn), 17, 10 * np.sin(turn))],
            (2.4, 0.4),
            IRON,
        )
    cloak = blob(
        "445,345! 530,370 610,345 700,310! 660,375! 715,385! 640,420! 680,455! 570,450 470,440"
    ).ragged(5, 22)
    block.fill(
        union(stroke([(570, 650), (630, 640 + i * 3), (715, 610 + i * 13)], 9) for i in range(9)), 0.02
    )
    block.fill(cloak, noise(120, 12, 2) * 0.12 + 0.06, 5, bold=True)
    block.lamps, block.ambient = [daylight(-1, -1, 0.25, 1.2)], 0.03
    stand = Stand(385, 610, 2.5, -12)
    x, y, _ = stand.pixel(lord.grip(0))
    block.fill(line([(x, y + 40), (x - 25, y - 120)], 7), 0)
    block.fill(stroke([(x - 23, y - 108), (x - 35, y - 185)], 18), 0)
    carve(block, leap, stand, rim=0.2, outline=1)
    for x, y, scale, roll in ((610, 1075, 2.0, -10), (385, 1065, 2.4, 8)):
        dog = Model()
        beast(
            dog.at(flip=True).at(roll=roll), "hound", Stuff(0.16), neck=5, nod=15, stride=1.5, gaunt=1, jaw=32
        )
        carve(block, dog, Stand(x, y, scale), outline=1)
    block.fill(blob("-20,1010! 150,1040 400,1075 720,1020! 720,1220! -20,1220!").ragged(6, 14), 0.02)
    block.fill(union(land.tuft(x, 1090, 70 + x * 7 % 60, x) for x in range(10, 700, 37)), 0)
    block.wash(union(land.tuft(x, 1210, 90 + x * 7 % 80, x) for x in range(10, 700, 83)), 0.35)
    block.fill(poly("70,1100 84,925 98,938 112,922 122,1100"), 0.02)
    place_crow(block, 100, 928, 3.4, "cawing", light=FRONT_LIT_CROW)
