"""Car keys, pulled out of the ignition."""

from woodcuts.parts.night_road import glow
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, ring


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    glow(plate, 300, 300, 260, 0.8)
    plate.white(ring(300, 150, 74, width=13), edge=4)
    for turn in (26, -6):
        p = plate.at(280, 226, 1, turn)
        p.solid(
            (oval(0, 30, 52) - oval(0, 4, 13))
            | poly("-18,70 22,70 22,130 10,146 24,166 10,186 24,206 12,226 20,250 0,290 -18,270"),
            0.95,
            80,
            depth=10,
            edge=5,
        )
        p.black(line("-5,90 -5,260", 5))
    p = plate.at(356, 206, 1, -34)
    p.red(blob("0,-10 40,30 66,170 0,220 -66,170 -40,30"), edge=5, halo=2)
    p.black(
        oval(0, 20, 10)
        | line("-34,104 -20,92 -20,164", 10)
        | limb("4,98 24,92 32,108 16,126", 10)
        | limb("16,126 36,142 24,164 2,158", 10)
    )
