"""A dead hand signs a cheque in red, and leaves the amount blank."""

import math

from woodcuts.fields import lines, noise, spot
from woodcuts.parts import hands
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.1 + spot(200, 260, 340) * 0.2, lines(8) + noise(240, 70) * 16, pitch=9)
    plate.solid(blob("96,110! 164,104! 170,128 196,146 200,206! 76,216! 72,156 94,134"), 0.1, 90, halo=4)
    plate.red(poly("86,166 188,158 190,198 86,206") | oval(130, 108, 28, 9, -5), edge=1, halo=0)
    plate.white(stroke("98,146 92,170 94,200", 7) | ring(130, 108, 34, 13, 4))
    p = plate.at(290, 356, 1, -9)
    paper = blob("-216,-100! 0,-104 216,-100! 216,100! 0,104 -216,100!") - union(
        oval(-216, y, 5) for y in range(-92, 100, 16)
    )
    p.black(paper.moved(10, 14).grown(6))
    p.white(paper)
    for phase in (0, 3.14):
        p.black(
            union(
                line([(x, y + math.sin(x / 7 + phase) * 6) for x in range(-200, 204, 3)], 2)
                for y in (-88, 88)
            )
        )
    p.black(
        poly("-194,-52 -166,-74 -138,-52")
        | rect(-194, -26, -138, -20)
        | union(rect(x, -49, x + 7, -28) for x in range(-190, -140, 14))
    )
    p.black(
        line("-124,-58 -20,-58", 13)
        | line("-124,-38 -56,-38", 4)
        | line("-194,6 50,6", 3)
        | line("-194,34 -30,34", 3)
        | line("-10,68 196,68", 3)
    )
    p.white(rect(70, -34, 198, 10), edge=5)
    p.black(union(rect(x, 58, x + 6 + x % 5, 72) for x in range(-194, -50, 15)))
    p.red(
        limb(
            "-60,62 -10,40 14,8 -12,14 -26,60 -4,74 30,30 22,66 56,44 40,74 -40,78 40,62 96,42",
            4,
            11,
            6,
            11,
            6,
            9,
            5,
        )
    )
    plate.red(
        limb("276,424 278,470 276,520", 8, 7, 15)
        | limb("334,410 336,450 335,478", 8, 6, 13)
        | oval(388, 388, 13, 9)
    )
    hands.hand(plate, 506, 166, 210, "cup", 152, flip=True, bony=True, sleeve=0.12, arm=0.9)
    pen = plate.at(386, 384, 1, -14)
    pen.black(limb("0,-84 0,-170 0,-270", 30, 40, 30), halo=3)
    pen.white(stroke("-8,-96 -10,-180 -7,-266", 7) | rect(-19, -150, 19, -142))
    pen.white(blob("0,0! 10,-30 22,-52! 13,-78! -13,-78! -22,-52! -10,-30"), edge=3.5, halo=1)
    pen.black(line("0,-4 0,-48", 3) | oval(0, -50, 5))
    pen.tint(poly("0,0 12,-32 -12,-32"))
    for joint in (
        "462,188 410,196",
        "410,196 368,222",
        "368,222 352,262",
        "470,214 440,256",
        "440,256 384,278",
    ):
        plate.solid(limb(joint, 22, 13, 20), 0.97, 0, halo=0, pitch=4)
