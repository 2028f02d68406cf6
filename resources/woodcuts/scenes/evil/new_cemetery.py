"""Old headstones in rows too tidy for them, and a boat on trestles far from any water."""

import random

from woodcuts.fields import contours, down, noise, rays, spot
from woodcuts.parts import buildings, ground, seepage
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, union


def _stone(p: Plate, kind: int, seed: int) -> None:
    outline = (
        buildings.arch(0, 0, 60, 100),
        buildings.arch(0, 0, 58, 108, pointed=True),
        rect(-31, -78, 31, 0) | oval(0, -80, 21),
        rect(-9, -116, 9, 0) | rect(-30, -92, 30, -74) | rect(-26, -20, 26, 0),
        poly("-30,0 -30,-80 0,-102 30,-80 30,0"),
    )[kind]
    p.black(outline.moved(9, -2) | outline, halo=0.8)
    p.flat(
        outline,
        down((-60, 1), (-30, 0.8), (0, 0.35)) + noise(14, 30, seed) * 0.2,
        90,
        pitch=4,
        edge=1.2 + p.scale * 0.6,
    )
    if kind != 3 and p.scale > 0.4:
        rng = random.Random(seed)
        for y in (-70, -61, -53, -45):
            half = rng.randint(9, 21)
            p.black(union(line([(x, y), (x + rng.uniform(2, 5), y)], 3) for x in range(-half, half, 6)))
        p.shade(outline, 0.9 - spot(rng.uniform(-30, 30), rng.uniform(-90, -20), 16) * 0.6, texture="stipple")


def _boat(p: Plate) -> None:
    for x in (-76, 76):
        p.black(line([(x - 26, 96), (x, 20), (x + 26, 96)], 14))
        p.white(
            line([(x - 26, 96), (x, 20), (x + 26, 96)], 7)
            | line([(x - 18, 70), (x + 18, 70)], 5)
            | rect(x - 34, 34, x + 34, 43)
        )
    inside = blob("-164,-58! -60,-60 60,-56 146,-46! 140,-26! 0,-14 -100,-28")
    p.black(inside, halo=3)
    p.white(
        inside - inside.grown(-3)
        | line("-62,-56 -44,-20", 9)
        | line("26,-54 44,-18", 10)
        | line("104,-48 116,-22", 10)
    )
    hull = blob("-166,-62! -100,-34 0,-22 142,-30! 132,22! 0,36 -104,32 -146,4")
    p.flat(
        hull,
        down((-10, 1), (40, 0.45)),
        contours("-170,-62 -100,-34 0,-22 150,-30"),
        red=True,
        edge=3.5,
        halo=2,
        pitch=4,
    )
    p.clipped(hull).black(
        union(
            limb([(-166, -58 + k * 19), (-100, -34 + k * 16), (0, -22 + k * 15), (146, -30 + k * 14)], 2.8)
            for k in (1, 2, 3)
        )
    )
    p.white(limb("-166,-62 -100,-34 0,-22 142,-30", 8), edge=2)


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.25), (160, 1)) + noise(260, 22, 5) * 0.16, 0, pitch=5)
    hill = ground.below("-40,226 120,186 300,172 480,186 640,226")
    plate.flat(
        hill,
        0.1 + rays(300, 70, 57).through(*((k * 7, k % 2 * 0.2) for k in range(12))),
        rays(300, 70, 380),
        texture="gouge",
        pitch=5,
    )
    rng = random.Random(3)
    for y, scale in ((178, 0.2), (202, 0.26), (238, 0.35), (292, 0.47), (376, 0.64), (490, 0.9), (622, 1.2)):
        for column in range(-12, 12):
            x = 300 + (column + 0.5) * 122 * scale
            if (
                -40 < x < 640
                and not (y in (376, 490) and abs(x - 300) < 130)
                and not (y == 622 and abs(x - 300) < 100)
            ):
                _stone(
                    plate.at(x, y + ((x - 300) / 340) ** 2 * 54 * (1 - scale * 0.8), scale),
                    rng.randrange(5),
                    column + y,
                )
        if y == 376:
            _boat(plate.at(306, 384, 1.1))
    plate.white(
        poly("286,486 322,486 318,526 290,526") | ring(304, 486, 18, 16, 2) | line("308,484 328,452", 4)
    )
    plate.black(oval(304, 488, 16, 5) | seepage.drips("292,490 316,490", 20, 8, 4))
