"""A billhook, sunk in a bleeding stump."""

from woodcuts.fields import down, noise, rings
from woodcuts.parts.blackthorn import thorn
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.25), (300, 0.9), (600, 1)) + noise(200, 14) * 0.2, 0, pitch=7)
    thorn(plate, "170,520 80,440 50,320; 430,520 530,450 560,340", 18)
    plate.solid(blob("170,420! 430,420! 440,530 520,620! 80,620! 160,530"), 0.15, 88, texture="gouge", bump=1)
    plate.flat(oval(300, 420, 132, 44), 0.8, rings(300, 420, 0.33), edge=4, red=True)
    plate.red(limb("250,456 248,550", 18, 9) | limb("330,456 334,510", 14, 8), edge=1)
    p = plate.at(300, 270, 1, 28)
    p.solid(limb("0,-110 0,-250", 36, 44, 38), 0.3, 90)
    p.solid(
        blob("-20,-110! 26,-110! 34,60 60,110 116,110! 80,166 10,170 -30,110"),
        1,
        90,
        depth=12,
        cross=False,
        edge=5,
    )
    p.shade(blob("-20,-110! 0,-110! 0,90 30,160! -26,120"), 0.4, 90)
