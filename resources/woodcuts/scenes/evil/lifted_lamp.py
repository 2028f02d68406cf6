"""Somebody stands before the King, and holds up a lamp."""

from woodcuts.parts.blackthorn import doorway, gown, lamp
from woodcuts.parts.fire import glow
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb


def cut(plate: Plate) -> None:
    doorway(plate)
    plate = plate.at(150, 160, 0.73)
    glow(plate, 262, 150, 140)
    body = (
        blob("100,250! 156,250! 178,310 176,400 200,510! 60,510! 80,390 72,300")
        | limb("100,500 96,570 126,576", 26, 20)
        | limb("160,500 164,564 194,570", 26, 20)
        | limb("130,220 126,260", 30)
        | limb("146,280 196,180 204,90 254,66", 40, 30, 22)
    )
    gown(
        plate,
        body,
        blob("96,248! 140,246! 150,224! 186,250! 182,310 180,400 204,514! 56,514! 76,390 68,300"),
        (126, 204),
        "104,290 100,370 116,430; 90,440 84,500; 156,400 170,500",
    )
    lamp(plate.at(262, 62, 0.95))
