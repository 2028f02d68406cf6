"""A black wall telephone, whose hanging receiver pours water."""

from woodcuts.fields import noise, rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import seepage
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.3 + spot(250, 220, 300, 290) * 0.85, 90, pitch=5)
    plate.black(
        union(
            poly("0,-7 4,0 0,7 -4,0").moved(x + y // 40 % 2 * 24, y)
            for x in range(0, 620, 48)
            for y in range(10, 440, 40)
        )
    )
    plate.shade(
        blob("140,240 300,230 322,340 340,450! 150,450! 130,340").ragged(8, 14),
        0.4 + noise(8, 100) * 0.3,
        90,
        pitch=4,
    )
    plate.flat(rect(-40, 446, 640, 640), 0.1, 90)
    plate.white(union(line([(x, 452), (x, 546)], 1.2) for x in range(20, 600, 56)))
    plate.flat(rect(-40, 432, 640, 452), 0.6, 0, edge=3)
    case = blob("150,70! 290,70! 304,90 314,270 298,292! 142,292! 126,270 136,90")
    plate.shade(case.moved(26, 18), 0.3, 50, pitch=4)
    plate.solid(case, 0.02, 90, depth=16, contrast=0.8, pitch=4)
    plate.white(strokes("148,92 142,170 138,262; 156,82 220,80 284,82; 148,276 220,279 292,276", 4))
    plate.black(limb("170,72 168,46 158,34", 12).paired(220) | rect(166, 52, 274, 64), halo=1.5)
    plate.white(ring(220, 180, 70, width=2.5) | oval(220, 180, 62))
    plate.red(oval(220, 180, 62) - oval(220, 180, 26))
    plate.black(
        union(oval(*polar(220, 180, 62 + k * 28.5, 45), 10) for k in range(10))
        | ring(220, 180, 26, width=5)
        | limb("252,200 274,216", 6)
        | oval(220, 180, 5)
    )
    plate.white(union(oval(*polar(220, 180, 62 + k * 28.5, 45), 1.6, 4) for k in range(10)))
    plate.black(seepage.drips("150,290 290,290", 90, 16, 4, 4))
    for x, y, heading in along("308,120 350,104 392,124 410,170 408,212", 8):
        plate.black(ring(0, 0, 5, 11, 4).at(x, y, 1, heading + 16), halo=0.8)
    p = plate.at(408, 212, 1, 10)
    receiver = (
        limb("0,10 22,60 24,130 4,184", 30, 30, 30, 34)
        | blob("6,0 -24,0 -50,-6! -52,62! -20,54 14,44")
        | blob("10,150 -18,140 -52,136! -42,214! -10,206 14,190")
    )
    p.shade(receiver.moved(24, 10), 0.35, 50, pitch=4)
    p.solid(receiver, 0.0, 90, contrast=0.6, pitch=4, halo=3)
    p.white(strokes("10,56 15,96 10,138; -36,6 -16,9 4,10; -34,146 -14,150 4,158; 30,50 35,96 30,146", 4))
    for x, y, tall, turn in ((-52, 28, 35, 2), (-50, 175, 40, -8)):
        p.black(oval(x, y, 21, tall, turn), halo=2.5)
        p.white(
            ring(x, y, 14, tall - 9, 1.6)
            | union(oval(x + u * 6, y + v * 11, 2) for u in (-1, 0, 1) for v in (-1, 0, 1))
        )
    plate.flat(rect(-40, 546, 640, 640), 0.16 + spot(280, 570, 200, 40) * 0.4, rings(280, 566, 0.2), pitch=7)
    plate.white(union(ring(280, 568, r, r * 0.18, 3) for r in (40, 76, 116)))
    seepage.jet(plate, "328,374 298,398 284,470 280,564", 26, 44)
    plate.white(seepage.splash(280, 570, 70))
    plate.black(seepage.drips("340,266 354,268", 40, 10, 4))
