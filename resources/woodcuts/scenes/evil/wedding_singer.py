"""A crooner sings in the spotlight beside a wedding cake, watched from the dark."""

from woodcuts.parts import figures
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.flat(oval(250, 270, 230), 1, 0, red=True)
    figures.bust(
        plate,
        225,
        240,
        250,
        Face(mood="scream", age=0.4, gaunt=0.1, hair="bald", gaze=(1, 0)),
        "quarter",
        tone=0.95,
        turn=-10,
    )
    plate.black(
        blob("132,250! 116,170 150,110 220,80 300,74 330,108 300,150! 240,156 180,166! 162,210 160,268!"),
        halo=2,
    )
    plate.white(strokes("140,170 180,120 260,96; 180,146 240,120 304,106; 134,210 140,180 156,156", 5))
    plate.black(poly("160,380 226,440 290,376 300,470 236,630 146,470"))
    plate.white(poly("186,384 226,404 268,382 236,560"))
    plate.black(
        poly("178,384 228,404 278,380 280,436 228,416 180,440") | oval(232, 466, 5) | oval(234, 500, 5),
        halo=2,
    )
    for top, half in ((470, 96), (400, 72), (336, 48)):
        plate.solid(rect(484 - half, top, 484 + half, top + 76), 1, 90, depth=10, edge=4)
        plate.black(
            union(
                stroke([(x, top + 12), (x + 12, top + 30), (x + 24, top + 12)], 6)
                for x in range(484 - half, 484 + half, 24)
            )
        )
    plate.white(limb("380,552 590,552", 12) | poly("470,552 498,552 520,610 448,610"), edge=2)
    plate.white(poly("502,280 524,334 482,334") | oval(502, 272, 11) | oval(464, 268, 11), edge=2)
    plate.black(poly("452,282 476,282 472,334 456,334"), halo=2.5)
    plate.black(limb("352,360 362,450 350,640", 30, 16, 12), halo=3)
    mic = oval(338, 318, 38, 50, -18)
    plate.white(mic, edge=6, halo=3)
    plate.black(union(line([(290, y + 14), (390, y - 16)], 6) for y in range(280, 370, 16)) & mic)
    for x, y in ((390, 190), (446, 140)):
        plate.white(
            oval(x, y, 17, 12, -20) | line([(x + 14, y), (x + 14, y - 60), (x + 36, y - 42)], 7), edge=2
        )
    for x in (516, 556):
        plate.white(oval(x, 196, 15, 11))
        plate.black(oval(x - 3, 196, 5))
