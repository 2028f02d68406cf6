"""A heavy, bearded priest raises a cross before a leaded window."""

from woodcuts.parts import buildings
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, stroke, strokes, union


def cut(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.16, 52)
    window = buildings.arch(320, 520, 400, 520, pointed=True)
    plate.white(window.grown(16), edge=3)
    plate.red(window, edge=6)
    plate.black(union(line([(x, 0), (x + 360, 600)], 3.5) for x in range(-360, 600, 52)).paired(320) & window)
    plate.black(blob("30,640! 70,470 220,385 420,385 560,470 600,640!"), halo=3)
    plate.white(
        strokes("120,500 125,560 110,620; 530,490 520,550 535,620", 4)
        | union(oval(318, y, 5) for y in range(470, 600, 34))
    )
    for course in ("225,400 232,500 220,640", "415,400 412,500 430,640"):
        plate.solid(limb(course, 36, 52, 58), 0.9, 0, depth=8)
    plate.black((line("0,-24 0,26", 8) | line("-15,-6 15,-6", 8)).at(416, 530) | line("392,580 452,574", 5))
    p = plate.at(322, 238, 2.6, -3, flip=True)
    head(p, 0, 0, 100, Face("man", "calm", 0.7, -0.9, "bald", nose=1.25, gaze=(0.3, -1)))
    beard = blob("-35,6! -26,22 -8,27 12,23 28,25 36,14! 36,40 14,61 -18,54 -34,32") - oval(12, 34, 12, 5)
    p.black(blob("-28,52! 26,52! 27,76! 0,82 -28,74!"), halo=1.5)
    p.white(poly("-4,66 15,66 15,79 -4,80"))
    p.black(beard.furry(2.5, 3))
    p.white(
        union(
            stroke([(x, y - 3), (x + 0.8, y), (x + 0.4, y + 4)], 0.9) for x, y in beard.grown(-1).scatter(3.6)
        )
    )
    p.black(line("-22,-42 -10,-30", 0.9) | strokes("-22,-37 -19,-39 -17,-41; -18,-33 -15,-35 -13,-37", 0.9))
    p = plate.at(150, 330, 1, -10)
    p.solid(line("0,-150 0,160", 32) | line("-68,-72 68,-72", 32), 1, 90, depth=7, edge=4, halo=3)
    p.black(strokes("0,-138 0,-60 0,70; -56,-72 0,-72 56,-72", 5) | oval(0, -72, 10))
    hand(plate, 135, 520, 155, "grip", -58, sleeve=0.12, arm=0.9)
