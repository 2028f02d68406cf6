"""A brush scrubs at a stain on the boards, and the stain has a face."""

import random

from woodcuts.fields import contours, noise, rings
from woodcuts.geometry import polar
from woodcuts.parts import buildings, hands
from woodcuts.plate import Plate
from woodcuts.shapes import blob, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.95, 104, 14)
    stain = blob("150,300 250,270 380,330 440,420 400,500 300,530 220,570 130,520 80,420").ragged(10, 16)
    plate.flat(
        stain | strokes("330,470 430,470 540,420; 340,500 450,500 550,460; 60,380 70,310 130,250", 16),
        0.82 + noise(120, 12) * 0.3,
        rings(300, 200),
        red=True,
    )
    plate.black(
        oval(178, 420, 24, 15, -30)
        | oval(262, 428, 24, 15, 36)
        | blob("216,462 238,484 230,532 206,540 194,492")
    )
    p = plate.at(320, 236, 1, -14)
    rng = random.Random(3)
    p.black(poly("-176,10 180,10 206,122 -196,126"), halo=2)
    for reach, step in ((104, 0), (122, 13)):
        for x in range(-170 + step, 176, 26):
            tuft = union(
                stroke(
                    [
                        (x + k, 10),
                        (x * 1.04 + k * 1.4, 70),
                        (x * 1.12 + k * 2.4 + 12, reach + rng.uniform(-6, 12)),
                    ],
                    4.6,
                )
                for k in (-6, 0, 6)
            )
            p.white(tuft)
    p.tint(rect(-220, 84, 230, 138).ragged(10, 12) & poly("-176,10 180,10 206,122 -196,126"))
    top = blob("-196,-24 -160,-66 0,-72 160,-66 198,-28 160,6 0,10 -160,10")
    p.flat(top.moved(0, 34) | top.moved(0, 17), 0.3, 0, edge=4, halo=3)
    p.flat(top, 0.74 + noise(150, 12) * 0.3, contours("-200,0 -100,-10 0,8 90,-12 200,0"), edge=4, pitch=8)
    hands.hand(p, 70, -170, 250, "grip", 112, arm=0.7, flip=True, sleeve=0.15)
    for x, y, r in (
        (112, 372, 22),
        (86, 346, 14),
        (140, 392, 12),
        (500, 330, 24),
        (470, 360, 16),
        (530, 300, 13),
        (436, 366, 11),
        (524, 372, 9),
        (70, 270, 10),
        (344, 396, 13),
        (368, 384, 9),
    ):
        plate.white(oval(x, y, r), edge=3)
        plate.black(stroke([polar(x, y, a, r * 0.6) for a in (0, 45, 90)], 3))
