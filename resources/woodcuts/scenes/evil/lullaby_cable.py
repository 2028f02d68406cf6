"""A cable as thick as a body heaves out of the leaves."""

from woodcuts.fields import noise
from woodcuts.parts import ground, trees
from woodcuts.parts.night_road import (
    beacon,
    lattice,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, rect, strokes


def cut(plate: Plate) -> None:
    trees.forest(plate.clipped(rect(0, 0, 600, 330)), 300, False, seed=3)
    plate.flat(ground.below("0,300 600,290"), 0.12 + noise(30, 10) * 0.2, 0, texture="gouge")
    plate.black(lattice(500, 300, 70, 22, 3), halo=2)
    beacon(plate, 500, 66, 11, 2)
    ground.hill(plate, "0,300 600,290", 0.5, 1)
    for course, widths in (
        ("-30,590 100,540 210,460", (130, 96)),
        ("320,392 400,376 460,330 500,296", (84, 56, 16)),
    ):
        plate.solid(limb(course, *widths), 0.06, 70, halo=4)
    for k in range(7):
        wire = limb(
            [
                (200 + k * 7, 424 + k * 11),
                (256 + k * 5, 396 + k * 13 + k % 3 * 9),
                (304 + k * 5, 368 + k * 9),
            ],
            9,
        )
        (plate.white if k % 3 == 1 else plate.red)(wire, edge=2.5)
    plate.white(
        strokes(
            "60,500 86,550 104,596; 130,462 160,504 176,546; 384,346"
            " 394,376 400,406; 440,326 450,344 462,360",
            9,
        )
    )
    plate.black(
        line("400,570 540,470", 14) | blob("504,478! 526,458! 556,486 596,500! 576,534 540,550! 532,512"),
        halo=3,
    )
    ground.grass(plate, rect(0, 330, 200, 420), 30, 50)
