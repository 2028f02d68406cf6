"""A scream, and a crack that runs down through the head."""

import random

from woodcuts.geometry import points, polar
from woodcuts.parts import faces, hands
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, poly

GAPE = (44, 26, 22, 17, 14, 10, 6, 0)  # Half the width of the crack at each of its corners.


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    rng = random.Random(3)
    for a in range(0, 360, 9):
        bolt = [
            polar(300, 280, a + 2.2 * (-1) ** i, r + rng.uniform(-8, 8))
            for i, r in enumerate(range(200, 480, 38))
        ]
        plate.white(limb(" ".join(f"{x:.0f},{y:.0f}!" for x, y in bolt), 1, 9, 15))
    crack = points("322,-40 300,70 330,116 290,160 316,204 294,246 304,270 298,300")
    gap = poly(
        [
            *((x - w, y) for (x, y), w in zip(crack, GAPE, strict=True)),
            *((x + w, y) for (x, y), w in zip(crack[::-1], GAPE[::-1], strict=True)),
        ]
    )
    plate.black(blob("60,640! 110,550 230,490 370,490 490,550 540,640!").grown(6), halo=3)
    face = faces.Face("man", "scream", age=0.7, gaunt=1, hair="bald")
    faces.head(plate.lit(-0.6, 0.5), 300, 266, 360, face, "front", turn=-3)
    plate.red(gap, edge=4)
    plate.black(
        line("290,160 256,148 240,120", 3.5)
        | line("316,204 350,180 380,184", 3.5)
        | line("330,116 366,116 380,134", 3.5)
    )
    hands.hand(plate, 152, 466, 224, "pray", -86, arm=1)
    hands.hand(plate, 464, 450, 224, "pray", -99, flip=True, arm=1)
