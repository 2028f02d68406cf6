"""The Pells' house, which wears through like cloth: its clock, its furniture and the night behind it."""

import random

from woodcuts.fields import down, noise
from woodcuts.geometry import along, polar
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, ring, stroke, strokes, union

LEAF = blob("0,-24! 8,-10 18,-10! 12,4 18,12! 0,20 -18,12! -12,4 -18,-10! -8,-10")
_SPRIG = union(oval(*polar(0, 0, a, 5), 3) for a in range(-90, 270, 72)) | stroke("0,6 2,13 -2,20", 2)


def papered(p: Plate, wall: Shape, motif: Shape = _SPRIG, step: int = 56) -> None:
    p.white(wall)
    spots = [(x + y // step % 2 * step / 2, y) for y in range(20, 620, step) for x in range(0, 620, step)]
    p.black(union(motif.moved(x, y) for x, y in spots) & wall)


def brambles(p: Plate, courses: str) -> None:
    for course in courses.split(";"):
        stations = along(course, 30)
        leaves = union(
            blob("0,0! 9,-12 0,-30! -9,-12").at(x, y, 0.8, heading + 30 + i % 2 * 120)
            for i, (x, y, heading) in enumerate(stations)
        )
        thorns = union(poly("-4,0 4,0 3,-9").at(x, y, 1, heading) for x, y, heading in along(course, 17))
        stem = limb(course, 6, 5, 2) | thorns | leaves
        p.black(stem.grown(2.5))
        p.white(stem)


def wear_through(p: Plate, hole: Shape, seed: int = 0) -> None:
    """A threadbare hole, with the stars behind it."""
    rng = random.Random(seed)
    for angle in (0, 90):
        p.shade(hole.grown(15).ragged(9, 14, seed), 0.66, angle, pitch=7)
    p.black(hole)
    threads = []
    for x, y, normal in hole.rim(8, seed):
        heading = round((normal + 180 + rng.uniform(-30, 30)) / 90) * 90
        reach = rng.choice((8, 12, 18, 26, 44))
        tip = polar(x, y, heading + rng.uniform(-14, 14), reach)
        if 6 < x < 594 and 6 < y < 594:
            threads.append(limb([polar(x, y, heading, -4), polar(x, y, heading, reach / 2), tip], 3, 2, 0.6))
    stars = union(oval(x, y, rng.choice((1.3, 1.6, 2.6))) for x, y in hole.grown(-14).scatter(44, seed))
    p.white(union(threads) | stars)


def dial(p: Plate, minute: float = 9) -> None:
    """A clock face with a radius of 100, at some minutes past four."""
    p.black(oval(0, 0, 110))
    p.white(oval(0, 0, 100))
    p.shade(oval(0, 0, 100) - oval(-7, -7, 99), 0.5, 45, pitch=4)
    marks = union(limb([polar(0, 0, a, 72), polar(0, 0, a, 90)], 4, 9) for a in range(0, 360, 30))
    p.black(ring(0, 0, 64, width=3) | marks | limb([(0, 0), polar(0, 0, 30 + minute / 2, 58)], 8, 20, 0))
    p.red(limb([(0, 0), polar(0, 0, minute * 6 - 90, 92)], 9, 16, 1) | oval(0, 0, 11), edge=1.5)


def clock(p: Plate, minute: float = 9, weights: bool = True) -> None:
    """Centred on its dial: 300 wide, with its ridge at -290 and its weights down to 330."""
    for x, y in ((-50, 290), (45, 230)) if weights else ():
        p.black(line([(x, 120), (x, y)], 5), halo=1.5)
        p.solid(blob("0,-40 17,-14 0,46! -17,-14").moved(x, y), 0.5, 45, pitch=4)
    case = poly("-120,-160 0,-265 120,-160 120,125 -120,125")
    p.flat(case, 0.24, 90, pitch=7, edge=3, halo=3)
    p.black(line("-155,-135 0,-275 155,-135", 42) | line("-135,130 135,130", 22), halo=3)
    for course in ("-150,-138 0,-275", "150,-138 0,-275"):
        p.white(union(LEAF.at(x, y, 0.75, heading + 90) for x, y, heading in along(course, 34)))
    p.white(blob("-28,-126! -28,-175 0,-200 28,-175 28,-126!"), edge=2)
    p.black(blob("-20,-126! -20,-172 0,-191 20,-172 20,-126!"))
    dial(p.at(0, 0, 0.98), minute)


def door(p: Plate, box: tuple[float, float, float, float], red: bool = False) -> None:
    left, top, right, bottom = box
    wide, tall = right - left, bottom - top
    p.white(rect(*box).grown(9), edge=3)
    p.flat(rect(*box), 1, edge=3, red=red)
    for u in (0.14, 0.56):
        for v, w in ((0.07, 0.46), (0.6, 0.92)):
            panel = rect(left + wide * u, top + tall * v, left + wide * (u + 0.3), top + tall * w)
            p.black(panel - panel.grown(-2).moved(1.5, 1.5))
    p.black(oval(left + wide * 0.1, top + tall * 0.53, wide * 0.05))


def birthday_candle(p: Plate) -> None:
    """Stands on its origin, 100 high with its flame."""
    stick = rect(-6, -62, 6, 0)
    p.white(stick, edge=1.5, halo=1.5)
    p.black(union(line([(-6, y), (6, y - 9)], 3) for y in range(-50, 6, 13)) & stick)
    flame = blob("0,-64 -10,-77 1,-104! 10,-77")
    p.white(flame.grown(2.5))
    p.red(flame)


def cup(p: Plate) -> None:
    """A cup and saucer, standing on its origin, 120 wide."""
    p.white(oval(0, -2, 62, 13), edge=3, halo=2)
    p.black(ring(44, -36, 16, 15, 11))
    p.white(ring(44, -36, 16, 15, 4))
    p.solid(blob("-42,-60! 42,-60! 34,-22 18,-5! -18,-5! -34,-22"), 0.98, 90, halo=0, cross=False, edge=3)
    p.white(oval(0, -60, 42, 11), edge=3)
    p.black(oval(0, -58, 33, 6))


def tabletop(p: Plate, top: float) -> None:
    """Dark above, and a gingham cloth below."""
    p.black(p.whole)
    cloth = rect(-20, top, 620, 620)
    p.white(cloth)
    bars = union(
        poly([(x, top), (x + 22, top), (x * 2 - 256, 620), (x * 2 - 300, 620)]) for x in range(-8, 620, 44)
    )
    p.shade(bars & cloth, 0.6, 45, pitch=4.5)
    rows = union(rect(-20, top + i * i * 4 + i * 22, 620, top + i * i * 4 + i * 26 + 11) for i in range(12))
    p.shade(rows & cloth, 0.6, 135, pitch=4.5)


def eiderdown(p: Plate, shape: Shape, red: bool = False, step: int = 70) -> None:
    p.solid(shape, 0.98, 20, depth=30, cross=False, edge=3.5, red=red)
    seams = union(
        line([(x, -20), (x + way * 900, 620)], 2) for x in range(-900, 1500, step) for way in (-1, 1)
    )
    p.black(seams & shape)


def boards(p: Plate, floor: Shape, top: float) -> None:
    p.flat(floor, down((top, 0.45), (600, 0.85)) + noise(120, 9) * 0.15, 0, texture="gouge", edge=3)
    p.black(strokes("; ".join(f"{x},{top - 40} {x * 2 - 300},660" for x in range(-40, 700, 60)), 4) & floor)
