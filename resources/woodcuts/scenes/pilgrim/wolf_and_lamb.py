"""A starving wolf lies curled round a plump lamb under a tree in blossom."""

import random

import numpy as np

from woodcuts.fields import Field, across, down, rings, spot
from woodcuts.geometry import points, polar
from woodcuts.parts import ground, trees
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, stroke, strokes, union


def _coat(p: Plate, shape: Shape, comb: Field, light: Field, spacing: float = 9, length: float = 30) -> None:
    """White hairs on black, which lie at the angle `comb` and thicken with the `light`."""
    rng = random.Random(1)
    p.black(shape, halo=2)
    spots = np.array(shape.scatter(spacing))
    hairs = []
    for (x, y), angle, glow in zip(spots, comb.at(*spots.T), light.at(*spots.T), strict=True):
        if glow > rng.uniform(0.05, 0.7):
            turn, reach = angle + rng.uniform(-9, 9), length * rng.uniform(0.3, 0.6)
            hairs.append(
                stroke(
                    [polar(x, y, turn + 188, reach), (x, y), polar(x, y, turn, reach)], 0.9 + min(glow, 1) * 2
                )
            )
    p.clipped(shape.grown(-5)).white(union(hairs))


def _tree(plate: Plate) -> None:
    rng = random.Random(7)
    trunk = limb("640,700 620,480 650,300 610,130 620,-40", 130, 84, 76, 56, 40) | limb(
        "640,330 500,220 330,190 130,110", 54, 36, 16
    )
    crown = blob("-40,-40! 740,-40! 740,300 560,250 400,270 250,230 90,300 -40,330")
    trees.foliage(plate, crown, 0.34, 15)
    plate.solid(trunk, 0.36, 95, texture="gouge", bump=0.7)
    flower = union(oval(11, 0, 9, 7.5).rotated(a) for a in range(0, 360, 72))
    eye = oval(0, 0, 3.6) | union(stroke("2,0 6,0 12,0", 1.8).rotated(a) for a in range(0, 360, 72))
    for x, y in crown.scatter(44, 3):
        p = plate.at(x, y, rng.uniform(0.75, 1.25), rng.uniform(0, 72))
        p.white(flower, edge=1.6)
        p.black(eye)


def _wolf_head(p: Plate) -> None:
    for flip, turn in ((False, 8), (True, 20)):
        q = p.at(0, 0, 1, -turn if flip else turn, flip)
        q.black(blob("24,-84! 56,-150 96,-196! 112,-130 98,-54!").furry(9, 9, -60), halo=3)
        q.flat(blob("54,-92! 90,-166! 94,-86!"), 0.45, -65, texture="gouge", pitch=4.5)
    skull = blob("-1,-104! 56,-96 96,-54 118,10 92,62 54,110 40,170 -1,186!").paired().furry(26, 12, 90)
    light = (
        spot(84, 26, 26, 20) + spot(-84, 26, 26, 20) + spot(44, -44, 26, 16) + spot(-44, -44, 26, 16)
    ) * 1.1 + 0.16
    _coat(p, skull, Field(lambda x, y: np.degrees(np.arctan2(y - 20, x))), light, 6.5, 24)
    p.black(blob("-46,110 46,110 34,176 0,194 -34,176"), halo=2)
    p.solid(
        blob("-22,140! 22,140! 31,194 24,240 0,258 -24,238 -28,190"), 0.95, 0, red=True, halo=0, pitch=4.5
    )
    p.black(stroke("0,150 3,192 0,236", 4))
    p.white(
        union(limb([(x, 136), (x + 1, 156), (x - 3, 136 + n)], 11, 9, 0) for x, n in ((36, 24),)).paired(),
        edge=1.2,
    )
    muzzle = blob("-1,-30! 14,-20 24,30 44,84 52,124 34,148 -1,140!").paired()
    p.solid(
        muzzle,
        down((-30, 0.1), (40, 0.5), (110, 0.95)),
        90,
        texture="gouge",
        pitch=4,
        halo=0,
        contrast=0.6,
        edge=1.4,
    )
    p.black(
        blob("-27,92 0,84 27,92 20,116 0,128 -20,116")
        | line("0,120 0,142", 4)
        | union(oval(x, y, 1.6) for x, y in ((32, 122), (40, 114), (28, 132))).paired()
    )
    p.white(stroke("-16,94 -2,90 12,93", 4))
    for flip in (False, True):
        q, eye = p.at(0, 0, flip=flip), blob("28,-6! 40,-19 60,-12 78,6! 58,10 38,7")
        q.black(eye.grown(9) | stroke("30,4 34,36 52,70", 12))
        q.white(eye)
        q.black(oval(49, -7, 12.5))
        q.white(oval(45 + 8 * flip, -10, 3))
        q.white(stroke("22,-44 52,-32 88,-6", 4))


