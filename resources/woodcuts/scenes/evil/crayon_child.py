"""A small girl has drawn the door again, and this time it is open."""

import random

from woodcuts.geometry import polar
from woodcuts.parts import interiors
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    sprig = strokes("0,-8 0,8; -6,-3 0,3 6,-3", 2)
    plate.black(union(sprig.moved(x + y % 100 / 2, y) for x in range(0, 620, 50) for y in range(25, 460, 50)))
    chance = random.Random(2)
    plate.white(poly("270,80 510,64 520,470 280,470"))
    plate.black(
        union(
            line(
                [
                    (x + chance.uniform(-9, 9), y + chance.uniform(-9, 9))
                    for x, y in ((282, 470), (272, 84), (506, 70), (514, 470))
                ],
                4,
            )
            for _ in range(4)
        )
    )
    plate.black(
        line(
            [
                (296 + k * 3.4 + chance.uniform(-12, 12), (104 if k % 2 else 456) + chance.uniform(-16, 12))
                for k in range(60)
            ],
            5,
        )
    )
    scrawl = [polar(396, 184, k * 47, chance.uniform(26, 58)) for k in range(60)]
    plate.red(limb(scrawl, 7) | oval(396, 184, 36))
    plate.red(
        line(
            [
                (398 + (1 if k % 2 else -1) * chance.uniform(14, 28 + k * 0.5), 236 + k * 5.4)
                for k in range(42)
            ],
            6,
        )
    )
    plate.red(
        line("376,256 310,226 250,120 214,130", 8)
        | line("420,256 480,300 486,400", 8)
        | line("372,262 306,232 246,126", 4)
    )
    plate.red(
        union(
            line([(x, y), polar(x, y, a + d, 46)], 6)
            for x, y, a in ((214, 130, 140), (486, 400, 90))
            for d in (-45, -15, 15, 45)
        )
    )
    plate.white(
        oval(378, 172, 9, 12)
        | oval(416, 168, 11, 14)
        | line("366,200 376,214 386,202 396,218 406,202 416,212 426,196", 5)
    )
    interiors.floorboards(plate, rect(-40, 490, 640, 640), (300, 200), 0.5)
    plate.flat(rect(-40, 466, 640, 496), 0.9, 0, edge=3)
    dress = blob("164,372! 226,372! 266,398 272,470 300,600! 90,610! 112,480 118,404")
    plate.solid(dress, 0.12, 80, halo=4)
    plate.white(union(oval(x, y, 3) for x, y in dress.grown(-8).scatter(22)))
    for x, turn in ((116, 16), (264, -14)):
        plait = plate.at(x, 300, 1, turn)
        plait.black(limb("0,-20 0,100", 30, 16) | poly("0,96 -16,134 16,134"), halo=2)
        plait.white(union(stroke("-9,-5 0,3 9,-5", 3).moved(0, y) for y in range(10, 96, 15)))
    head(plate, 190, 290, 172, Face("child", "stare", 0, -0.1, gaze=(0.3, 0)), "front", turn=-4)
    plate.black(blob("118,290! 112,232 146,198 196,192 244,208 262,246 260,282! 246,254! 190,256 134,262!"))
    plate.white(
        strokes(
            "180,204 156,222 146,250; 190,204 180,226 178,248; 202,204 214,224 216,246; 216,208"
            " 236,224 242,242",
            3,
        )
    )
    plate.white(blob("194,392! 156,376! 148,404 174,416").paired(194), edge=2.5)
    plate.solid(limb("250,424 292,456 322,420", 44, 38, 28), 0.15, 20, halo=3)
    plate.red(limb("318,400 356,350 368,334", 15, 15, 3), edge=2, halo=2)
    hand(plate, 322, 422, 70, "fist", -70, arm=0.05)
    for x, y, turn in ((380, 540, 20), (460, 524, -30), (480, 568, 8)):
        plate.at(x, y, 1, turn).white(poly("-28,-7 20,-7 34,0 20,7 -28,7"), edge=3, halo=1)
