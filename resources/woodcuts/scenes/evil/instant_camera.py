"""The print shows tomorrow's grave."""

from woodcuts.fields import down, spot
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.red(plate.whole)
    plate.shade(plate.whole, spot(300, 250, 380) * 1.0 + 0.1, -35, pitch=9)
    plate.flat(poly("-40,340 640,310 640,640 -40,640"), down((320, 0.5), (640, 0.2)), -3, pitch=8, edge=4)
    p = plate.at(296, 236, 1, -5)
    p.black(limb("150,-20 220,20 236,130 280,170", 18), halo=3)
    p.flat(poly("130,-124 172,-100 186,90 164,130 140,50"), 0.3, 70, edge=5, halo=3)
    p.solid(poly("-132,-124 132,-124 144,54 -144,54"), 1, 80, depth=14, edge=6, halo=3)
    p.flat(poly("-144,50 144,50 168,88 -168,88"), 0.75, 0, edge=5)
    p.black(rect(-168, 86, 168, 136), halo=2.5)
    p.white(line("-128,108 128,108", 4))
    p.black(rect(-12, 20, 12, 86) | rect(-20, 20, -16, 86) | rect(16, 20, 20, 86))
    p.black(oval(0, -32, 68), halo=2)
    p.white(
        ring(0, -32, 54, width=4)
        | ring(0, -32, 36, width=3)
        | stroke("-24,-36 -18,-52 -2,-58", 9)
        | oval(14, -18, 5)
    )
    p.black(rect(74, -106, 118, -62).grown(3) | oval(102, 10, 14))
    p.white(rect(86, -94, 106, -74))
    p.flat(rect(-120, -108, -74, -40), 0.6, 90, edge=4)
    p.red(oval(-102, 10, 21), edge=4)
    q = p.at(0, 110)
    q.white(poly("-98,0 98,0 116,206 -112,206"), edge=3, halo=2)
    picture = poly("-84,8 84,8 96,164 -93,164")
    q.red(picture, edge=3)
    view = q.clipped(picture)
    view.black(blob("-110,130! -40,116 40,120 110,112! 110,180! -110,180!"))
    view.black(line("-30,130 -22,26", 19) | line("-60,56 12,62", 18))
    view.white(oval(62, 32, 13))
    view.black(
        limb("52,126 50,90", 13)
        | oval(49, 88, 13, 14)
        | limb("44,94 28,82", 7, 5)
        | union(limb([(40 + i * 6, 84), (35 + i * 9, 62 + abs(i - 1) * 3)], 6, 5) for i in range(4))
    )
    view.white(strokes("-80,146 -40,136 0,142; 10,152 46,142 80,148", 4))
