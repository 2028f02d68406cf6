"""A blanket on the landing is wrapped round nobody, beside a plate of crusts."""

from woodcuts.fields import spot
from woodcuts.parts import larch
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, rect, strokes


def cut(plate: Plate) -> None:
    larch.wallpaper(plate)
    plate.shade(plate.whole, 0.1 + spot(210, 260, 270), 45, pitch=5)
    plate.flat(rect(0, 470, 600, 600), 0.25 + spot(220, 540, 220, 70) * 0.6, 0, texture="gouge", edge=3)
    plate.white(rect(380, 50, 590, 474), edge=4)
    plate.black(rect(398, 68, 572, 474))
    plate.white(
        line("420,250 480,250 480,440 420,440 420,250", 2)
        | line("496,250 552,250 552,440 496,440 496,250", 2)
        | oval(412, 226, 8)
        | oval(484, 124, 40, 18)
        | oval(484, 172, 40, 18)
    )
    plate.black(strokes("458,126 472,118 484,128 510,120", 4))
    plate.red(poly("398,464 572,464 610,540 370,510"))
    plate.black(line("200,0 200,60", 4) | poly("172,56 228,56 256,112 144,112"), halo=2)
    plate.white(oval(200, 118, 16, 12), edge=2)
    blanket = blob("200,216 250,240 268,310 304,370 330,440 340,530! 200,546 70,530! 90,410 134,320 150,246")
    plate.black(blanket.grown(7))
    plate.solid(blanket, 0.9, 70, folds=34, cross=False, halo=0)
    plate.black(
        blob("202,250 236,274 238,330 204,392! 168,330 168,274")
        | strokes("204,390 222,460 210,544; 120,420 160,396 196,420; 226,416 270,392 310,424", 7)
    )
    plate.black(strokes("76,500 140,516 210,518; 216,518 280,512 338,500", 9))
    plate.white(oval(400, 556, 62, 20), edge=3, halo=1)
    plate.black(strokes("366,556 386,546 410,550; 392,564 416,562 434,552", 8))
