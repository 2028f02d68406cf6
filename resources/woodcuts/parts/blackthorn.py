"""Blackthorn, and the furniture of the hospital that it besieges."""

import random

from woodcuts.fields import down, noise
from woodcuts.geometry import Points, along, polar
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def stem(course: Points, width: float, seed: int = 0) -> Shape:
    """A shoot that tapers to a point, with long spines set nearly square to it."""
    rng = random.Random(seed)
    spines = [
        limb(
            [
                (x, y),
                polar(x, y, heading + (-1) ** i * rng.uniform(55, 85), width * rng.uniform(1.3, 2.2) + 4),
            ],
            2 + width * 0.36,
            0,
        )
        for i, (x, y, heading) in enumerate(along(course, 17 + width * 0.7)[:-1])
    ]
    return union([limb(course, width, width * 0.85, width * 0.55, 1), *spines])


def thorn(p: Plate, courses: str, width: float = 14, pale: bool = False, red: bool = False) -> None:
    """Shoots along courses that semicolons separate: black, or pale for a dark ground."""
    for seed, course in enumerate(courses.split(";")):
        wood = stem(course, width, seed)
        if pale or red:
            p.black(wood.grown(2.5 / p.scale))
            (p.red if red else p.white)(wood)
            p.black(stroke(course, width * 0.2))
        else:
            p.black(wood, halo=2)
            if width > 11:
                p.white(stroke(course, width * 0.14))


def thicket(p: Plate, area: Shape, spacing: float = 60, pale: bool = False, seed: int = 0) -> None:
    """A tangle of shoots that start within the area."""
    rng = random.Random(seed)
    for x, y in area.scatter(spacing, seed):
        path, heading = [(x, y)], rng.uniform(-190, 10)
        for _ in range(4):
            heading += rng.uniform(-40, 40)
            path.append(polar(*path[-1], heading, spacing * 0.7))
        wood = stem(path, rng.uniform(4, 8), rng.randrange(99))
        if pale:
            p.white(wood)
        else:
            p.black(wood, halo=1.2)


def sloe(p: Plate, x: float, y: float, size: float = 12) -> None:
    p.red(oval(x, y, size, size * 1.08), edge=2.2, halo=1)
    p.white(oval(x - size * 0.3, y - size * 0.35, size * 0.2))


def blossom(p: Plate, x: float, y: float, size: float = 16) -> None:
    petals = union(oval(0, -0.6, 0.34, 0.48).rotated(a) for a in range(0, 360, 72)).at(x, y, size, x + y)
    p.black(petals.grown(2 / p.scale))
    p.white(petals)
    p.red(oval(x, y, size * 0.24), edge=1)


def tiles(p: Plate, area: Shape, size: float = 50, tone: float = 0.9) -> None:
    p.flat(area, tone + noise(120) * 0.15, 60)
    steps = [i * size for i in range(int(640 / size) + 1)]
    p.clipped(area).black(union(rect(-20, s, 640, s + 2) | rect(s, -20, s + 2, 640) for s in steps))


def lamp(p: Plate) -> None:
    """A hurricane lamp, 150 tall, that hangs from its origin."""
    p.white(ring(0, 24, 26, width=8), edge=2)
    p.white(limb("-18,44 -42,60 -42,126", 9).paired(), edge=2)
    p.white(oval(0, 92, 30, 38), edge=3)
    p.red(blob("0,66! 12,100 0,116 -12,100"), edge=1.5)
    p.solid(poly("-14,36 14,36 24,60 -24,60") | blob("-26,122! 26,122! 44,150! -44,150!"), 0.4, halo=1.5)


def bed_end(p: Plate, pale: bool = True) -> None:
    """An iron bed end, 200 wide and 170 tall, that stands on its origin."""
    bars = limb("-100,0 -100,-120 -90,-160 -50,-170 0,-170", 11).paired() | rect(-100, -56, 100, -47)
    bars |= union(rect(x - 3, -168, x + 3, -50) for x in range(-66, 67, 33))
    if pale:
        p.black(bars.grown(2.5 / p.scale))
        p.white(bars)
    else:
        p.black(bars, halo=1.5)


def king(p: Plate) -> None:
    """The King's head and shoulders in black, with nothing to show of his face. The head is at the origin."""
    body = blob(
        "0,-70 46,-46 48,20 36,66 130,100 170,220 190,520! -190,520! -170,220 -130,100 -36,66 -48,20 -46,-46"
    )
    wood = [body.furry(20, 18)]
    for seed, course in enumerate(
        ("8,-50 16,-110 8,-170", "26,-50 56,-100 58,-160", "40,-36 92,-70 112,-130", "90,100 150,60 176,0")
    ):
        wood += [stem(course, 15, seed), stem(course, 15, seed + 5).mirrored()]
    p.black(union(wood), halo=2)
    p.white(stem("-50,-42 0,-32 54,-44", 5))
    ribs = (
        "6,90 50,120 110,116",
        "6,130 60,164 126,156",
        "6,174 60,210 130,204",
        "6,220 56,256 124,254",
        "34,-16 30,30 8,66",
    )
    p.white(union(stem(course, 5, seed) for seed, course in enumerate(ribs)).paired())


def doorway(plate: Plate) -> None:
    """A dark ward, and the King in its open doors against a red sky."""
    plate.black(plate.whole)
    opening = rect(130, 24, 470, 470)
    plate.red(opening)
    king(plate.clipped(opening).at(310, 150, 0.72))
    plate.black(rect(130, 226, 470, 470) & oval(300, 470, 260, 250))
    plate.white(line("126,470 126,20 474,20 474,470", 5))
    plate.flat(rect(-20, 470, 640, 640), down((470, 0.25), (600, 0.75)), 0, texture="gouge")


def gown(p: Plate, body: Shape, cloth: Shape, head: tuple[float, float], folds: str) -> None:
    """Somebody in a white hospital gown, seen from the side."""
    p.black((body | cloth).grown(7))
    p.solid(body | oval(*head, 29, 34), 1, 70, cross=False, halo=0, edge=3)
    p.solid(cloth, 0.85, 80, folds=22, cross=False, halo=0, edge=3)
    p.solid(blob("-30,20 -34,-16 -4,-38 26,-24! 0,-8 -8,22").moved(*head), 0.2, 40, halo=1.5)
    p.black(strokes(folds, 4))


def loaf(p: Plate) -> None:
    """A round loaf, 260 wide, that sits on its origin."""
    p.solid(blob("-130,-30 -90,-110 0,-140 90,-110 130,-30 90,0 -90,0"), 0.62, 20, bump=0.35, edge=4)
    p.red(strokes("-50,-120 -76,-84 -80,-40; 10,-132 -14,-90 -18,-34; 66,-116 46,-80 44,-34", 22), edge=3)
