"""A curved needle sews up a split in buttoned leather, over a row of teeth."""

from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, stroke, strokes


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    quilt = plate.at(300, 300, 1, 12)
    pad = blob("0,-104! 44,-56 78,0! 44,56 0,104! -44,56 -78,0! -44,-56")
    cells = [(i * 160 + j % 2 * 80, j * 106) for j in range(-3, 4) for i in range(-3, 3)]
    for x, y in cells:
        quilt.solid(pad.moved(x, y), 0.16, 40, pitch=7, contrast=0.5, halo=0)
        quilt.white(strokes("4,-96 40,-52 74,-6; -4,-96 -40,-52 -74,-6", 3).moved(x, y))
    for x, y in cells:
        quilt.black(oval(x + 80, y, 13), halo=1.5)
        quilt.white(oval(x + 76, y - 4, 4, 3))
    p = plate.at(296, 386, 1, -10)
    p.solid(
        blob("-230,6! -120,-52 40,-84 150,-60 226,0! 140,72 20,88 -120,56").ragged(4, 18), 0.97, 90, depth=26
    )
    gash = blob("-200,4! -90,-6 -10,-22 70,-44 140,-32 200,0! 130,38 60,44 -10,24 -90,12")
    p.black(gash)
    mouth = p.clipped(gash.grown(-3))
    for x in range(10, 180, 25):
        mouth.white(
            limb([(x, -50), (x + 1, -17)], 25, 22) | limb([(x + 8, 50), (x + 7, 22)], 23, 21), edge=1.6
        )
    for x in range(-170, 0, 36):
        reach = 22 + (x + 170) * 0.14
        p.black(
            strokes(f"{x - 8},{-reach} {x - 16},{-reach - 16}; {x + 8},{reach} {x + 14},{reach + 20}", 4)
            | oval(x - 8, -reach, 8)
            | oval(x + 8, reach, 8)
        )
        p.red(limb([(x - 8, -reach), (x + 3, 0), (x + 8, reach)], 13), edge=2)
    plate.red(limb("296,338 270,290 300,236 250,214 190,300 110,290 96,220 156,226", 11), edge=1.5, halo=1)
    needle = limb("146,250 190,164 280,124 380,140 446,214 452,296 412,362", 34, 26, 26, 25, 22, 15, 1)
    plate.black(needle.grown(7))
    plate.white(needle)
    plate.black(stroke("196,172 282,131 376,147 439,216 447,294", 5) | oval(156, 224, 7, 22, 22))
    plate.red(limb("156,224 128,218 104,214", 10), edge=1.5)
    plate.white(strokes("392,100 392,180; 356,140 430,140", 9))
