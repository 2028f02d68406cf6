"""A bare bulb swings on its flex, and an eye has opened inside it."""

import random

from woodcuts.fields import down, rings, spot
from woodcuts.geometry import polar
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    rng = random.Random(4)
    plate.black(
        union(
            poly(
                [
                    polar(296, 340, a, rng.uniform(175, 200) if i % 2 else rng.uniform(225, 260)),
                    polar(296, 340, a - 2, 480),
                    polar(296, 340, a + 2, 480),
                ]
            )
            for i, a in enumerate(range(0, 360, 5))
        )
    )
    p = plate.at(296, 342, 1, 9)
    p.white(poly("-84,-170 -84,-400 84,-400 84,-170"))
    p.black(limb("0,-270 2,-320 -4,-400", 20))
    p.white(union(stroke([(-7, y), (7, y - 9)], 3) for y in range(-300, -370, -11)))
    glass = blob("-52,-196! 52,-196! 66,-152 122,-96 158,0 116,112 0,160 -116,112 -158,0 -122,-96 -66,-152")
    p.black(glass.grown(4), halo=9)
    p.flat(glass.grown(-3), spot(-10, 5, 135, 100) * 0.62 + 0.02, rings(0, 8), pitch=7)
    p.white(
        strokes("-52,-142 -98,-100 -132,-52; 132,58 100,108 48,138", 13)
        | stroke("-38,-186 -40,-168 -46,-152", 8)
    )
    p.white(line("-14,-196 -16,-140 -52,-82", 4) | line("14,-196 16,-140 52,-82", 4))
    p.white(limb("0,-196 0,-150 0,-128", 30, 14, 20), edge=2)
    p.white(
        line([(x, -88 + 7 * (-1) ** i - (52 - abs(x)) * 0.3) for i, x in enumerate(range(-52, 53, 8))], 3.5)
    )
    _eye(p.at(0, 16, 1, -9))
    p.solid(
        blob(
            "-60,-190! -62,-252! -44,-268 -22,-278! -18,-294! 18,-294! 22,-278! 44,-268 62,-252! 60,-190!"
            " 0,-182"
        ),
        0.15,
        90,
        pitch=7,
        contrast=1.2,
        edge=4,
        halo=4,
    )
    for y in (-246, -226, -206):
        p.solid(limb(f"-60,{y} 0,{y + 10} 60,{y + 4}", 15), 0.85, 90, edge=3.5, halo=0)
    _moth(plate.at(478, 166, 1, -128))
    _moth(plate.at(104, 478, 0.7, 52))


def _moth(p: Plate) -> None:
    wings = blob("2,-12! 30,-26 56,-20! 48,4 30,10! 36,28 18,34 3,12!").paired()
    p.black(wings | limb("0,-18 0,30", 13, 14, 5) | stroke("2,-20 8,-36 20,-42", 3).paired(), halo=7)
    p.white(
        (ring(36, -9, 6, width=2.5) | strokes("8,-12 7,4 6,20; 10,4 28,8 44,2; 12,14 24,26", 2.5)).paired()
    )


def _eye(p: Plate) -> None:
    opening = blob("-128,14! -78,-36 0,-58 76,-38 130,4! 74,50 0,64 -76,46")
    p.white(opening.scaled(1.06, 1.42).moved(0, -4))
    p.flat(
        opening,
        down((-58, 0.25), (-20, 0.9)) - spot(125, 5, 35, 60) * 0.5 - spot(-125, 5, 30, 60) * 0.5,
        rings(0, 0),
    )
    ball = p.clipped(opening)
    ball.red(
        strokes(
            "-118,14 -94,8 -80,18 -62,12; -94,8 -84,-6 -68,-10; 120,6 96,16 84,8 64,18; 96,16 82,32 62,36", 3
        )
    )
    ball.red(oval(0, -2, 58), edge=6)
    ball.black(
        union(stroke([polar(0, -2, a, 20), polar(0, -2, a, 36 + a % 7 * 3)], 3) for a in range(0, 360, 13))
    )
    ball.black(oval(0, -2, 24))
    ball.white(oval(-19, -20, 11, 8, -35))
    p.black(limb("-130,14 -78,-36 0,-58 76,-38 132,4", 3, 11, 14, 11, 3))
    p.black(stroke("-130,14 -76,46 0,64 74,50 132,4", 6))
    p.black(strokes("-116,-14 -66,-58 0,-75 66,-60 116,-22; -96,48 -40,74 30,76 96,50", 4))
