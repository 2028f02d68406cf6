"""A gas fire burns below a broken window, and the snow blows in."""

from woodcuts.fields import spot
from woodcuts.parts import fire, larch
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    larch.wallpaper(plate)
    plate.shade(plate.whole, 0.3 + spot(400, 170, 260) * 0.6, 45, pitch=5)
    plate.white(rect(270, 30, 570, 300), edge=4)
    plate.flat(rect(286, 46, 554, 284), 0.7, -50)
    hole = poly(
        "310,96 372,116 392,70 424,104 500,84 486,132 536,176 490,190 500,236 446,220"
        " 420,270 398,224 340,240 352,190 318,170 346,146"
    )
    plate.black(hole, halo=3)
    plate.black(
        strokes(
            "310,96 300,84 288,78; 500,84 524,70 550,50; 500,236 524,254 552,280; 340,240 310,256 290,280", 4
        )
    )
    plate.white(
        union(oval(x, y, 4.5) for x, y in (hole | poly("330,200 480,240 440,420 240,360")).scatter(26))
    )
    plate.flat(rect(0, 500, 600, 600), 0.2, 0, texture="gouge", edge=3)
    plate.black(rect(30, 300, 330, 530), halo=3)
    plate.white(rect(20, 288, 340, 308) | rect(60, 370, 300, 480), edge=3)
    plate.white(union(line([(60, y), (300, y)], 3) for y in (326, 338, 350)) | oval(286, 504, 11))
    for x in (70, 146, 222):
        plate.red(rect(x, 380, x + 68, 470), edge=2)
        plate.black(union(oval(x + dx, y, 4, 6) for dx in (14, 34, 54) for y in range(394, 466, 20)))
    for x in (90, 160, 230):
        fire.wisp(plate, x, 280, 170)
    cup = plate.at(460, 500, 1.1, 68)
    cup.solid(
        blob("-40,-70! 40,-70! 32,-20 0,4 -32,-20")
        | ring(44, -44, 16, 20, 7).paired()
        | line("0,0 0,36", 14)
        | rect(-30, 34, 30, 54),
        1,
        90,
        cross=False,
        edge=3,
    )
    plate.white(poly("370,560 400,540 404,574") | poly("520,570 560,548 550,584"), edge=1)
