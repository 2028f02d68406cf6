"""One crowned locust with a man's face and a scorpion's tail has missed the swarm."""

import random

import numpy as np

from woodcuts.fields import down, noise
from woodcuts.geometry import along, points
from woodcuts.parts import faces, ground, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, stroke, strokes, union


def _leg(p: Plate, joints: str, width: float, tone: float) -> None:
    hip, knee, ankle, toe = points(joints)
    spines = union(poly("-5,0 8,-22 5,0").at(x, y, 1, a) for x, y, a in along([knee, ankle], 20)[1:-1])
    p.black(
        limb([knee, ankle], 19, 11)
        | spines
        | union(oval(x, y, 11, 6, a) for x, y, a in along([ankle, toe], 16)),
        halo=2.4,
    )
    thigh = limb([hip, (hip + knee) / 2, knee], width * 0.6, width, width * 0.75, width * 0.4, 18)
    p.solid(thigh, tone, 70, halo=2.4, edge=3.4, pitch=4.5)
    if width > 50:
        p.clipped(thigh).black(
            union(line("-14,-44 8,0 -14,44", 3.6).at(x, y, 1, a) for x, y, a in along([hip, knee], 17))
            | line([hip, knee], 3)
        )
    p.solid(oval(knee[0], knee[1], 15), 0.3, halo=1)


def _tail(plate: Plate) -> None:
    course = "540,800 620,690 640,530 610,370 530,240 420,170 330,160"
    for i, (x, y, a) in enumerate(along(course, 64)):
        p = plate.at(x, y, 1.18 - i * 0.032, a)
        p.black(strokes("10,30 14,50 24,66; -16,30 -16,48 -8,62", 3))
        p.solid(
            blob("-50,-26! -10,-44 36,-42 50,-22! 46,0 50,22! 36,42 -10,44 -50,26!"),
            0.24,
            90,
            contrast=1.3,
            halo=2,
            pitch=4.5,
        )
        p.white(union(oval(k, side, 2.6) for k in range(-30, 36, 11) for side in (-18, 16)))
    sting = blob(
        "310,136 260,104 196,116 160,170 132,230 134,290 164,344! 156,284 172,238 220,226 280,212 312,184"
    )
    plate.solid(sting, 0.92, 40, red=True, edge=4, halo=0)
    plate.white(stroke("196,160 216,132 256,126", 8))
    plate.red(blob("168,358! 178,386 168,398 158,386"), edge=2)


def _king(p: Plate) -> None:
    faces.tresses(p, "-10,-30 -20,20 -24,80", "-20,-46 -58,-10 -72,70", False, 3)
    faces.head(
        p,
        0,
        0,
        100,
        faces.Face(mood="grief", age=0.9, gaunt=0.7, beard=1.1, nose=1.2, gaze=(-0.7, 0)),
        neck=False,
    )
    p.black(limb("10,-60 20,-110 42,-140 56,-132", 3, 1) | limb("-8,-60 -18,-104 -42,-124 -62,-114", 3, 1))
    crown = blob(
        "-38,-28! -48,-76! -32,-56! -22,-84! -8,-58! 6,-88! 16,-58! 32,-82! 34,-54! 48,-72! 38,-28! 2,-33"
    )
    p.solid(crown, 0.9, 90, depth=14, pitch=4, edge=3.4)
    p.black(
        stroke("-42,-44 0,-50 42,-44", 2)
        | union(oval(x, -40 + x * x / 300, 3, 3.6) for x in range(-28, 32, 14))
    )
    p.white(union(oval(x, y, 4) for x, y in ((-48, -77), (-22, -85), (6, -89), (32, -83), (48, -73))), edge=2)


def cut(plate: Plate) -> None:
    rng = random.Random(6)
    plate.flat(
        plate.whole, down((0, 0.35), (120, 0.62), (330, 0.8), (560, 0.95)) + noise(300, 24, 6) * 0.12, 0
    )
    plate.black(
        union(
            oval(x + rng.gauss(0, 12), y + rng.gauss(0, 11), 2.4, 1.1, -20)
            for x, y, _ in along("330,420 400,380 470,390 530,350", 0.9)
        )
    )
    plate.flat(
        ground.below("0,900 350,884 700,904"),
        down((890, 0.95), (1060, 0.85), (1200, 0.4)),
        -2,
        texture="gouge",
        edge=2,
    )
    trees.bare(plate.at(36, 900, 0.2), 0)
    plate.shade(blob("70,1040 300,990 620,980 680,1030 420,1076 160,1080"), 0.5, 0, texture="gouge")
    for row in range(10):
        y, size = 910 + row * row * 3.5, 0.3 + row * 0.15
        stalks = [
            line(
                [
                    (x, y + rng.uniform(-5, 5)),
                    (x + rng.uniform(-9, 9) * size, y - rng.uniform(14, 36) * size),
                ],
                (4 if row > 6 else 2.4) * size,
            )
            for x in np.arange(rng.uniform(-20, 0), 720, 34 * size)
            for _ in range(1 + (row > 6))
        ]
        plate.black(union(stalks), halo=1)
        if row > 6:
            plate.white(union(stalks).grown(-2))
    for joints in (
        "220,820 120,850 90,990 44,1000",
        "330,850 300,900 270,1000 226,1008",
        "420,800 610,600 680,980 640,996",
    ):
        _leg(plate, joints, 34, 0.12)
    _tail(plate)
    for i, (x, y, a) in enumerate(along("560,800 480,846 390,850 300,820", 34)):
        plate.at(x, y, 0.8 + i * 0.04, a).solid(
            blob("-26,-62! 24,-66! 34,0 24,66! -26,62! -18,0"), 0.3, 90, contrast=1.3, pitch=4.5
        )
    for turn, tone in ((-44, 0.8), (-22, 0.7)):
        p = plate.at(290, 716, 1, turn)
        wing = blob("0,-16! 140,-52 290,-46 340,-8 290,34 130,40 0,20!")
        p.flat(wing, tone + noise(26) * 0.25, 80, pitch=4.5, edge=4, halo=2)
        p.clipped(wing).black(
            union(stroke([(0, 0), (160, k * 0.8), (360, k)], 3.4) for k in range(-60, 60, 17))
        )
    plate.solid(
        blob("170,680 260,650 340,690! 352,780 320,870! 220,870 160,800"), 0.22, 70, contrast=1.3, halo=3
    )
    plate.white(
        strokes("290,670 312,770 280,866; 256,660 276,770 250,866", 4)
        | union(oval(x, y, 3.4) for x, y, _ in along("318,700 332,778 306,856", 18))
    )
    _leg(plate, "380,850 546,580 566,1040 630,1052", 92, 0.85)
    _leg(plate, "290,850 366,920 350,1060 404,1070", 38, 0.7)
    _leg(plate, "230,850 170,930 176,1064 116,1074", 38, 0.7)
    _king(plate.at(152, 664, 2.2, -3, True))
