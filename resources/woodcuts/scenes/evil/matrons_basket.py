"""A wicker basket under a white cloth, with a sprig of sloes on it."""

from woodcuts.fields import noise, spot
from woodcuts.parts.blackthorn import sloe, thorn
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, rect, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.1 + spot(300, 300, 260) * 0.45, 90)
    plate.flat(rect(-20, 480, 620, 620), 0.9 + noise(220, 9) * 0.25, 0, edge=3)
    plate.solid(limb("130,330 150,150 300,70 450,150 470,330", 28), 0.85, 50, pitch=8, cross=False)
    body = blob("100,320! 500,320! 470,480 430,530! 170,530! 130,480")
    plate.black(body, halo=3)
    plate.white(
        union(oval(x + y // 22 % 2 * 26, y, 23, 7) for x in range(80, 520, 52) for y in range(340, 530, 22))
        & body.grown(-4)
    )
    plate.solid(
        blob("96,330! 180,270 300,250 420,270 504,330! 420,380 330,450! 220,380"),
        1.05,
        60,
        folds=44,
        cross=False,
        edge=3,
    )
    plate.red(strokes("120,330 230,366 330,430; 330,430 410,366 484,330", 9))
    thorn(plate, "200,340 290,300 400,300", 9)
    for x, y in ((270, 330), (300, 338), (360, 324)):
        sloe(plate, x, y, 15)
    thorn(plate, "620,580 520,560 500,470 540,390; -10,560 90,570 200,560", 13)
