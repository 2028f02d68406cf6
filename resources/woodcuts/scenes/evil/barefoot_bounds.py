"""Bare feet walk over thorns, and leave red prints."""

from woodcuts.fields import down
from woodcuts.parts.blackthorn import thorn
from woodcuts.plate import Plate
from woodcuts.shapes import blob, oval, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.05), (330, 0.2), (380, 0.95), (600, 1)), 0)
    for x, y in ((50, 540), (130, 480), (200, 560)):
        plate.red(oval(x, y, 34, 13, -8) | union(oval(x + 42, y - 18 + i * 8, 5) for i in range(4)), edge=1)
    for x, y, turn in ((210, 370, 28), (390, 470, -4)):
        p = plate.at(x, y, 1, turn)
        p.solid(
            blob(
                "-50,-480! 50,-480! 40,-200 26,-80 70,-30 150,4 156,30 90,36 20,24 -40,34 -56,0 -36,-70 "
                "-56,-240"
            ),
            0.95,
            10,
            edge=4,
        )
        p.black(strokes("120,12 152,18; 110,22 140,30; -16,-50 -4,-34 -16,-22", 3))
    plate.solid(blob("200,-20! 520,-20! 490,150! 380,170 240,140!"), 0.5, 85, folds=30)
    thorn(plate, "620,540 480,530 340,540 260,510; 600,450 560,400 580,320", 14)
