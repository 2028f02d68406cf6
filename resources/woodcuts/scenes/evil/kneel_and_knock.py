"""Somebody kneels before the King, and beats on the floor."""

from woodcuts.parts.blackthorn import doorway, gown
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, rect, ring, union


def cut(plate: Plate) -> None:
    doorway(plate)
    plate = plate.at(130, 110, 0.82)
    plate.white(union(ring(330, 530, r, r * 0.45, 5) for r in (50, 85, 120)) - rect(0, 0, 300, 600), edge=1)
    body = (
        limb("210,400 130,400 90,450", 80, 96, 90)
        | limb("96,460 170,530", 76, 56)
        | limb("170,536 30,546", 46, 30)
        | limb("210,410 250,470 310,516", 40, 30, 24)
        | oval(322, 522, 20)
    )
    gown(
        plate,
        body,
        blob("60,500! 46,430 110,356 226,356! 252,430! 196,450 176,470! 200,560! 110,566!"),
        (264, 372),
        "190,410 226,470; 100,400 110,460 150,500; 140,380 150,430",
    )
