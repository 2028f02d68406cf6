"""A pylon towers over the firs, putting out twigs against a red sun."""

from itertools import pairwise

from woodcuts.fields import down
from woodcuts.parts import trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.55), (130, 1)), -6, pitch=7)
    plate.red(oval(310, 290, 170))
    p = plate.at(296, 320, 1, -5)
    steel = line("-112,270 -44,20 -30,-190 0,-268 30,-190 44,20 112,270", 15)
    levels = ((-190, 30), (-130, 34), (-80, 38), (-30, 41), (20, 44), (100, 66), (200, 92))
    for (top, narrow), (foot, wide) in pairwise(levels):
        steel = steel | line([(-narrow, top), (wide, foot), (-wide, foot), (narrow, top)], 8)
    for y, reach in ((-160, 128), (-80, 184), (6, 146)):
        steel = steel | line([(0, y), (reach, y), (34, y - 40), (0, y - 40)], 11).paired(0)
        steel = steel | line([(40, y), (74, y - 26), (92, y), (108, y - 12)], 6).paired(0)
        steel = steel | union(oval(reach - 4, y + 14 + i * 11, 13, 5) for i in range(3)).paired(0)
        steel = steel | limb([(reach - 4, y), (reach - 4, y + 44)], 6).paired(0)
        steel = steel | limb([(reach - 4, y + 44), (reach + 80, y + 80), (360, y + 84)], 5).paired(0)
        p.black(trees.branch(reach - 10, y, -60, 28, 8, seed=reach).paired(0))
    p.black(steel, halo=1.5)
    trees.treeline(plate, 540, 110)
    plate.black(rect(-40, 530, 640, 640))
    for x, y, size in (
        (130, 600, 0.5),
        (480, 600, 0.52),
        (40, 650, 0.68),
        (570, 650, 0.72),
        (205, 620, 0.36),
        (410, 630, 0.38),
    ):
        trees.pine(plate.at(x, y, size), 0.2, seed=x)
    plate.white(blob("296,500! 330,530 318,560 390,620! 230,620! 284,560 302,530"))
    plate.black(strokes("304,570 286,590 276,610; 316,574 328,592 346,610", 5))
