"""A letter is held back from a pillar box whose slot has grown teeth."""

from woodcuts.fields import down
from woodcuts.parts import buildings, ground, hands
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.35), (220, 1)), -4)
    buildings.skyline(plate, 500, 110, seed=7)
    ground.cobbles(plate, rect(-40, 500, 640, 640), 70)
    p = plate.at(365, 320, 1, 3)
    p.solid(rect(-104, -150, 104, 210), 0.9, 90, red=True, edge=4, halo=3)
    p.solid(rect(-116, 180, 116, 250), 0.12, 90)
    p.solid(blob("-116,-166! -76,-216 0,-232 76,-216 116,-166!"), 0.9, 10, red=True, edge=4)
    p.solid(limb("-118,-156 118,-156", 30), 0.8, 90, red=True, edge=4, halo=0)
    p.black(union(oval(x, -156, 4, 7) for x in range(-108, 116, 18)))
    p.black(rect(-74, -112, 74, -68).grown(6))
    p.white(
        union(
            poly([(x, -114), (x + 18, -114), (x + 9, -90)]) | poly([(x, -66), (x + 18, -66), (x + 9, -82)])
            for x in range(-72, 60, 21)
        )
    )
    p.white(rect(-30, -36, 50, 50), edge=4)
    p.black(union(line([(-18, y), (38, y)], 4) for y in range(-20, 46, 18)))
    p.black(poly("-16,130 -24,90 -4,106 10,80 24,106 44,90 36,130"))
    q = plate.at(190, 310, 1, -18)
    q.black(rect(-100, -62, 112, 76))
    q.white(rect(-104, -68, 104, 68), edge=5)
    q.black(line("-102,-66 0,14 102,-66", 6) | line("-102,66 -28,-6", 3) | line("102,66 28,-6", 3))
    q.red(oval(0, 12, 17).ragged(2, 6), edge=2)
    hands.hand(plate, 96, 500, 170, "limp", -68, sleeve=0.15, arm=1)
