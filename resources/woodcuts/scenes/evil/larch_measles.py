"""A snapshot of a child in bed with measles, and Len sitting up all night."""

from woodcuts.fields import rings, spot
from woodcuts.parts import larch
from woodcuts.parts.likeness import fingers
from woodcuts.parts.snapshot import snapshot
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, strokes, union


def cut(plate: Plate) -> None:
    p = snapshot(plate, 4)
    p.black(p.whole)
    p.lighten(p.whole, spot(20, -90, 280) * 0.7, rings(20, -90))
    larch.seated_len(p.at(44, -112, 1.55, -16))
    p.white(
        union(line([(x, -40), (x, 120)], 7) for x in (-222, -194, -166)) | line("-240,-40 -160,-40", 11),
        edge=2,
    )
    p.solid(blob("-232,70 -190,30 -60,40 -26,100 -70,150 -220,150"), 0.95, 20, halo=2)
    p.white(oval(-112, 84, 46, 42), edge=3)
    p.black(blob("-160,96 -160,56 -128,36 -92,42! -124,58 -142,78"))
    for x, y in ((-120, 82), (-92, 72)):
        p.white(oval(x, y, 9), edge=2)
        p.black(oval(x + 3, y - 3, 4))
    p.red(
        union(oval(x, y, 3.4) for x, y in ((-134, 100), (-120, 104), (-104, 92), (-78, 86), (-106, 58))),
        edge=0,
    )
    quilt = blob("-250,150! -130,120 -60,92 60,104 150,92 250,120! 250,240! -250,240!")
    p.solid(quilt, 0.8, 10, halo=2)
    p.black(strokes("-240,176 -120,146 -50,118; -60,220 0,160 20,110; 70,220 110,160 110,104", 4))
    p.solid(limb("170,-10 170,70 70,122", 62, 56, 46), 0.85, 20, red=True, cross=False)
    fingers(
        p,
        "76,104! 72,146! 36,150 26,128 40,108",
        "36,114 -14,118; 30,128 -24,138; 34,142 -14,158",
        15,
        bony=False,
    )
