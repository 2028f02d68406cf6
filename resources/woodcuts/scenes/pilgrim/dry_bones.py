"""A battlefield has risen as one giant, with one skull between all of it."""

import math
import random
from itertools import pairwise

from woodcuts.fields import down, noise
from woodcuts.geometry import along, polar
from woodcuts.parts import birds, bones, figures, fire, ground, props, skies
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, stroke, strokes, union

HEADLESS = rect(-400, -83.5, 400, 40)


def _bone(p: Plate, length: float, lit: bool) -> None:
    half = length / 2
    shape = limb([(-half, 0), (0, 1), (half, 0)], 10, 6, 10)
    shape |= union(oval(x, y, 5.6) for x in (-half, half) for y in (-4, 4))
    p.black(shape.grown(2.2))
    if lit:
        p.white(shape)
        p.black(stroke([(-half, 3), (0, 2), (half * 0.4, 2)], 1.5))
    else:
        p.flat(shape, 0.45, 70, pitch=3.6)


def _muscle(plate: Plate, course: str, *widths: float) -> None:
    """Long bones bundled along a course like the fibres of a limb."""
    rng = random.Random(course)
    plate.black(limb(course, *widths).grown(4) - oval(*along(course, 40)[0][:2], widths[0] * 0.6))
    stations = along(course, 40)
    for share in (0.46, -0.46, 0.33, -0.33, 0.2, -0.2, 0.07, -0.07):
        for i, (x, y, heading) in enumerate(stations):
            if (i + round(share * 15)) % 2 and abs(share) < 0.1:
                continue
            place = i / (len(stations) - 1) * (len(widths) - 1)
            low, high = widths[math.floor(place)], widths[math.ceil(place)]
            width = low + (high - low) * (place % 1)
            u, v = polar(*polar(x, y, heading + 90, share * width), heading, rng.uniform(-14, 14))
            lit = (u - x) + (v - y) * 0.6 < width * 0.44
            _bone(plate.at(u, v, 1, heading + rng.uniform(-13, 13)), rng.uniform(44, 70), lit)


def _recruit(
    plate: Plate, x: float, y: float, size: float, turn: float, pose: str, flip: bool = False
) -> None:
    p = plate.at(x, y, size / 100, turn, flip).at(0, 66)
    p.black(oval(0, -66, 14, 21))
    bones.skeleton(
        p.clipped(HEADLESS | rect(14, -130, 60, 0).paired()), 0, 0, 100, pose, hands=("claw", "claw")
    )


def _fingers(plate: Plate, fingers: str) -> None:
    for finger in fingers.split(";"):
        joints = finger.split()
        for a, b in pairwise(joints):
            plate.black(limb(f"{a} {b}", 24, 17, 21))
            plate.white(limb(f"{a} {b}", 18, 10, 15))


def _spear(x: float, y: float, angle: float, length: float) -> Shape:
    return (line([(0, 0), (length, 0)], 4) | poly("0,0 8,-8 36,0 8,8").moved(length - 6, 0)).at(
        x, y, 1, angle
    )


def _sword(p: Plate) -> None:
    """On a black ground, or it would be lost among the ribs."""
    p.black(blob("-70,-10 -84,-200 -44,-340 0,-410! 44,-340 84,-200 70,-10 30,60 -30,60"))
    for y in range(-60, -301, -48):
        p.white(limb("20,0 44,-24 40,-52 62,-84", 10, 20, 13, 0).moved(0, y).paired())
    props.sword(p)


