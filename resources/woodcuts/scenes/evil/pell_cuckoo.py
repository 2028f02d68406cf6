"""A plump wooden bird on a long spring, with a thread of the wallpaper in its beak."""

from woodcuts.geometry import along
from woodcuts.parts.pell_house import papered, wear_through
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, ring, strokes


def cut(plate: Plate) -> None:
    papered(plate, plate.whole)
    wear_through(plate, blob("-40,-40 380,-40 470,120 520,330 420,470 200,520 -40,500"), 3)
    for x, y, heading in along("-10,60 70,120 80,250 130,350 220,350", 19):
        plate.black(ring(0, 0, 13, 32, 10).at(x, y, 1, heading + 12))
        plate.white(ring(0, 0, 13, 32, 4).at(x, y, 1, heading + 12))
    plate.solid(poly("230,290 110,170 150,150 190,160 280,250"), 0.8, 48, pitch=9, depth=8, halo=3)
    body = blob("200,300 260,220 330,180 370,120 430,124 456,180 440,250 420,340 340,400 250,384")
    plate.solid(body, 0.95, 70, halo=4, edge=4, cross=False)
    plate.black(
        strokes(
            "380,250 410,256 438,246; 370,278 400,286 430,278; 360,306 390,316 422,308; "
            "346,334 376,346 406,340",
            7,
        )
    )
    wing = blob("350,240 356,300 300,350 180,340! 240,270 300,232")
    plate.solid(wing, 0.15, 150, halo=2)
    plate.white(
        strokes("330,260 280,290 220,328; 336,286 296,316 250,334; 310,250 270,270 236,300", 4)
        | oval(330, 258, 7)
    )
    plate.black(poly("446,156 540,196 448,190") | poly("448,196 526,214 442,218"), halo=2.5)
    plate.black(oval(410, 168, 25))
    plate.white(oval(410, 168, 19))
    plate.black(oval(410, 168, 7) | line("404,150 416,186", 3))
    plate.red(limb("470,194 530,206 552,270 520,370 540,450 480,520 400,540 420,580 500,570", 7), halo=1.5)
