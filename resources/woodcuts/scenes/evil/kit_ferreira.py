"""Kit Ferreira, with the studio key on a bootlace."""

from woodcuts.parts.likeness import Head, Likeness, neck
from woodcuts.parts.night_road import glow, shoulders
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    glow(plate, 560, 320, 260, 0.7)
    p = plate.lit(0.85, -0.1).at(270, 200, 2.6, 7)
    shoulders(p, 0.6, 72)
    neck(p.clipped(oval(0, 44, 24, 30)), 17)
    p.white(blob("-44,22 -46,-20 -30,-42 30,-42 40,-20 38,14").furry(7, 4), edge=2)
    Head(
        p,
        Likeness(
            (31, 32, 32, 27, 24, 15),
            18,
            0.95,
            1.3,
            lids=1.15,
            gaze=(-0.8, 0.3),
            brows=(-12, -6),
            brow_width=2.6,
            nose=(21, 6, 16),
            mouth=(33, 10, 2),
            lips=0.2,
            ears=1.3,
        ),
    )
    beard = blob("-27,20! -14,34 -2,38 12,37 24,37 31,24! 30,46 12,64 -12,56").furry(5, 3)
    p.white(beard, edge=1.6)
    p.black(union(stroke([(x, y - 3), (x + 1, y), (x, y + 5)], 0.7) for x, y in beard.scatter(3.6)))
    p.black(strokes("-20,62 -12,90 4,112; 22,62 16,90 4,112", 2.6), halo=1)
    p.red(
        ring(4, 118, 7, width=4) | line("4,124 4,152 12,152", 4.5) | line("4,144 11,144", 3.5),
        edge=2.5,
        halo=1.5,
    )
    plate.white(oval(510, 556, 74, 24), edge=4)
    plate.black(
        ring(510, 554, 54, 15, 2)
        | limb("474,560 476,540 494,534 500,548", 12, 5)
        | limb("516,564 520,544 538,540 544,554", 12, 5)
    )
