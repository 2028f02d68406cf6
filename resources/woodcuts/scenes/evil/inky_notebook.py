"""Every page of a notebook shows the same door, and the last one is ajar."""

from woodcuts.fields import across
from woodcuts.parts import buildings
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, union


def _door(plate: Plate) -> None:
    plate.black(poly("-50,84 -54,-88 50,-90 52,84") | line("-66,86 68,84", 6))
    plate.white(oval(37, 14, 8))
    for x in (-38, -2):
        for top, bottom in ((-74, 4), (26, 70)):
            panel = rect(x, top, x + 26, bottom)
            plate.white(panel - panel.grown(-4))


def cut(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.14, 150, 4)
    for x, y, turn in ((70, 70, -24), (290, 30, 10), (520, 70, 30), (90, 560, 20), (330, 590, -16)):
        leaf = plate.at(x, y, 0.62, turn)
        leaf.flat(rect(-100, -130, 100, 130).ragged(4, 16), 0.72, 0, edge=3)
        _door(leaf)
    p = plate.at(300, 300, 1, -8)
    p.black(rect(-236, -168, 240, 182), halo=2)
    pages = blob("0,-148! 90,-164 216,-154! 222,156! 100,148 0,162!").paired()
    for drop in (14, 7, 0):
        p.flat(pages.moved(0, drop), across((-50, 1), (0, 0.4), (30, 1)), 90, edge=2, pitch=4.5)
    p.black(union(limb([(-16, y), (0, y - 7), (16, y)], 6) for y in range(-130, 160, 24)))
    for x in (-176, -118, -60):
        for y in (-100, -4, 92):
            _door(p.at(x, y, 0.42, (x * y) % 11 - 5))
    p.red(rect(58, -118, 190, 118), edge=6)
    p.black(oval(146, -50, 16, 23, 16) | poly("130,-30 156,-22 164,112 130,112"))
    p.white(poly("60,-112 130,-122 130,128 60,116").grown(3))
    p.black(poly("60,-112 130,-122 130,128 60,116"))
    for x in (68, 96):
        for top, bottom in ((-98, 6), (34, 102)):
            p.flat(rect(x, top, x + 20, bottom), 0.3, 90, halo=2.5)
    p.white(oval(122, 20, 6))
    p.black(oval(186, 128, 22).furry(14, 12) | oval(202, 84, 6) | oval(40, 140, 6))
    pen = plate.at(430, 484, 1, 20)
    pen.solid(limb("50,0 110,0 220,0", 22, 32, 26), 0.3, 0, contrast=1.6, halo=3)
    pen.white(blob("-10,0! 26,-14 48,-9! 48,9! 26,14") | rect(100, -16, 112, 16), edge=2)
    pen.black(line("0,0 28,0", 2) | oval(28, 0, 3))
