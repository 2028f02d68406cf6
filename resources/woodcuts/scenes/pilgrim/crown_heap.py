"""A rat has the top of a heap of abandoned crowns, and has found one that fits."""

import itertools
import math
import random

from woodcuts.fields import across, noise, spot
from woodcuts.geometry import along
from woodcuts.parts import trees
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, oval, poly, rect, ring, stroke, strokes, union

POINTS = (
    blob("-27,2! -9,-22 0,-66! 9,-22 27,2!") | oval(0, -68, 8),
    blob("-28,2! -6,-16! -20,-22 -27,-38 -8,-36! -11,-52 0,-72! 11,-52 8,-36! 27,-38 20,-22 6,-16! 28,2!"),
    poly("-26,2 -6,-10 -5,-30 -23,-24 -23,-50 -5,-43 -13,-64 13,-64 5,-43 23,-50 23,-24 5,-30 6,-10 26,2"),
)


def _half(start: int, squash: float, style: int) -> Shape:
    """The near or far wall of a crown whose radius is 100."""
    arc = [
        (100 * math.cos(math.radians(a)), 100 * squash * math.sin(math.radians(a)))
        for a in range(start, start + 181, 6)
    ]
    wall = poly(arc + [(x * 1.04, y - 36) for x, y in reversed(arc)])
    points = (
        POINTS[style].scaled(max(0.55, abs(y) / squash / 100), 1.15).at(x * 1.02, y - 30, 1, x * 0.2)
        for x, y in (arc[i] for i in (2, 9, 15, 21, 28))
    )
    return wall | union(points)


def _crown(p: Plate, squash: float, style: int, red: bool = False) -> None:
    far, near = _half(180, squash, style), _half(0, squash, style)
    p.black((far | near).grown(4) | oval(0, 0, 104, 104 * squash) | oval(6, 16, 106, 104 * squash))
    p.flat(
        far, across((-100, 0.2), (40, 0.3), (100, 0.2)) + (0.4 if red else 0), 90, pitch=4, edge=1, red=red
    )
    p.black(near.grown(3.5))
    p.flat(near, across((-110, 0.6), (-70, 1), (40, 0.95), (80, 0.58), (110, 0.85)), 90, pitch=4, red=red)
    hoop = ring(0, 0, 102, 100 * squash, width=2.2) & poly("-110,0 110,0 110,110 -110,110")
    p.black(hoop.moved(0, -6) | hoop.moved(0, -31))
    for i, a in enumerate(range(26, 160, 16)):
        q = p.at(100 * math.cos(math.radians(a)), 100 * squash * math.sin(math.radians(a)) - 18.5)
        if i % 2:
            q.white(oval(0, 0, 5), edge=1.3)
        else:
            q.black(poly("-10,0 0,-10 10,0 0,10") if style else oval(0, 0, 9, 8))
            q.white(oval(-2, -3, 2.4))


def _claws(p: Plate) -> None:
    toes = union(limb(f"0,0 20,{d * 0.7} 42,{d}", 12, 8, 6) for d in (-20, -6, 8, 21))
    p.white(toes | limb("-26,0 4,0", 17), edge=2, halo=0)
    p.black(union(limb(f"42,{d} 54,{d * 1.15 + 3}", 5, 0) for d in (-20, -6, 8, 21)))


