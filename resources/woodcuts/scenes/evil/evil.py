"""Something horned leans over the town, with a hand at each end of it."""

import random

from woodcuts.fields import down, noise, rays, rings
from woodcuts.geometry import along, points
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole,
        rings(300, 250).through((190, 1), (420, 0.2)) + noise(160, 40, 3) * 0.15,
        rings(300, 250) + noise(120, seed=3) * 12,
        pitch=10,
        red=True,
    )
    body = blob("-20,620! 10,430 90,320 200,270 400,260 510,310 590,420 620,620!")
    plate.solid(body.furry(30, 16), 0.03, rays(300, 100), texture="gouge", pitch=8, contrast=0.55, halo=0)
    p = plate.at(300, 262, 0.98, 6)
    for side in (-1, 1):
        course = "40,-70 90,-120 150,-118 188,-146 180,-204"
        horn = limb(course, 62, 50, 36, 22, 2).scaled(side, 1)
        p.black(horn)
        p.clipped(horn.grown(-3)).white(
            union(
                stroke("-3,-30 4,-12 3,8", 4).at(x, y, 1, a).scaled(side, 1) for x, y, a in along(course, 14)
            )
        )
        p.black(blob("70,-50! 130,-66 186,-34! 130,-14 76,-10!").scaled(side, 1), halo=2)
    half = blob("-2,-96! 46,-90 82,-56 92,-10 74,34 52,62 42,130 24,168 -2,176!")
    p.black(half.paired().furry(22, 12).grown(3))
    p.lit(-0.4, 0.7).solid(
        half.paired(),
        0.92,
        rays(0, 320),
        pitch=7,
        edge=3,
        halo=0,
        contrast=0.9,
        relief=[(limb("0,-30 0,110", 30, 40), 0.6)],
    )
    p.black(
        blob("16,6! 40,-26 84,-42! 80,-2 58,22 50,56! 38,24").paired()
        | blob("3,128! 6,92 20,74! 24,104 14,124").paired()
    )
    p.red(blob("32,2! 50,-17 74,-24! 66,2 50,8").paired())
    p.white(oval(53, -6, 9, 3.5, -20).paired())
    p.black(
        strokes("10,-6 26,-40 66,-60; 18,20 22,46 18,68; 46,70 34,110 32,136", 5).paired()
        | line("0,-96 -5,-76 5,-62 -3,-44 0,-26", 3.5)
    )
    p.black(blob("-36,138! 0,146 36,138! 24,176 0,186 -24,176"))
    p.white(
        union(
            poly(f"{x - 5},{143 - abs(x) * 0.2} {x + 5},{143 - abs(x) * 0.2} {x},{166 + abs(x) * 0.4}")
            for x in range(-30, 31, 12)
        )
    )
    _town(plate)
    for x, flip in ((104, False), (496, True)):
        q = plate.at(x, 424, 1, -6, flip)
        hand = blob("-70,-60 -20,-74 30,-50 40,-14 -10,0 -52,-4")
        knuckles = Shape()
        for digit in (
            "-40,-20 -58,30! -50,76! -34,124",
            "-14,-16 -8,38! 8,84! 16,134",
            "10,-22 38,22! 58,66! 62,114",
            "20,-40 74,-16! 104,20! 112,64",
        ):
            hand |= limb(digit, 28, 21, 17, 1)
            knuckles |= union(oval(x, y, 13 - i * 2) for i, (x, y) in enumerate(points(digit)[1:3]))
        q.black((hand | knuckles).grown(5))
        q.solid(hand | knuckles, down((-66, 0), (-10, 0.85)), 10, edge=2, halo=0, contrast=0.7)
        q.black(
            union(
                strokes("-8,-2 0,1 8,-2", 3).moved(x, y)
                for x, y in points("-58,30 -50,76 -8,38 8,84 38,22 58,66 74,-16 104,20")
            )
        )


def _town(plate: Plate) -> None:
    plate.lighten(rect(0, 440, 600, 600), down((450, 0), (520, 1)), 0, pitch=7)
    rng = random.Random(4)
    plate.black(poly("236,600 236,506 246,456 256,506 256,520 310,520 320,600"), halo=2)
    for base, width in ((548, 34), (584, 52)):
        for x in range(-10, 640, width):
            house = plate.at(x, base + rng.uniform(-12, 10), width / 60)
            roof = rng.choice(("-32,0 0,-34 32,0", "-32,0 -22,-26 30,-26 32,0"))
            house.black(rect(-30, -2, 30, 110) | poly(roof) | rect(12, -42, 22, -10), halo=1.5)
            house.white(union(rect(u, 6, u + 10, 21) for u in (-18, 6) if rng.random() < 0.6))
