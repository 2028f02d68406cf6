"""The tape has run out of the cassette and tied itself in a noose."""

import random

from woodcuts.fields import spot
from woodcuts.geometry import polar
from woodcuts.parts import buildings
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, union


def cut(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.85, 150, -32, seed=7)
    plate.shade(plate.whole, 0.2 + spot(300, 310, 440) * 1.3, -32, pitch=8)
    for course in (
        "250,330 200,400 110,400 100,460 160,450 120,530 50,520 70,470 130,570 220,560 200,640",
        "300,330 330,370 380,350 372,380",
    ):
        plate.black(limb(course, 9, 4, 11, 4, 10, 5, 10), halo=2)
    plate.red(limb("376,396 336,436 336,486 380,504 424,482 420,434 384,396", 18), edge=4, halo=3)
    for y in range(350, 410, 12):
        plate.red(limb([(364, y + 4), (394, y - 3)], 16), edge=3.5)
    p = plate.at(296, 238, 1, -9)
    p.shade(rect(-176, -98, 212, 138), 0.35, 40)
    p.black(rect(-186, -114, 186, 114).grown(7), halo=4)
    p.white(poly("-154,-98 154,-98 168,-84 168,56 -168,56 -168,-84"))
    p.red(rect(-168, -34, 168, 34))
    p.black(rect(-168, 40, 168, 45) | line("-150,-50 150,-50", 2))
    rng = random.Random(5)
    p.black(
        limb(
            [
                (-140 + i * 7 + rng.uniform(-5, 5), -68 + (-1) ** i * rng.choice((3, 5, 7, 14)))
                for i in range(30)
            ],
            4,
        )
    )
    p.black(blob("0,-6! 10,-16 18,-6 0,16! -18,-6 -10,-16").at(124, -72, 1, 14))
    p.black(limb("-80,0 80,0", 76), halo=2)
    p.white(rect(-38, -20, 38, 20))
    p.black(oval(-80, 0, 66) & rect(-38, -20, 38, 20) | oval(80, 0, 50) & rect(-38, -20, 38, 20))
    for x in (-80, 80):
        p.white(oval(x, 0, 29))
        p.black(
            oval(x, 0, 20)
            - union(line([polar(x, 0, a, 12), polar(x, 0, a, 24)], 6) for a in range(10, 370, 60))
        )
    p.white(
        line("-122,120 -104,72 104,72 122,120", 4)
        | union(oval(x, y, 8) for x, y in ((-74, 102), (-38, 94), (38, 94), (74, 102)))
    )
    for x, y in ((-178, -106), (178, -106), (-174, 102), (174, 102)):
        p.white(oval(x, y, 8) - line([(x - 7, y - 4), (x + 7, y + 4)], 3))
    p.white(line("168,60 146,76 152,92 134,110", 2.5))
