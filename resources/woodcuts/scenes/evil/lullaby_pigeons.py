"""Pigeons burst upward, each with a twist of paper on its leg."""

from woodcuts.fields import noise
from woodcuts.parts import birds
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, stroke, strokes


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.1 + noise(140, 26) * 0.3, -20)
    for x, y, s, turn in (
        (100, 110, 0.6, -20),
        (500, 100, 0.66, 24),
        (90, 470, 0.7, -30),
        (520, 480, 0.64, 16),
        (300, 310, 1.55, 8),
    ):
        p = plate.at(x, y, s, turn)
        for flip in (False, True):
            birds.wing(p.at(0, 0, flip=flip), "14,14 30,-24 70,-66", "50,46 122,6 156,-104", 11, 0.92, 17)
        birds.wing(p, "-8,44 0,46 8,44", "-42,108 0,122 42,108", 7, 0.8, 15)
        p.solid(blob("0,-70 15,-60 16,-34 28,0 16,50 -16,50 -28,0 -16,-34 -15,-58"), 0.9, 20, cross=False)
        p.black(
            strokes("30,10 52,-10 74,-44; 42,22 68,0 90,-36", 9).paired()
            | limb("-15,-34 0,-30 15,-34", 12)
            | stroke("-40,102 0,116 40,102", 14)
        )
        p.black(oval(4, -57, 3.2) | poly("13,-60 30,-52 14,-50") | line("10,40 18,76", 4), halo=1)
        p.red(line("4,68 34,58", 13), edge=2)
