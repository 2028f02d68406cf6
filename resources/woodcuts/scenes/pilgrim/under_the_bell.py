"""A fallen bell lies mouth down in the rain, and somebody is under it."""

import math

from woodcuts.fields import across, down, noise, spot
from woodcuts.geometry import along, points
from woodcuts.parts import buildings, ground, props, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def _ruin(plate: Plate) -> None:
    plate.flat(
        plate.whole, down((0, 0.3), (140, 0.68), (300, 0.9), (800, 1)) + noise(130, 60) * 0.13, 112, pitch=7
    )
    tower = poly("566,800 572,300 590,250 600,300 622,286 628,210 650,150 664,190 690,170 730,210 730,800")
    buildings.masonry(plate, tower, 0.12, 22, 2)
    plate.white(buildings.arch(650, 420, 44, 130, True), edge=2)
    plate.black(line("620,300 548,180", 10) | line("566,216 596,190", 7))
    plate.flat(
        rect(-40, 790, 740, 1240),
        0.78 + noise(90, 14) * 0.25 - spot(640, 1000, 160, 70) * 0.9,
        0,
        texture="gouge",
        edge=2,
    )
    plate.black(line("36,800 28,716", 9) | line("8,744 54,738", 8) | buildings.arch(84, 800, 34, 50))
    skies.rain(plate.clipped(rect(-40, -40, 740, 800)), 112, 46, white=False)


def _bell(p: Plate) -> None:
    p.solid(
        ring(0, -330, 44, 62, width=26) | ring(-62, -306, 34, 46, width=22).paired(), 0.3, 0, halo=3, bump=0.5
    )
    body = blob(
        "0,-300 110,-286 166,-236 182,-110 204,50 250,190 316,280 322,320! 190,362 0,378"
        " -190,362 -322,320! -316,280 -250,190 -204,50 -182,-110 -166,-236 -110,-286"
    )
    flare = down((-300, 165), (-110, 182), (50, 204), (190, 250), (300, 320))
    turn = across((-400, -400), (400, 400)) * flare.through(*((w, 1 / w) for w in (165, 182, 204, 250, 320)))
    shine = turn.through(
        (-1, 0.15), (-0.75, 0.45), (-0.55, 0.95), (-0.35, 0.5), (0, 0.25), (0.4, 0.05), (0.8, 0.1), (1, 0.36)
    )
    p.flat(body, shine + noise(14, 90) * 0.1, turn * 230, pitch=6, edge=4, halo=4)
    for level, half in ((-226, 168), (-150, 178), (176, 244), (204, 260), (282, 316)):
        wire = limb(
            [
                (-half, level),
                (-half * 0.6, level + half * 0.125),
                (0, level + half * 0.17),
                (half * 0.6, level + half * 0.125),
                (half, level),
            ],
            12,
        )
        p.black(wire.grown(3).moved(0, 3))
        p.flat(wire, across((-100, 1), (300, 0.35)), 80, pitch=4, edge=1.5)
    for x, y, lie in along("-150,-180 -80,-166 0,-160 80,-166 150,-180", 42):
        p.white(union(oval(0, 0, 15, 5, a) for a in (0, 90)).at(x, y, 1, lie + 45), edge=1.5)
    # The scales of Judgement are cast on its waist.
    p.black(oval(10, 40, 66, 82))
    p.white(
        ring(10, 40, 62, 78, width=5) | line("10,-14 10,90", 5) | line("-30,8 50,0", 5) | oval(10, 92, 20, 5)
    )
    for x, y in ((-26, 8), (46, 0)):
        p.white(
            line([(x - 13, y + 42), (x, y), (x + 13, y + 42)], 2)
            | (oval(x, y + 42, 16, 11) - rect(-99, -99, 99, y + 42))
        )
    crack = limb("150,366! 136,300! 156,250! 124,190! 136,130! 112,70!", 13, 7, 1)
    p.white(crack.moved(-4, 0))
    p.black(crack)


def _finger(plate: Plate, course: str, width: float) -> None:
    root, knuckle, joint, tip = points(course)
    finger = limb([root, knuckle], width, width * 0.85, width * 1.05) | limb(
        [knuckle, joint], width * 1.05, width * 0.74, width * 0.86
    )
    finger |= limb([joint, tip], width * 0.86, width * 0.74, width * 0.6)
    plate.white(finger.grown(2) - oval(root[0], root[1], 40))
    plate.solid(
        finger,
        1.05 - spot(root[0], root[1], 30) * 1.1,
        0,
        pitch=4,
        red=True,
        edge=3,
        halo=0,
        cross=False,
        contrast=0.7,
    )
    turn = math.degrees(math.atan2(tip[1] - joint[1], tip[0] - joint[0])) - 90
    plate.black(
        union(strokes("-10,-3 0,-6 10,-3; -9,3 0,5 9,3", 2.2).at(x, y, 1, turn) for x, y in (knuckle, joint))
    )
    plate.red(blob("-7,6! -6,-10 0,-14 6,-10 7,6! 1,3!").at(tip[0], tip[1], 1, turn), edge=1.8)


def cut(plate: Plate) -> None:
    _ruin(plate)
    plate.black(oval(330, 940, 326, 86, 2).ragged(5, 16))
    props.rope(plate, "360,270 240,310 130,450 70,660 14,800 -10,900", 13)
    # One hand has been at the mud for a long time.
    for x, y in ((52, 1090), (112, 1134), (186, 1146), (254, 1120)):
        plate.black(stroke([(x + 8, y - 20), (x - 6, y + 24), (x - 22, y + 70)], 15) | oval(x, y + 6, 22, 9))
    for course in (
        "140,930 78,980 56,1040 54,1082",
        "176,944 128,1008 112,1078 112,1126",
        "212,950 194,1018 186,1090 186,1138",
        "246,954 262,1014 260,1074 254,1112",
    ):
        _finger(plate, course, 38)
    bell = plate.at(352, 580, 1, 5)
    # Wipes the red from under the lip, where its halo would pick it up.
    bell.black(oval(0, 320, 322, 66))
    _bell(bell)
    plate.white(blob("304,984! 324,972 348,984! 326,994"))
    plate.black(oval(328, 982, 7))
    for course in (
        "436,1010 400,972 394,920 400,884",
        "458,1010 446,962 444,898 446,858",
        "480,1004 492,952 494,890 488,852",
        "500,998 534,946 540,902 532,872",
    ):
        _finger(plate, course, 37)
    puddle = blob("340,1120 420,1084 540,1090 600,1070 730,1090 730,1190 560,1176 440,1190").ragged(5, 20)
    plate.flat(puddle, 0.1 + noise(80, 8) * 0.2, 0, texture="gouge", halo=3)
    plate.white(
        union(
            ring(x, y, r, r * 0.28, width=2.2)
            for x, y in ((430, 1130), (630, 1120), (530, 1150))
            for r in (10, 26, 44)
        )
    )
    ground.rocks(plate, rect(620, 800, 700, 850), 30)
    plate.lighten(
        union(stroke([(x, y), (x - 28, y + 70)], 2.2) for x, y in rect(100, 0, 740, 800).scatter(74, 3)), 1
    )
