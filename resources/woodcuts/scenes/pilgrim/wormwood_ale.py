"""A fist holds up a foaming tankard, and a small comet plunges into the froth."""

import math
import random

import numpy as np

from woodcuts.fields import across, lines, noise, rays, rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import (
    bones,
    faces,
    skies,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def _pot(p: Plate) -> None:
    body = blob("-176,-260! 176,-260! 186,0 210,270! 110,306 0,316 -110,306 -210,270! -186,0")
    p.black(body, halo=3)
    shine = across(
        (-210, 0.25), (-150, 0.6), (-110, 1), (-50, 0.7), (60, 0.42), (140, 0.08), (175, 0.1), (205, 0.55)
    )
    p.flat(body, shine + noise(46) * 0.12, rays(0, -3600, 3600), pitch=5.5, edge=3)
    for y, half, width in ((-150, 180, 16), (-122, 181, 9), (196, 203, 10), (226, 207, 18), (272, 218, 34)):
        p.solid(
            limb([(-half, y), (-half * 0.55, y + 32), (0, y + 42), (half * 0.55, y + 32), (half, y)], width),
            shine * 0.6 + 0.4,
            0,
            pitch=4,
            halo=0,
        )
    p.black(oval(0, 70, 112, 134))
    p.white(union(oval(math.cos(a) * 101, 70 + math.sin(a) * 123, 4.6) for a in np.linspace(0, math.tau, 52)))
    for side in (-1, 1):
        course = [(0, 178), (side * 58, 146), (side * 80, 76), (side * 62, 4)]
        p.white(
            limb(course, 3)
            | union(
                strokes("0,0 8,-7 19,-10; 0,0 8,7 19,10", 5.5).at(x, y, 1, a) for x, y, a in along(course, 17)
            )
        )
    bones.skull(p, 0, 62, 138, "front", gape=0.4)


def _fist(p: Plate) -> None:
    p.solid(
        limb("-180,-150 -270,-186 -330,-120 -322,40 -270,170 -204,190", 44, 40, 36, 28),
        0.6,
        0,
        contrast=1.4,
        halo=2.4,
    )
    arm = blob(
        "-236,-176 -290,-192 -356,-176 -416,-116 -452,-20 -458,70 -450,150 -530,420!"
        " -360,480! -334,220 -290,120 -320,-40 -330,-110 -262,-130 -226,-146"
    )
    p.solid(arm, 0.85, 20, pitch=5, halo=2, depth=46, bump=0.3)
    p.black(
        union(
            stroke("0,0 6,5 8,14", 2).moved(x, y)
            for x, y in (arm.grown(-12) & rect(-600, 130, 0, 500)).scatter(20)
        )
        | strokes("-446,130 -400,160 -340,160; -440,110 -400,134 -360,136", 3)
    )
    for i in (3, 2, 1, 0):
        q = p.at(-326 + (0, -2, 0, 8)[i], -66 + i * 52, 1 - i * 0.05, 4 + i * 2)
        finger = blob("-84,-14 -58,-31 -10,-27 26,-31 70,-24 98,-12 100,16 70,25 24,29 -16,25 -62,30 -86,14")
        q.black(finger.grown(2).moved(0, 4))
        q.solid(finger, 0.98, 80, pitch=4.5, halo=0, contrast=0.9)
        q.black(strokes("14,-18 20,0 14,18; 26,-14 30,0 26,14; 4,-12 7,0 4,12; -54,-16 -62,0 -54,16", 2.6))
        q.white(blob("66,-14! 88,-11 92,2 88,13 66,14! 62,0"), edge=1.8)
        q.black(stroke("88,-12 93,1 88,14", 5))
    sleeve = blob("-476,200! -390,236 -312,236! -330,480! -560,440!")
    p.solid(sleeve, 0.2, 80, folds=36, hang=104)
    p.solid(limb("-470,204 -392,236 -318,238", 34), 0.55, 90, texture="gouge", halo=0)
    p.white(blob("-274,-182! -240,-174 -234,-158! -272,-158"), edge=1.8)
    p.black(strokes("-334,-172 -322,-156 -322,-138; -348,-164 -338,-150 -338,-136", 2.6))


def _froth(p: Plate) -> None:
    rng = random.Random(3)
    head = blob("-206,-260 -170,-340 -70,-390 70,-384 170,-340 210,-260 160,-206 0,-184 -150,-206")
    drips = (
        limb("-120,-220 -126,-130 -124,-50", 60, 18, 16, 30)
        | limb("130,-220 146,-80 152,70", 70, 22, 14, 28)
        | limb("30,-200 34,-150 34,-116", 60, 20, 28)
    )
    lumps = union(oval(x, y, rng.uniform(20, 38)) for x, y, _ in head.rim(40))
    p.solid(head | drips | lumps, 1.08, 20, bump=0.7, texture="stipple", contrast=0.8, halo=0, edge=3.4)
    for x, y in head.scatter(27):
        r = rng.choice((3, 4, 5, 7, 10, 14))
        p.black(oval(x, y, r + 1.2) - oval(x - 1, y - 1, r - 0.6))
    # What the drinkers forget comes up in the bubbles.
    for x, y, size in ((-128, -262, 56), (-36, -240, 46), (124, -256, 52)):
        p.black(oval(x, y, size * 0.66))
        faces.head(
            p, x, y, size, faces.Face("woman", "grief", hair="bald"), turn=x / 5, neck=False, flip=x > 0
        )


def _comet(plate: Plate) -> None:
    for k, width in ((-70, 20), (70, 20), (-40, 30), (40, 30), (-14, 36), (14, 36)):
        plate.red(
            limb(
                [
                    (450 + k * 0.5, 350),
                    (500 + k * 0.8, 230),
                    (570 + k, 130),
                    (660 + k * 1.2, 20 + abs(k) * 0.6 + k * 0.5),
                ],
                width,
                width,
                width * 0.6,
                0,
            ),
            edge=2.4,
        )
    star = poly([polar(440, 366, i * 22.5, 46 if i % 2 else 86) for i in range(16)])
    plate.red(star, edge=4)
    plate.black(union(line([polar(440, 366, a, 34), polar(440, 366, a, 78)], 2) for a in range(0, 360, 45)))
    plate.solid(oval(440, 366, 36), 0.95, rings(430, 356), red=True, halo=0)
    for x, y, a in ((360, 420, -130), (392, 440, -150), (500, 450, -40), (530, 430, -56), (330, 400, -118)):
        plate.at(x, y, 1, a).white(limb("-10,0 40,0 84,-6", 34, 10, 8, 20) | oval(112, -10, 7), edge=2)
    plate.white(union(oval(x, y, 22) for x, y, _ in along("372,436 440,452 520,450", 26)))
    plate.black(
        union(
            stroke("-18,-10 0,-22 18,-10", 3.4).moved(x, y)
            for x, y, _ in along("372,436 440,452 520,450", 26)
        )
    )


def cut(plate: Plate) -> None:
    skies.night(plate)
    for i in range(7):
        x = i * 116 - 40
        plank = poly([(x + 5, -40), (x + 112, -40), (x + 104, 1240), (x - 3, 1240)])
        grain = lines(90) + noise(50, 220, i) * 16 + spot(x + 50, 90 + i * 170 % 400, 26, 60) * 30
        plate.flat(plank, 0.16 + spot(440, 280, 300, 260) * 0.24, grain, pitch=8)
    plate.shade(plate.whole, 1 - spot(110, 180, 190, 120) * 1.4, 90)
    plate.flat(poly("-40,226 270,220 270,240 -40,248"), 0.7, 0, texture="gouge", pitch=4, edge=2)
    for x, size in ((52, 1), (132, 1.15), (212, 0.9)):
        q = plate.at(x, 222, size)
        q.black(blob("-28,0! -33,-60 -14,-88 -14,-104! 14,-104! 14,-88 33,-60 28,0!"), halo=2)
        q.white(rect(-11, -120, 11, -104), edge=1.4)
        faces.head(q, 0, -38, 50, faces.Face("child", "asleep", hair="bald"), turn=x / 6 - 20, neck=False)
    plate.flat(
        poly("-40,1110 740,1080 740,1240 -40,1240"),
        0.72 - spot(480, 1130, 220, 40) * 0.8,
        -2,
        texture="gouge",
        edge=3,
    )
    p = plate.at(446, 776, 1, 5)
    _pot(p)
    _fist(p.at(30, 0, 0.98))
    _froth(p)
    _comet(plate)