def _rat(plate: Plate) -> None:
    tail = "490,610 590,620 650,540 630,430 590,360 610,300 660,290"
    plate.black(limb(tail, 44, 34, 26, 10))
    plate.solid(limb(tail, 34, 24, 16, 3), 0.75, 0, halo=0, edge=1)
    plate.black(
        union(
            stroke("0,-15 3,0 0,15", 3).at(x, y, 1 - i / 110, a) for i, (x, y, a) in enumerate(along(tail, 9))
        )
    )
    plate.solid(oval(232, 214, 28, 38, -20), 0.4, 40)
    body = blob(
        "54,330! 120,292 196,244 270,220 350,240 440,290 520,390 552,520 520,620 420,660 300,640 256,560"
        " 250,460 230,392!"
        " 170,376 112,368! 130,350! 74,350"
    )
    arms = limb("290,440 226,490 180,470", 60, 36, 22)
    tone = 0.1 + spot(470, 480, 90, 160) * 0.22 + spot(180, 360, 70, 26) * 0.4
    plate.solid(
        body | arms | (body & rect(250, 0, 700, 700)).furry(18, 7, 50),
        tone,
        52,
        pitch=4.5,
        texture="gouge",
        contrast=0.42,
        halo=2.5,
        relief=[(oval(440, 560, 90, 80), 0.7)],
    )
    plate.white(strokes("470,470 400,478 356,540 372,620; 350,410 340,470 290,516", 4))
    plate.solid(
        limb("330,440 290,510 232,530", 56, 38, 22).furry(8, 8, 90),
        0.16,
        120,
        texture="gouge",
        pitch=4.5,
        contrast=0.6,
        halo=0,
    )
    plate.black(limb("196,620 150,420", 13), halo=2)
    plate.solid(limb("226,730 146,410", 12), 0.95, 0, edge=2.6)
    plate.white(POINTS[1].at(148, 418, 0.55, -14) | oval(148, 420, 13), edge=2.4)
    _claws(plate.at(190, 474, 0.75, 190))
    _claws(plate.at(216, 534, 0.8, 176))
    _claws(plate.at(372, 650, 1.25, 150))
    _claws(plate.at(286, 636, 1.05, 156))
    plate.solid(
        blob("300,280 304,230 340,204 372,226 364,276 330,296").ragged(4, 20), 0.85, 60, pitch=4, edge=3
    )
    plate.black(blob("314,280 322,242 346,232 340,266"))
    plate.black(blob("182,304! 204,280 234,280! 220,304"), halo=2.5)
    plate.white(oval(206, 289, 4.5) | stroke("100,350 160,350 214,334", 4))
    plate.white(poly("82,346 100,348 102,388 90,382"), edge=2)
    plate.solid(oval(56, 332, 12, 10), 0.8, pitch=4)
    plate.black(
        strokes(
            "100,312 76,256 40,220; 90,318 52,276 14,266; 80,340 40,370 18,414; 90,344 60,400 56,456", 2.6
        ),
        halo=0.8,
    )
    _crown(plate.at(268, 216, 0.76, -8), 0.3, 0, red=True)


def cut(plate: Plate) -> None:
    floor = plate.at(350, 400, 1, -32)
    for i, j in itertools.product(range(-4, 4), range(-4, 3)):
        slab = rect(0, 0, 170, 170).moved(i * 170, j * 170)
        floor.flat(slab, 1 if (i + j) % 2 else 0.76 + noise(60, 14, 3) * 0.08, 0, pitch=6, edge=1)
    plate.black(trees.branch(-10, 150, -10, 80, 4, seed=2))
    plate.black(blob("-60,900 100,770 250,650 480,640 620,760 760,880 760,1260! -60,1260!"))
    rng = random.Random(5)
    for i, (x, y, scale, turn) in enumerate(
        (
            (596, 190, 0.55, 24),
            (70, 800, 0.7, -48),
            (640, 800, 0.72, 42),
            (540, 730, 0.7, 30),
            (180, 740, 0.7, -30),
            (30, 960, 0.8, -20),
            (680, 960, 0.8, 20),
            (370, 770, 1.3, -4),
            (170, 910, 0.9, -22),
            (540, 920, 0.9, 24),
            (350, 880, 0.8, 166),
            (270, 1010, 0.75, -40),
            (440, 1020, 0.75, 64),
            (640, 1110, 0.95, -28),
            (70, 1120, 0.95, 30),
            (470, 1170, 0.9, -14),
            (250, 1160, 1.05, 8),
            (640, 1260, 0.9, 14),
            (70, 1280, 0.9, -10),
        )
    ):
        _crown(plate.at(x, y, scale, turn), rng.uniform(0.2, 0.34), (i + i // 3) % 3)
    _rat(plate)
