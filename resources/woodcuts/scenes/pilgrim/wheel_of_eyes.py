"""A wheel of the Throne, rimmed with eyes, turns a mill."""

import random

from woodcuts.fields import contours, down, noise, rays, rings, spot
from woodcuts.geometry import points, polar
from woodcuts.parts import (
    birds,
    buildings,
    trees,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union

X, Y = 338, 590
SQUASH = 0.76


def _on_wheel(angle: float, radius: float) -> tuple[float, float]:
    x, y = polar(0, 0, angle, radius)
    return X + x * SQUASH, Y + y


def _eye(plate: Plate, wide: float, look: float, red: bool = False) -> None:
    """An eye 100 across, centred on the origin."""
    opening = blob(f"-52,4! -26,{-23 * wide} 6,{-29 * wide} 34,{-18 * wide} 52,3! 28,20 -2,25 -30,18")
    plate.black(oval(0, -4, 60, 43), halo=2 * red)
    plate.white(
        strokes(
            "-54,-6 -26,-33 8,-38 52,-12; -40,22 0,33 42,21;"
            f" -30,{-26 * wide - 4} 6,{-29 * wide - 5} 38,{-18 * wide - 4}",
            2.2 if red else 3.4,
        )
    )
    plate.white(opening)
    ball = plate.clipped(opening.grown(-1.5))
    if red:
        ball.red(opening)
        ball.black(
            strokes(
                "-48,3 -38,-2 -30,2 -22,-3; -42,10 -32,9 -24,14; 48,3 38,6 32,0 24,2; 38,-10 32,-8 24,-14",
                1.4,
            )
        )
    ball.flat(oval(look, -1, 20), 0.56 if red else 0.36, rays(look, -1, 13), pitch=3.4, edge=3, red=red)
    ball.black(oval(look, -1, 10))
    ball.white(oval(look - 7, -7, 3.6))
    ball.shade(opening - opening.moved(0, 7), 0.45, 80, pitch=3.5)


def _mill(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.6), (260, 0.95)) + noise(200, 20) * 0.15, 0)
    wall = poly("-40,60 330,40 330,1000 -40,1000")
    buildings.masonry(plate, wall, 1, 38, seed=2)
    plate.shade(
        wall, down((110, 0.3), (190, 0.95), (760, 0.95), (960, 0.4)) + noise(20, 160) * 0.12, 90, pitch=5
    )
    buildings.thatch(plate, poly("-40,-40 250,-40 372,84 -40,124"), 0.3)
    plate.flat(rect(330, 760, 740, 1000), down((760, 0.8), (960, 0.3)) + noise(90, 8) * 0.2, 0, pitch=5)
    trees.treeline(plate.clipped(rect(330, 600, 740, 800)), 764, 50)
    plate.black(line("690,110 694,960", 22) | line("690,250 600,140", 13))
    buildings.planks(plate, poly("500,104 740,50 740,116 514,160"), 0.25, 24, -13)
    for i in range(6):
        fall = [(516 - i * 2, 150 - i * 8), (488 - i * 9, 164 - i * 5), (478 - i * 11, 230)]
        plate.white(limb(fall, 9, 11, 8), edge=1.8)


