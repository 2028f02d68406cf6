"""A forearm lies by a nurse's rule, bitten by two rows of teeth."""

import random

from woodcuts.fields import noise, spot
from woodcuts.geometry import along
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.14 + noise(160, 30) * 0.14, 24, cross=True)
    p = plate.at(290, 300, 1, -20)
    arm = blob(
        "-420,-130! -200,-134 -40,-138 110,-96 226,-52! 250,0! 226,52! 110,92 -40,136 -200,128 -420,130!"
    )
    p.solid(
        arm | limb("200,0 300,4 420,10", 108, 112, 190),
        0.95,
        80,
        depth=90,
        edge=3.5,
        relief=[(oval(-20, 0, 110, 100), 0.3)],
    )
    p.shade(oval(-20, 0, 150, 126) & arm, 1.1 - spot(-20, 0, 120, 110) * 0.4, 0, texture="stipple")
    p.black(strokes("226,-40 234,0 228,40; 244,-34 250,0 246,34", 3.5))
    rng = random.Random(4)
    for side in (-1, 1):
        for arch, spacing, size in (
            ("-96,36 -66,76 0,94 66,76 100,30", 36, 1.1),
            ("-46,26 -26,44 0,50 26,44 50,22", 27, 0.65),
        ):
            for x, y, turn in along(arch, spacing):
                tooth = blob(
                    "-11,8! -9,-6! 0,-18! 9,-6! 11,8!" if abs(x) > 60 else "-12,7! -10,-7! 10,-7! 12,7!"
                )
                wound = (
                    tooth.at(x, y, size * rng.uniform(0.9, 1.1), turn)
                    .moved(0, 6)
                    .scaled(1.1, side * 0.96)
                    .moved(-10, 0)
                )
                p.red(wound.grown(4))
                p.black(wound.grown(-3))
    p.red(limb("-62,92 -72,116 -82,140 -94,176", 11, 7, 8, 13) | limb("24,96 16,110 10,130", 9, 6, 10))
    p.black(
        union(
            stroke([(x, y), (x + 7, y - 5), (x + 16, y - 6)], 2)
            for x, y in (arm.grown(-16) - oval(-20, 0, 140)).scatter(30)
        )
    )
    p.solid(
        blob("-420,-160! -260,-156 -196,-150 -186,0 -200,150 -260,152 -420,160!"), 0.3, 90, folds=30, edge=4
    )
    rule = plate.at(380, 478, 1, -14)
    rule.white(rect(-170, -26, 190, 26), edge=3, halo=2)
    rule.black(
        union(rect(x, -26, x + 3, 4 if x % 60 == 20 else -10) for x in range(-160, 190, 12))
        | union(rect(x, 12, x + 60, 26) for x in (-160, -40, 80))
    )
