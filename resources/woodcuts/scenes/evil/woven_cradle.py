"""A swaddled newborn, in a basket that the thorn is weaving round it."""

from woodcuts.parts import hands
from woodcuts.parts.blackthorn import thorn
from woodcuts.parts.fire import glow
from woodcuts.plate import Plate
from woodcuts.shapes import oval, strokes


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    glow(plate, 300, 280, 320, ringed=True)
    plate.black(oval(300, 360, 240, 150))
    plate.solid(oval(340, 330, 170, 84, 12), 0.9, 60, folds=34, hang=60, red=True, cross=False)
    p = plate.at(196, 270, 1, -28)
    p.solid(oval(0, 0, 76, 80), 1, 20, cross=False, edge=4)
    p.black(
        strokes("-44,4 -30,12 -14,6; -46,-14 -30,-18 -16,-12; 0,30 6,30 11,24", 4).paired()
        | oval(0, 50, 11, 8)
    )
    hands.hand(plate, 350, 240, 84, "open", -80, arm=0.5)
    thorn(plate, "560,400 540,220 430,200 340,250 330,226 380,236", 9, pale=True)
    thorn(
        plate,
        "50,320 150,400 320,430 560,370; 60,390 180,470 350,460 550,430; 540,330 420,440 250,490 "
        "90,440; 130,490 300,530 500,480; 300,620 280,540 320,470",
        18,
        pale=True,
    )
