"""A staff pass hangs on a dark jumper, and its photograph is growing a new face."""

import math

from woodcuts.geometry import along
from woodcuts.parts import bones, faces
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    knit = union(
        strokes("-9,-8 -2,9; 9,-8 2,9", 3).at(x + math.sin(y / 110 + x / 170) * 10, y)
        for x in range(0, 620, 28)
        for y in range(0, 620, 19)
    )
    plate.white(knit)
    plate.flat(poly("190,-20 410,-20 300,110"), 0.6, 90, edge=3)
    plate.solid(poly("170,-30 296,20 236,96").paired(300), 0.98, 30, depth=10)
    for course in ("96,-30 170,70 290,160", "510,-30 430,70 304,160"):
        plate.black(limb(course, 56, 46))
        plate.red(limb(course, 44, 34))
        plate.black(union(line("0,-8 6,0 0,8", 3).at(x, y, 1, a) for x, y, a in along(course, 20)))
    p = plate.at(300, 346, 1, 7)
    card = rect(-176, -112, 176, 112).grown(16)
    p.black(card.moved(8, 12).grown(10))
    p.solid(card, 1, 0, depth=8)
    p.black(limb("-34,-108 14,-108", 13))
    p.solid(rect(-42, -204, 16, -168), 0.85, 0, depth=10, halo=0, edge=3)
    p.solid(limb("-13,-166 -11,-112", 26, 16), 0.9, 90, halo=0, edge=3)
    photo = rect(-172, -90, 18, 112)
    p.black(photo)
    inner = p.clipped(photo.grown(-4))
    inner.red(photo)
    inner.black(oval(-77, 136, 100, 56))
    faces.head(inner, -77, 2, 168, faces.Face("man", "stare", 0.3, 0.4), "front")
    old = inner.clipped(poly("-76,-100 -84,-40 -72,-16 -82,14 -72,44 -80,120 30,120 30,-100"))
    old.black(photo)
    bones.skull(old, -77, 4, 172, "front")
    p.black(line("40,-72 168,-72", 24) | line("40,-38 140,-38", 7) | line("40,-20 160,-20", 7))
    p.flat(rect(40, 2, 90, 42), 0.6, 45, cross=True, edge=3)
    p.black(ring(136, 22, 20, width=4) | poly("136,6 150,32 122,32"))
    p.black(union(rect(40 + i * 10, 60, 43 + i * 10 + i * i % 5, 110) for i in range(13)))
