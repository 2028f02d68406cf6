"""A church bell swings under the water, among fish and weed."""

from woodcuts.fields import rings, spot
from woodcuts.parts import bones
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.lighten(plate.whole, spot(300, 200, 460) * 0.3, rings(300, 330), pitch=10)
    surface = union(oval(x, 46, 42, 34) for x in range(0, 660, 74)) | rect(-40, -40, 640, 50)
    plate.white(surface)
    plate.black(poly("440,44 540,44 524,70 456,72") | limb("490,46 488,26", 14) | oval(487, 17, 7))
    for x in (30, 62, 548, 578):
        plate.white(
            limb([(x, 620), (x + 14, 560), (x - 10, 510), (x + 12, 460), (x, 410)], 16, 12, 0), edge=2
        )
    p = plate.at(292, 290, 1, 16)
    p.white(ring(0, -168, 28, width=15), edge=4)
    bell = blob(
        "0,-152 66,-136 92,-80 104,20 132,88 176,132! 0,150 -176,132! -132,88 -104,20 -92,-80 -66,-136"
    )
    p.black(bell.grown(9))
    p.solid(bell, 0.93, 90, pitch=7)
    p.black(
        strokes("-90,-86 0,-98 90,-86; -94,-68 0,-80 94,-68; -122,66 0,44 122,66; -134,84 0,60 134,84", 8)
    )
    p.black(line("-14,-54 -14,26", 12) | line("-40,-28 12,-30", 12) | line("64,100 52,64 68,36 56,8", 5))
    p.white(oval(0, 136, 180, 48), edge=4)
    p.black(oval(0, 138, 162, 35))
    p.red(limb("10,110 40,170", 20), edge=2)
    bones.skull(p, 50, 182, 92, "front", turn=-20, red_eyes=True, gape=0.6)
    p.red(
        strokes(
            (
                "-200,-10 -222,60 -216,130; -160,-40 -174,10 -176,60; 196,-20 222,50 220,120; 156,-50"
                " 172,0 178,50"
            ),
            14,
        )
    )
    for x, y, turn in ((112, 170, -10), (450, 536, 12)):
        fish = plate.at(x, y, 1, turn)
        fish.black(oval(0, 0, 72, 32))
        fish.white(
            blob("66,-4! 44,-20 22,-24! 22,22! 58,14! 42,4!")
            | poly("-42,0 -68,-22 -60,0 -68,22")
            | line("-50,0 30,0", 6),
            edge=0,
        )
        fish.white(strokes("2,-28 10,0 2,28; -14,-24 -6,0 -14,24; -30,-17 -22,0 -30,17", 7), edge=0)
        fish.red(oval(38, -7, 6), edge=2)
    plate.white(
        union(
            ring(x, y, r, width=5)
            for x, y, r in ((452, 210, 12), (480, 166, 18), (456, 120, 13), (516, 118, 9), (200, 120, 9))
        )
    )
