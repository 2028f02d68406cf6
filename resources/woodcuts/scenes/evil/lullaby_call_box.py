"""A telephone box, lit, with its receiver hanging."""

from woodcuts.fields import spot
from woodcuts.parts import skies
from woodcuts.parts.night_road import (
    glow,
    receiver,
    scrawl,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, rect, ring, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    glow(plate, 300, 300, 250, 0.65)
    plate.flat(rect(0, 540, 600, 600), spot(300, 560, 240) * 0.9, 0)
    plate.red(rect(180, 100, 420, 560) | blob("176,104! 220,56 300,38 380,56 424,104!"), edge=5, halo=2)
    plate.white(rect(210, 106, 390, 132), edge=3)
    plate.black(scrawl(222, 119, 384, 120, 20))
    plate.white(rect(208, 154, 392, 510), edge=4)
    plate.black(rect(270, 196, 350, 310))
    plate.white(ring(310, 262, 19, width=7) | rect(290, 212, 330, 222))
    plate.black(limb("276,290 266,330 286,376", 5))
    receiver(plate.at(286, 432, 0.48, 84), red=False)
    plate.red(
        union(rect(208, y, 392, y + 7) for y in range(222, 500, 72)) | rect(240, 154, 247, 510).paired(300),
        edge=1.5,
    )
    skies.rain(plate, spacing=70)
