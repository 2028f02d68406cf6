"""The care home above the shrunken reservoir, with somebody kneeling at every window."""

import random

from woodcuts.fields import contours, down, noise
from woodcuts.parts import buildings, ground, seepage
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, union


def _window(plate: Plate, x: float, y: float, seed: int) -> None:
    rng = random.Random(seed)
    glass = rect(x - 26, y - 74, x + 26, y)
    plate.white(glass.grown(6), edge=0)
    plate.black(glass.grown(4))
    plate.white(glass)
    p = plate.clipped(glass).at(x - 3, y, rng.uniform(0.86, 1), rng.uniform(-8, 3))
    bow, girth = rng.uniform(-5, 1), rng.uniform(8, 12)
    body = blob(
        [(-7, 1), (-7, -20), (-7, -40), (-1, -50), (girth - 2, -43), (girth, -24), (girth - 1, -9), (9, 1)]
    )
    head = oval(bow - 2, -57, 6.5, 7.5) | poly([(bow - 7, -60), (bow - 11, -54), (bow - 5, -52)])
    arm = limb("-1,-42 -9,-30 -18,-42", 7, 5, 3) if seed % 3 else limb("-2,-42 -9,-29 -13,-17", 7, 5, 3)
    p.black(body | head | arm | limb("0,-4 22,-4", 10, 6) | limb("22,-6 26,0", 5))
    if seed % 2:
        p.black(oval(bow + 5, -62, 4))
    plate.white(rect(x - 33, y + 4, x + 33, y + 8))


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.1), (160, 0.45), (400, 0.9)) + noise(300, 26, 2) * 0.22, -4, pitch=5)
    plate.black(ground.below("-40,410 40,396 130,414 640,400"))
    plate.white(rect(-40, 428, 640, 640))
    plate.black(seepage.cracks(rect(-60, 1440, 320, 2100), 30, 2.6).scaled(1, 0.3))
    plate.flat(
        blob("-40,500! 50,494 120,506 104,530 150,556 70,584 -40,590!"), 0.14 + noise(40, 5) * 0.2, 0, pitch=4
    )
    tower = plate.at(66, 486, 1.25, 2)
    tower.red(
        rect(-13, -56, 13, 0) | union(rect(x, -63, x + 6, -54) for x in (-13, -3, 7)), edge=1.5, halo=1.5
    )
    tower.black(buildings.arch(0, -32, 9, 18, True) | rect(8, -56, 13, 0) | oval(8, 1, 26, 3))
    plate.red(union(stroke([(48 + k, 504 + k * 6), (84 - k, 504 + k * 6)], 4) for k in range(6)))
    bank = blob("110,436! 640,420! 640,640! 240,640! 222,560 176,500")
    plate.flat(
        bank,
        down((490, 0.1), (540, 0.4), (600, 0.55)) + noise(200, 9) * 0.35,
        contours("100,420 220,500 400,540 640,520"),
        pitch=7,
        edge=3,
    )
    plate.black(blob("100,436! 640,400! 640,490! 440,512 260,496 170,476").ragged(5, 9))
    roof = poly("118,214 160,130 510,130 552,214")
    plate.black(
        union(
            rect(x, 84, x + 30, 150)
            | rect(x - 4, 88, x + 34, 95)
            | rect(x + 3, 70, x + 12, 90)
            | rect(x + 18, 70, x + 27, 90)
            for x in (268, 372)
        ),
        halo=1.5,
    )
    buildings.tiles(plate, roof, 0.15, 10)
    buildings.masonry(plate, rect(130, 214, 540, 446), 0.08, 10)
    for k, x in enumerate((208, 462)):
        plate.black(
            poly([(x - 80, 222), (x - 80, 190), (x, 72), (x + 80, 190), (x + 80, 222)])
            | stroke([(x, 100), (x, 40)], 6),
            halo=1.5,
        )
        plate.white(line([(x - 80, 192), (x, 78), (x + 80, 192)], 5))
        _window(plate.at(x, 208, 0.82), 0, 0, 20 + k)
        plate.black(rect(x - 84, 228, x + 84, 452))
        for row, y in enumerate((322, 432)):
            plate.flat(
                poly([(x - 88, y - 80), (x - 66, y - 96), (x + 66, y - 96), (x + 88, y - 80)]),
                0.42,
                90,
                pitch=5,
            )
            for side in (-1, 1):
                _window(plate, x + side * 33, y, k * 4 + row * 2 + (side > 0) + row * 7)
                plate.flat(
                    poly(
                        [
                            (x + side * 70, y - 74),
                            (x + side * 82, y - 78),
                            (x + side * 82, y - 6),
                            (x + side * 70, y),
                        ]
                    ),
                    0.62,
                    90,
                    pitch=4,
                )
    _window(plate, 335, 316, 5)
    plate.white(line("302,372 335,344 368,372", 5) | line("309,372 309,446", 4) | line("361,372 361,446", 4))
    plate.black(rect(313, 372, 357, 446))
    plate.flat(buildings.arch(335, 400, 30, 26), 0.5, 90, pitch=5)
    plate.white(union(stroke([(306 - k * 7, 450 + k * 9), (364 + k * 3, 450 + k * 9)], 4) for k in range(5)))