def cut(plate: Plate) -> None:
    x: float
    y: float
    rng = random.Random(5)
    skies.night(plate)
    plate.lighten(plate.whole, down((760, 0), (900, 0.26), (996, 0.85)) + noise(260, 20) * 0.08, 0)
    plate.flat(rect(-40, 1000, 740, 1240), down((1000, 0.5), (1040, 0.95)) + noise(90, 9) * 0.3, 0, edge=2)
    plate.black(
        union(
            _spear(x, 1004, rng.uniform(-125, -60), rng.uniform(40, 90)).scaled(0.6, about=(x, 1004))
            for x in range(10, 700, 26)
        )
    )
    plate.white(_spear(230, 250, -118, 170) | _spear(180, 280, -140, 130))
    rag = blob("588,44! 510,24 430,44 320,20! 372,52! 290,62! 366,78! 330,104! 430,100 510,84 610,104!")
    plate.solid(rag - oval(470, 66, 13, 9).ragged(4, 6), 0.72, 10, folds=22, hang=4, depth=8)
    plate.white(line("580,24 668,256", 9), edge=1)
    fire.radiance(plate, 352, 176, 66, 104)
    ground.shadow(plate, 400, 1110, 300, 34)
    _muscle(plate, "490,880 540,960 556,1050", 84, 104, 52)
    _muscle(plate, "410,620 462,750 492,870", 130, 134, 84)
    _muscle(plate, "546,1076 630,1088", 50, 32)
    _muscle(plate, "206,860 214,970 224,1090", 90, 116, 56)
    _muscle(plate, "320,620 246,740 204,850", 140, 148, 92)
    _muscle(plate, "236,1116 130,1140", 60, 40)
    _muscle(plate, "370,440 366,540 364,640", 230, 150, 180)
    _muscle(plate, "520,310 590,370 650,400", 130, 112, 80)
    _muscle(plate, "656,390 650,300 634,220", 84, 84, 52)
    _muscle(plate, "200,296 270,250 350,236 440,250 520,290", 120, 90, 70, 90, 120)
    plate.black(blob("210,300 360,276 520,300 510,450 460,560 366,500 270,560 220,450"))
    for y, span in ((300, 140), (346, 156), (392, 156), (438, 142), (480, 118)):
        for side in (-1, 1):
            rib = [(366 + side * 30, y), (366 + side * span * 0.65, y + 34), (366 + side * span, y + 4)]
            for x, v, heading in along(rib, 36):
                for lift in (-7, 6):
                    _bone(plate.at(x, v + lift, 1, heading + rng.uniform(-8, 8)), 42, True)
    _muscle(plate, "176,310 104,400 80,490", 136, 116, 80)
    _muscle(plate, "78,510 96,590 120,660", 88, 92, 52)
    for x, y, size, turn, pose, flip in (
        (250, 740, 290, 26, "hang", False), (456, 736, 270, -18, "hang", True),
        (214, 950, 230, -3, "hang", True), (540, 970, 210, -18, "hang", False),
        (366, 330, 390, 0, "hang", False), (100, 420, 230, 22, "hang", True),
    ):  # fmt: skip
        _recruit(plate, x, y, size, turn, pose, flip)
    for x, y, size, turn in ((176, 256, 96, 34), (548, 252, 92, -34)):
        plate.black(oval(*polar(x, y, turn + 90, size / 2), size * 0.56))
        bones.ribcage(plate, x, y, size, turn)
    _fingers(
        plate,
        "104,690 62,734 46,784; 116,696 92,756 88,812; 128,694 128,756 136,808; 138,684 170,716 172,752",
    )
    _fingers(
        plate,
        "664,196 622,190 600,206; 660,174 614,166 590,184; 652,152 606,142 584,162; 640,130 600,120 580,138",
    )
    for side in (False, True):
        hip = blob("10,30! 40,-22 100,-36 118,0 84,50 60,96 14,110! 8,84! 40,74 40,50").at(
            366, 596, 1, 0, side
        )
        plate.black(hip.grown(5))
        plate.solid(hip, 0.9, 40, depth=14, bump=0.5, pitch=4.4, halo=0)
        plate.black(union(oval(x, y, 3) for x, y, _ in hip.grown(-10).rim(24)))
    for x, y in ((200, 858), (494, 874)):
        plate.solid(oval(x, y, 42, 45), 0.8, 30, contrast=1.3, pitch=4.5, edge=4)
        plate.black(line([(x - 40, y), (x + 40, y)], 12) | line([(x, y - 43), (x, y + 43)], 12))
        plate.solid(oval(x, y, 13), 1, edge=2, halo=0)
    _sword(plate.at(322, 500, 0.6, 22))
    plate.black(oval(352, 180, 50, 56))
    bones.skull(plate, 352, 176, 96, turn=-14, flip=True, gape=0.5)
    plate.tint(oval(352, 180, 48, 56))
    # The rest of the skulls were not wanted.
    for x, y in rect(0, 1130, 700, 1215).scatter(46, 3):
        if x > 280 or y > 1175:
            bones.skull(plate, x, y, (y - 1040) * 0.36, turn=rng.uniform(-60, 60), jaw=False, flip=x > 400)
    figures.pilgrim(plate, 380, 1076, 120)
    for x, y, turn in ((620, 560, 20), (664, 660, -10), (60, 110, 10)):
        birds.flying_crow(plate, x, y, 60, turn=turn)
    plate.black(strokes("30,1060 90,1056 150,1062; 20,1090 70,1086 110,1090", 4))
