"""An address book with all but one entry struck out."""

import random

from woodcuts.fields import across, noise
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.2 + noise(120, seed=4) * 0.1, 30, pitch=8, cross=True)
    plate.white(ring(520, 70, 62, width=6).ragged(3, 10) | ring(532, 78, 62, width=3))
    p = plate.at(294, 296, 1, -9)
    p.black(rect(-210, -152, 226, 178), halo=3)
    for i in range(7):
        tab = rect(170, -142 + i * 42, 212, -110 + i * 42).grown(4)
        p.flat(tab, 1, edge=3, red=i == 5)
        p.black(oval(202, -126 + i * 42, 5))
    for flip in (True, False):
        page = blob("0,-136! 60,-158 180,-150! 186,150! 70,142 0,160!").at(0, 0, flip=flip)
        for d in (14, 7):
            p.white(page.moved(-d * 0.6 if flip else 0, d), edge=2.5)
        p.flat(page, across((-50, 1), (-2, 0.35), (2, 0.5), (30, 1)), 90, edge=3.5)
    rng = random.Random(3)
    for left in (-162, 30):
        for row in range(4):
            y = -112 + row * 68
            for dy, count in ((0, 22), (22, 15)):
                p.black(
                    limb(
                        [
                            (
                                left + i * 5.6 + rng.uniform(-3, 3),
                                y + dy + (-1) ** i * rng.choice((2, 4, 5, 10)),
                            )
                            for i in range(count)
                        ],
                        3,
                    )
                )
            p.black(stroke([(left - 6, y + 42), (left + 60, y + 38), (left + 140, y + 42)], 2.5))
            if left < 0 or row < 3:
                p.red(
                    stroke([(left - 12, y + 24), (left + 60, y + 8), (left + 142, y - 8)], 14)
                    | stroke([(left - 4, y - 10), (left + 60, y + 8), (left + 130, y + 30)], 10)
                )
    p.black(limb("0,-136 0,160", 5))
    p.white(poly("-10,160 10,160 0,250 -12,234 -26,246"), edge=3)
    q = plate.at(404, 404, 1, 142)
    pencil = q.at(0, 0, 1, -104)
    pencil.black(poly("6,8 50,-8 250,-8 250,30 50,30"))
    pencil.white(poly("0,0 50,-17 50,17"), edge=3, halo=3)
    pencil.black(poly("0,0 20,-7 20,7") | rect(48, -17, 190, 17), halo=0)
    pencil.white(
        line("50,-6 190,-6", 4)
        | line("50,7 190,7", 2.5)
        | line("50,-19 190,-19", 3)
        | line("50,19 190,19", 3)
    )
    pencil.red(limb("205,0 228,0", 34), edge=3, halo=2)
    pencil.flat(rect(188, -18, 214, 18), 0.7, 90, edge=3)
