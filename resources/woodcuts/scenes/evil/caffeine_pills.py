"""A strip of pills, some of which have opened bloodshot eyes."""

from woodcuts.fields import noise, rings, spot
from woodcuts.geometry import polar
from woodcuts.parts import trees
from woodcuts.plate import Plate
from woodcuts.shapes import oval, poly, rect, ring, stroke, union


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole,
        0.85 - rings(300, 300).through((200, 0), (430, 0.55)),
        rings(300, 300) + noise(70) * 12,
        pitch=13,
        red=True,
    )
    p = plate.at(300, 296, 1, -16)
    foil = rect(-186, -106, 186, 106).grown(16)
    p.black(foil.moved(14, 20).grown(5))
    p.solid(foil, 0.97, 45, depth=7, edge=4, halo=0)
    p.shade(foil, 0.85 - spot(180, 110, 170) * 0.35 + noise(30, 90) * 0.12, 45)
    p.black(
        union(rect(x, -2, x + 9, 2) for x in range(-190, 190, 16))
        | union(rect(x - 2, y, x + 2, y + 9) for x in (-64, 64) for y in range(-112, 112, 16))
    )
    for x, y in ((-128, -58), (-128, 58), (0, 58)):
        p.white(oval(x, y, 52, 50), edge=2)
        p.black(oval(x, y, 42).ragged(9, 15, y + x + 200))
        p.flat(poly("-38,-14 -4,-40 30,-28 -6,-4").at(x, y, 1, x + y), 0.85, 20, edge=2)
    for x, y in ((0, -58), (128, -58), (128, 58)):
        p.black(oval(x + 4, y + 4, 55, 53))
        p.solid(oval(x, y, 51), 1.05, rings(x - 10, y - 10), halo=0, contrast=0.7)
        p.clipped(oval(x, y, 48)).red(
            union(trees.branch(*polar(x, y, a, 50), a + 180, 15, 4, a) for a in range(0, 360, 40))
        )
        p.black(oval(x - 6, y + 2, 24))
        p.red(ring(x - 6, y + 2, 16, width=9))
        p.white(oval(x - 15, y - 7, 6) | stroke([(x - 40, y - 12), (x - 28, y - 32), (x - 6, y - 41)], 6))
    for x, y, turn in ((300, 488, 20), (386, 470, -30), (130, 130, 60)):
        plate.black(oval(x + 5, y + 9, 37, 31))
        plate.flat(oval(x, y + 7, 33, 26), 0.5, 90, edge=2)
        plate.white(oval(x, y - 3, 33, 25), edge=3)
        plate.black(stroke("-26,0 26,0", 5).at(x, y - 3, 1, turn))
