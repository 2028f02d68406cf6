"""The Hedge King stoops in at the ward doors, with one hand on each side of the frame."""

from woodcuts.fields import spot
from woodcuts.parts.blackthorn import bed_end, blossom, king, thorn
from woodcuts.plate import Plate
from woodcuts.shapes import rect


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.8 - spot(300, 300, 330) * 0.5, 90)
    opening = rect(110, 50, 490, 620)
    plate.red(opening, edge=6, halo=6)
    king(plate.clipped(opening).at(300, 260, 1.3, -7))
    for p in (plate, plate.at(600, 30, flip=True)):
        thorn(
            p,
            "170,420 110,300 60,270 20,290; 170,430 100,350 50,340 14,370; 170,440 110,400 60,410 "
            "30,450; 160,400 124,280 80,210 40,200",
            17,
        )
    for x, y in ((236, 120), (340, 90), (410, 150), (180, 170), (290, 300), (310, 316), (282, 324)):
        blossom(plate, x, y, 17)
    bed_end(plate.at(300, 670, 1.15))