def _wheel(plate: Plate) -> None:
    outer = oval(X, Y, 400 * SQUASH, 400)
    plate.flat(
        (outer.moved(46, 0) | outer) - oval(X + 46, Y, 280 * SQUASH, 280), 0.24, 0, pitch=5, halo=3, edge=2
    )
    for angle in range(0, 360, 12):
        (x, y), (u, v) = _on_wheel(angle, 390), _on_wheel(angle, 436)
        plate.flat(
            poly([(x, y), (u, v), (u + 50, v), (x + 50, y + 8)]),
            0.12,
            0,
            texture="gouge",
            pitch=4,
            edge=2.2,
            halo=2.5,
        )
    for angle in range(12, 372, 45):
        plate.solid(
            limb([(X, Y), _on_wheel(angle, 300)], 22, 36, 20, 30), 0.1, angle, texture="gouge", pitch=4.5
        )
    rim = outer - oval(X, Y, 272 * SQUASH, 272)
    plate.solid(rim, 0.08, rings(X, Y, 1 / SQUASH), depth=20, texture="gouge", pitch=4.6, edge=4, halo=3)
    plate.white(ring(X, Y, 391 * SQUASH, 391, width=4) | ring(X, Y, 280 * SQUASH, 280, width=3))
    for angle in range(-63, 250, 22):
        plate.white(line([_on_wheel(angle, 280), _on_wheel(angle, 390)], 1.6))
        plate.white(oval(*_on_wheel(angle, 372), 5), edge=1.6)
    rng = random.Random(4)
    for angle in range(-52, 240, 22):
        x, y = _on_wheel(angle, 336)
        lean = (angle + 180) % 180 - 90
        size = rng.uniform(0.8, 0.9) + abs(lean) / 1200
        _eye(plate.at(x, y, size, lean * 0.42), rng.choice((0.55, 1, 1.1, 1.15)), (X - x) / 22)
        if rng.random() < 0.5:
            plate.white(blob("0,0! 6,22 0,30 -6,22").moved(x - 14, y + 24), edge=2)
    _eye(plate.at(326, 262, 2.15, -4), 1.15, 0, red=True)
    plate.white(blob("0,0! 12,50 0,66 -12,50").moved(270, 306), edge=2.5)


def _hub(plate: Plate) -> None:
    for turn, flip in ((52, False), (-52, True), (-8, False), (8, True)):
        p = plate.at(X, Y, 1.3, turn, flip)
        birds.wing(p, "16,0 36,-34 70,-62", "44,22 100,-14 124,-88", 9, 0.1, 13)
    plate.solid(oval(X, Y, 44, 54), 0.85, rings(X, Y), contrast=1.4, edge=3)
    plate.black(oval(X - 4, Y, 20, 25))
    plate.solid(line("322,548 346,640", 13) | oval(320, 544, 13, 8), 0.95, pitch=4)


def _race(plate: Plate) -> None:
    crest = "0,960 120,950 260,986 420,976 560,940 700,960"
    tone = down((950, 0.6), (1060, 0.2)) + noise(120, 11) * 0.3 - spot(340, 1160, 240, 70) * 0.15
    plate.flat(
        poly("-40,960 120,950 260,986 420,976 560,940 740,960 740,1240 -40,1240"),
        tone,
        contours(crest) + noise(110, 90) * 14,
        pitch=8,
    )
    rng = random.Random(2)
    foam = limb("20,975 140,965 280,996 440,988 570,952 700,960", 40, 56, 30, 50, 90)
    for x, y in foam.scatter(17):
        r = rng.uniform(9, 21)
        plate.white(oval(x, y, r), edge=1.8)
    plate.white(foam.grown(-12))
    plate.black(union(stroke("-12,4 -6,-7 6,-7 10,2 2,4", 3).moved(x, y) for x, y in foam.scatter(20, 1)))
    for row, y in enumerate((1076, 1140, 1214)):
        for x in range(760 - row % 2 * 90, -100, -190):
            swell = plate.at(x, y + x % 17, 1 + row * 0.12)
            swell.black(blob("110,30! 30,-20 -30,-56 -76,-40 -70,0 -90,40!"))
            swell.white(
                union(
                    stroke(
                        [
                            (120 - i * 14, 14 + i * 4),
                            (30 - i * 6, -22 + i * 9),
                            (-30, -56 + i * 9),
                            (-72 + i * 8, -40 + i * 5),
                            (-62 + i * 6, -12),
                        ],
                        8 - i * 1.2,
                    )
                    for i in range(5)
                )
            )
            swell.white(union(oval(a, b, 3.4) for a, b in points("-84,-36 -88,-18 -78,-4 -98,-28")))
    plate.white(
        union(
            oval(x, y, rng.uniform(2, 5))
            for x, y in (rect(0, 860, 90, 950) | rect(580, 840, 700, 930)).scatter(20)
        )
    )


def cut(plate: Plate) -> None:
    _mill(plate)
    _wheel(plate)
    _hub(plate)
    _race(plate)
