"""A handkerchief with seven knots, three of them red."""

import math

from woodcuts.fields import noise
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, stroke, strokes, union


def _knot(view: Plate, red: bool, tail: bool = False) -> None:
    if tail:
        view.solid(blob("10,-8! 46,-28 84,-14! 62,6 44,22 10,10!"), 0.95, 0, red=red, halo=0)
        view.black(strokes("24,-2 46,-10 68,-12; 24,4 40,8 52,6", 3.5))
    view.black(oval(0, 0, 32, 33))
    view.solid(limb("-18,-16 -10,4 -16,20", 24), 0.85, 0, red=red, halo=0)
    view.solid(limb("18,-18 12,0 18,16", 24), 0.85, 0, red=red, halo=0)
    view.solid(limb("-10,-22 2,-4 8,22", 26, 30, 24), 0.95, 60, red=red, halo=0, edge=3)
    view.black(stroke("-8,-20 2,-2 5,18", 3))


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.14 + noise(260, 20, seed=11) * 0.16, -6, pitch=7)
    plate = plate.at(-36, -50, 1.12)
    plate.solid(limb("-30,110 150,140 440,135 630,95", 9), 0.9, 0)
    plate.solid(limb("420,330 440,400 424,456 386,496", 40, 28, 26, 24), 0.9, 40)
    cloth = blob(
        "158,148! 215,186 300,196 380,176 432,142! 424,210 440,270 428,340! 392,332 366,360 330,352"
        " 300,392 262,388 228,426 166,452! 174,390 146,330 164,270 146,210"
    )
    plate.black(cloth.grown(10))
    plate.flat(cloth, 1, edge=2)
    fabric = plate.clipped(cloth)
    fabric.black(
        union(
            oval(x, y, 9)
            for x, y in (
                (i * 46 + j % 2 * 23, j * 38 + 22 * math.sin(i * 0.5 - 1.7))
                for i in range(3, 11)
                for j in range(3, 13)
            )
        )
    )
    for fold in (
        "160,152 220,222 310,240 400,196",
        "160,156 205,262 290,300 380,262",
        "430,148 404,260 360,356",
        "158,160 190,300 172,440",
        "176,444 226,360 240,300",
        "300,310 292,350 298,392",
    ):
        fabric.shade(stroke(fold, 24).moved(5, 8), 0.5, 50, pitch=5)
        fabric.black(stroke(fold, 7))
    for x, y, turn in ((156, 142, -130), (434, 136, -55), (168, 448, 125), (428, 338, 80)):
        _knot(plate.at(x, y, 0.95, turn), red=False, tail=y != 338)
    _knot(plate.at(440, 398, 0.9, 90), red=True)
    _knot(plate.at(424, 456, 0.9, 120), red=True)
    _knot(plate.at(382, 498, 0.9, 150), red=True, tail=True)
