"""A forest of skeleton arms is raised against the dark, and one small hand among them is red."""

import random

from woodcuts.parts import bones, hands, skies
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    skies.night(plate)
    rng = random.Random(3)
    for y, size, gap in ((110, 50, 58), (230, 70, 76), (400, 104, 104), (640, 156, 150)):
        for x in range(rng.randint(20, 50), 700, gap):
            hands.hand(
                plate,
                x,
                y + rng.uniform(-20, 20),
                size,
                "open",
                rng.uniform(-102, -78),
                bony=True,
                arm=0.8,
                flip=x % 3 == 0,
            )
    for x, lean in ((100, -98), (600, -82)):
        hands.hand(plate, x, 950, 250, "open", lean, bony=True, arm=1.1, flip=x > 350)
    hands.hand(plate, 350, 990, 210, "open", -90, red=True, arm=0.9)
    for x in (220, 480):
        bones.skull(plate, x, 1150, 150, "front", turn=(x - 350) / 12)
