"""Somebody stands before the King, and shouts."""

from woodcuts.parts.blackthorn import doorway, gown
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, poly, ring, union


def cut(plate: Plate) -> None:
    doorway(plate)
    plate = plate.at(150, 130, 0.78)
    plate.white(union(ring(190, 170, r, width=6) for r in (60, 90, 120)) & poly("190,170 330,70 330,250"))
    body = (
        blob("120,210! 176,210! 200,280 196,380 220,500! 80,500! 100,360 92,260")
        | limb("120,490 116,570 146,576", 26, 20)
        | limb("180,490 184,564 214,570", 26, 20)
        | limb("150,180 146,220", 30)
    )
    gown(
        plate,
        body,
        blob("116,208! 180,208! 204,280 200,380 224,504! 76,504! 96,360 88,260"),
        (154, 164),
        "130,250 122,340 140,410; 156,260 150,340 162,404; 110,420 104,490; 180,420 190,490",
    )
    plate.black(poly("164,178 188,166 186,192"))
