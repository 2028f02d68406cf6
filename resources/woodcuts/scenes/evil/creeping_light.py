"""Somebody kneels before the King, and pushes a lamp along the floor."""

from woodcuts.parts.blackthorn import doorway, gown, lamp
from woodcuts.parts.fire import glow
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb


def cut(plate: Plate) -> None:
    doorway(plate)
    plate = plate.at(130, 140, 0.76)
    glow(plate, 360, 490, 130)
    body = (
        limb("200,440 130,420 84,450", 76, 92, 88)
        | limb("90,460 160,534", 76, 56)
        | limb("160,540 24,548", 46, 30)
        | limb("200,450 240,520 310,536", 40, 30, 22)
    )
    gown(
        plate,
        body,
        blob("56,500! 40,430 110,372 216,398! 240,476! 186,490 166,490! 190,562! 104,568!"),
        (254, 424),
        "180,450 216,516; 96,416 104,470 140,506; 136,400 144,450",
    )
    lamp(plate.at(360, 410, 0.95))
