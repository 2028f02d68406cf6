"""The tower winds up into the cloud, and a hod comes down."""

import math
import random

from woodcuts.fields import across, noise, rings
from woodcuts.geometry import Point, along, polar
from woodcuts.parts import figures
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, limb, line, oval, poly, rect, strokes, union

TURNS = 12


def _place(turn: int, angle: float, rise: float, jut: float = 1) -> Point:
    """A point on the wall: -90 to 90 degrees across its face, and 0 to 1 up the storey."""
    level = turn + angle / 210
    shrink = 0.83**level
    height = 1 - 0.83 ** (level + rise)
    x = 330 + height * 90 + 420 * shrink * jut * math.sin(math.radians(angle))
    return x, 1330 - height * 1380 - 130 * shrink * jut * math.cos(math.radians(angle))


def _band(turn: int, low: float, high: float, juts: tuple[float, float] = (1, 1)) -> Shape:
    sweep = range(-90, 91, 5)
    return poly(
        [_place(turn, a, low, juts[0]) for a in sweep] + [_place(turn, -a, high, juts[1]) for a in sweep]
    )


def _arch(turn: int, angle: float, half: float, low: float, high: float) -> Shape:
    head = [
        _place(
            turn, angle - half * math.cos(t * math.pi / 8), high + half * 0.034 * math.sin(t * math.pi / 8)
        )
        for t in range(9)
    ]
    return poly([_place(turn, angle - half, low), *head, _place(turn, angle + half, low)])


def _storey(plate: Plate, turn: int) -> None:
    rng = random.Random(turn)
    left, right = _place(turn, -90, 0.5)[0], _place(turn, 90, 0.5)[0]
    light = across(
        (left, 0.8), (left * 0.8 + right * 0.2, 1.05), (left * 0.45 + right * 0.55, 0.85), (right, 0.25)
    )
    wall = _band(turn, -0.3, 0.9)
    plate.flat(wall, light + noise(30, 14, turn) * 0.1, 80, pitch=4.5, edge=2)
    shrink = 0.83**turn
    if turn < 5:
        for course in range(9):
            low = course / 10
            joints = union(
                line([_place(turn, a, low), _place(turn, a, low + 0.1)], 1.2)
                for a in range(-88 + course % 2 * 3, 88, 6)
                if rng.random() < 0.6
            )
            plate.black(_band(turn, low, low + 0.005) | joints)
    for angle in range(-80 + turn % 2 * 6, 85, 19):
        plate.white(_arch(turn, angle, 7.6, 0.06, 0.44), edge=1.5)
        opening = _arch(turn, angle, 5.6, 0.06, 0.44)
        plate.flat(opening, 0.5, 0, pitch=4, edge=1.5)
        plate.black(opening & opening.moved(-angle * 0.16 * shrink, 15 * shrink))
        if turn < 4 and rng.random() < 0.45 and abs(angle) < 55:
            figures.silhouette(
                plate,
                *_place(turn, angle, 0.08),
                74 * shrink,
                rng.choice(("stoop", "raise", "reach")),
                tone=1,
                flip=rng.random() < 0.5,
            )
    plate.black(_band(turn, 0.74, 0.86, (1, 1.07)))
    plate.white(
        union(
            line([_place(turn, a, 0.74), _place(turn, a, 0.85, 1.06)], 7 * shrink) for a in range(-87, 88, 6)
        )
    )
    plate.flat(_band(turn, 0.86, 0.96, (1.07, 1.07)), light + 0.15, 0, pitch=4, edge=2)


def _brick(p: Plate) -> None:
    p.black(poly("-30,-8 -14,-22 34,-22 34,0 20,16 -30,16").grown(2), halo=2)
    p.white(poly("-29,-8 -14,-21 32,-21 19,-8"))
    p.flat(rect(-29, -6, 19, 15), 0.7, 0, pitch=4, texture="stipple")


def _hod(p: Plate) -> None:
    pole = limb("0,40 0,330", 18, 15) | line("0,120 -50,40", 10) | line("0,120 50,30", 10)
    far, end, near = (
        poly("-60,-96 120,-110 90,30 -70,50"),
        poly("-60,-96 -70,50 -136,-40"),
        poly("-136,-40 56,-52 90,30 -70,50"),
    )
    p.black((pole | far | end | near).grown(5), halo=4)
    p.solid(pole, 0.9, 90, pitch=4, red=True, halo=0, edge=1)
    p.flat(far | end, 0.5, -5, pitch=5, red=True, edge=1.5)
    p.black(line("-60,-96 -64,-30", 4))
    for x, y, turn in ((-40, -62, -10), (24, -70, 6), (84, -84, -24)):
        _brick(p.at(x, y, 1, turn))
    p.flat(near, 0.9 + noise(90, 6) * 0.25, -5, pitch=4, red=True, edge=2.6)
    p.black(
        line("-104,4 72,-10", 3)
        | union(oval(x, y, 3) for x, y in ((-104, -22), (-72, 26), (50, -34), (68, 12)))
    )


def _vortex(plate: Plate) -> None:
    """Rings of cloud, which close round the top of the tower."""
    rng = random.Random(7)
    for course, size in (
        ("-30,250 120,190 300,150 500,160 730,290", 40),
        ("-30,150 140,100 400,110 600,110 730,170", 48),
        ("-30,40 200,10 500,0 730,50", 56),
    ):
        for x, y, _ in sorted(along(course, size * 1.1), key=lambda _: rng.random()):
            radius = size * rng.uniform(0.7, 1.25)
            y += rng.uniform(-14, 14)
            puff = oval(x, y, radius) | union(
                oval(*polar(x, y, a + x, radius * 0.8), radius * rng.uniform(0.3, 0.5))
                for a in range(0, 360, 50)
            )
            swell = rings(x, y - radius * 0.6)
            tone = swell.through((radius * 0.6, 0.5), (radius * 1.45, 0.98))
            plate.flat(puff, tone, rings(x, y - radius * 1.7), pitch=4.5)
            plate.black(puff.moved(0, 3) - puff)


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole,
        rings(400, 100).through((0, 0.3), (240, 0.3), (520, 0.05)) + noise(140, 40) * 0.12,
        rings(400, 100, 0.6),
    )
    for turn in reversed(range(-2, TURNS)):
        _storey(plate, turn)
    for x, y, flip in ((528, 420, False), (590, 660, False)):
        p = plate.at(x, y, 0.8, 0, flip)
        p.black(
            line("-20,40 90,-50", 7)
            | line("-20,-30 96,-50", 5)
            | line("90,-50 90,40", 2)
            | rect(78, 40, 102, 58),
            halo=1.5,
        )
    _vortex(plate)
    plate.white(strokes("130,260 140,340 160,430; 170,290 176,360 194,450; 40,340 50,420 74,510", 4))
    _hod(plate.at(190, 640, 1, 160))
    for x, y, scale, turn in ((140, 810, 1.1, 40), (240, 850, 1.25, -30), (170, 950, 1.6, 70)):
        _brick(plate.at(x, y, scale, turn))