def _lamb(plate: Plate) -> None:
    body = blob("230,860 320,810 440,806 520,860 526,950 450,1000 300,1000 226,950")
    plate.solid(
        body | union(oval(x, y, 15) for x, y, _ in body.rim(22)), 1.05, 30, contrast=0.75, pitch=4.5, halo=0
    )
    plate.black(union(stroke("-7,-6 -6,4 3,7 8,0 3,-4", 2.6).at(x, y, 1, x * 7) for x, y in body.scatter(19)))
    for course in ("330,966 270,1000! 340,1016", "470,970 420,1004! 476,1014"):
        plate.solid(limb(course, 36, 24, 19), 1, pitch=4, halo=0)
        plate.black(poly("0,-9 20,-9 16,0 22,9 0,9").moved(*points(course)[-1]))
    p = plate.at(372, 836, 1.1, -9)
    for flip in (False, True):
        q = p.at(0, 0, flip=flip)
        q.white(blob("34,-34! 70,-34 104,-4! 64,0 38,-12!"), edge=3)
        q.black(stroke("44,-22 68,-18 92,-7", 9))
    face = blob("-1,-58! 32,-50 46,-16 38,24 24,62 -1,74!").paired()
    p.black(face.grown(2).moved(2, 5))
    p.solid(face, 1.08, 70, contrast=0.6, pitch=4, halo=0)
    p.black(
        (
            blob("17,0! 24,-10 40,-12! 33,1")
            | strokes("14,-12 26,-19 41,-17; 0,46 6,40 14,36; -2,57 10,59 20,50; 17,0 13,12 13,24", 3)
        ).paired()
        | line("0,45 0,58", 2.4)
    )
    p.white(oval(26, -6, 2).paired())
    p.black(
        union(stroke("-6,-4 -4,4 4,4 5,-3", 2.2).moved(x, y) for x, y in oval(0, -42, 30, 14).scatter(11))
    )


def cut(plate: Plate) -> None:
    for x, top in ((30, 12), (84, 7), (440, 9), (500, 14), (550, 6)):
        plate.flat(
            limb([(x, 200), (x + 8, 420), (x, 660)], top, top * 1.8), 0.55, 90, texture="gouge", pitch=4
        )
    ground.hill(plate, "0,660 300,630 700,670", 0.86, 0.86)
    ground.grass(plate, rect(0, 680, 700, 1220), 26, 70)
    _tree(plate)
    plate.black(
        union(
            oval(x, y, 6, 3.4, x * 5) - oval(x, y, 4.4, 1.8, x * 5)
            for x, y in rect(380, 300, 580, 540).scatter(60)
        )
    )
    round_lamb = Field(lambda x, y: np.degrees(np.arctan2(y - 880, x - 360)) + 80)
    back = blob(
        "250,520 380,540 450,560 540,610 600,690 670,770 690,900 650,1020 500,1040 200,1020 130,860 130,660"
    ).furry(24, 14, 50)
    _coat(plate, back, round_lamb, spot(470, 580, 170, 60) + spot(140, 760, 50, 130) * 0.3 + 0.1)
    for i in range(6):
        plate.white(
            stroke("0,0 18,44 10,96 -14,136", 8)
            .furry(8, 5, 20)
            .grown(-1.2)
            .at(420 + i * 30, 620 + i * i * 2.4 + i * 8, 1 - i * 0.04, i * 4)
        )
    _coat(
        plate,
        blob("600,790 660,780 696,880 670,990 590,1040 560,940").furry(14),
        round_lamb,
        spot(620, 840, 40, 70) * 0.7 + 0.1,
    )
    _lamb(plate)
    hat = plate.at(190, 1110, 1, 8)
    hat.solid(oval(0, 0, 140, 44), 0.55, rings(0, 0, 0.3), depth=10, edge=4)
    hat.solid(blob("-70,0! -60,-50 -10,-44 50,-60 70,0! 0,16"), 0.7, 80, folds=30, halo=0)
    hat.white(blob("-60,34! -82,14 -60,0 -38,14"), edge=2)
    hat.black(strokes("-60,34 -68,18 -72,6; -60,34 -60,18 -60,2; -60,34 -52,18 -48,6", 2))
    _coat(
        plate,
        limb("660,980 610,1080 480,1120 340,1090", 44, 76, 70, 8).furry(26, 11, 170),
        across((340, 195), (660, 120)),
        down((1040, 0.5), (1150, 0.1)),
    )
    leg = limb("170,760 96,900 76,1000! 160,1040 250,1050", 100, 56, 44, 36, 46).furry(10, 12, 110)
    _coat(plate, leg, down((960, 112), (1020, 15)), across((60, 0.45), (160, 0.15), (240, 0.4)), 7, 22)
    for y in (1034, 1050, 1066):
        plate.black(oval(262, y, 20, 9, 12), halo=1.6)
        plate.white(limb([(278, y + 2), (292, y + 6), (298, y + 18)], 8, 5, 0), edge=1.2)
    _wolf_head(plate.at(236, 500, 1.12, -9))
    plate.white(limb("281,786 282,806 282,828", 3, 3, 9), edge=1.2)
