"""A clerk on a ladder adds one red sheet to a pile of papers that goes up through the roof."""

import random

from woodcuts.parts import figures, highbench, interiors, skies
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import line, oval, rect, union


def cut(plate: Plate) -> None:
    skies.night(plate)
    hole = oval(300, 90, 230, 150).ragged(20, 50)
    plate.flat(hole, 0.85, 0, edge=3)
    interiors.rafters(plate.clipped(plate.whole - hole), 330, 0.5)
    interiors.flagstones(plate, rect(-20, 1060, 720, 1220), (350, 600), 0.8, 200)
    rng = random.Random(4)
    for y in range(1130, -30, -19):
        half = 70 + y / 11
        x = 270 + (y - 600) ** 2 / 9000 + rng.uniform(-14, 14)
        plate.white(rect(-half, -13, half, 13).at(x, y, 1, rng.uniform(-4, 4)), edge=3.5)
    plate.white(
        line("560,1160 440,520", 14)
        | line("660,1150 530,520", 14)
        | union(line([(560 - i * 12, 1130 - i * 64), (656 - i * 13, 1126 - i * 64)], 11) for i in range(10)),
        edge=2,
    )
    clerk = figures.figure(
        plate,
        560,
        850,
        440,
        "reach",
        "robe",
        Face(age=0.8, hat="coif"),
        flip=True,
        tone=0.55,
        hands=("grip", "open"),
    )
    sheet = plate.at(clerk.far_hand[0] - 50, clerk.far_hand[1] - 40, 1, -14)
    sheet.red(rect(-76, -96, 76, 96), edge=4)
    sheet.black(highbench.script(-56, 64, -50, 20))
