"""A spiral notebook with one door scrawled in it, from under which the ink pours."""

from woodcuts.fields import noise, spot
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.2 + spot(300, 300, 420) * 0.9 + noise(160, 14) * 0.2, 8, red=True, pitch=8)
    p = plate.at(290, 290, 1, -9)
    p.black(rect(-160, -180, 182, 206))
    for shift in (14, 7, 0):
        p.white(rect(-160, -185, 155, 180).moved(shift, shift), edge=3)
    p.black(union(line([(-158, y), (153, y)], 1.8) for y in range(-120, 180, 27)))
    for x in range(-130, 140, 37):
        p.black(oval(x, -160, 9))
        p.black(limb([(x, -160), (x - 10, -190), (x, -214), (x + 13, -190)], 8), halo=2.5)
    p.white(rect(-76, -112, 72, 104))
    p.black(
        strokes(
            "-80,116 -74,0 -78,-126; -70,110 -82,-20 -70,-118; -94,-110 0,-118 88,-112; -84,-120"
            " 10,-108 80,-120; 72,-128 78,0 72,116",
            12,
        )
    )
    p.black(poly("36,-92 74,-114 74,110 36,124"))
    for x in (-58, -14):
        for y, h in ((-88, 74), (16, 72)):
            panel = rect(x, y, x + 32, y + h).ragged(1.5, 12)
            p.flat(panel, 0.65, 60, edge=4)
    p.black(oval(22, 2, 9))
    p.white(oval(48, -50, 6, 4) | oval(64, -52, 6, 4))
    ink = blob(
        "-76,104! 76,100! 120,130 96,165 130,215 190,250 120,282 20,262 -70,282 -150,250"
        " -80,212 -66,170 -110,140"
    )
    p.black(
        ink
        | union(
            oval(x, y, r).ragged(r / 3, 7)
            for x, y, r in ((-122, -60, 18), (118, -80, 12), (-126, 60, 10), (112, 50, 20))
        )
    )
    p.white(strokes("60,140 56,180 84,226; -80,250 -40,240 0,244", 6))
    pen = plate.at(462, 430, 1, 16)
    pen.solid(limb("0,-76 0,-290", 36, 42, 30), 0.12, 90, halo=3)
    pen.white(poly("0,10 -23,-46 -14,-76 14,-76 23,-46") | rect(-19, -170, 19, -158), edge=3)
    pen.black(line("0,6 0,-44", 3) | oval(0, -46, 5))
