"""The oldest man's beard has filled his house. He peers out at the top, by the light of one candle."""

import math
import random

import numpy as np

from woodcuts.geometry import Array, curve, polar
from woodcuts.parts import beasts, bones, buildings, faces, fire, hands, interiors
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, union

LEFT = curve("306,290 270,380 170,470 90,600 50,760 -50,900 -110,1060 -100,1280", steps=16)
RIGHT = curve("380,290 420,380 500,480 540,610 660,720 750,880 800,1060 800,1280", steps=16)


def _course(share: float) -> Array:
    t = np.linspace(0, 1, len(LEFT))
    path: Array = LEFT + (RIGHT - LEFT) * share
    path[:, 0] += np.sin(t * 17 + share * 4) * 44 * t**0.7
    return path


def _lock(plate: Plate, path: Array, width: float, curl: int) -> None:
    if curl:
        x, y = path[-1]
        turns = [
            (x + curl * (width * 0.7 - r * math.cos(a)), y + r * math.sin(a))
            for a, r in zip(
                np.linspace(0.6, 7.4, 11), np.linspace(width * 0.72, width * 0.14, 11), strict=True
            )
        ]
        path = np.vstack([path, turns])
    lock = limb(path, width * 0.3, width * 0.9, width, width * 0.6, width * 0.3, 2)
    side = np.gradient(path, axis=0)[:, ::-1] * (1, -1)
    side /= np.hypot(*side.T)[:, None] + 1e-9
    side *= np.interp(np.linspace(0, 5, len(path)), range(6), (0.3, 0.9, 1, 0.6, 0.3, 0))[:, None] * width
    plate.black(stroke(path + side * 0.5, width * 0.3) | stroke(path - side * 0.5, 3.4))
    plate.white(lock)
    strands = (-0.2, 0, 0.15, 0.28, 0.4) if width > 34 else (-0.1, 0.2)
    plate.black(union(stroke((path + side * k)[round(abs(k - 0.3) * 6) :], 1.8 + k * 2.4) for k in strands))


def _tier(plate: Plate, start: int, count: int, width: float) -> None:
    rng = random.Random(start)
    for i in sorted(range(count), key=lambda _: rng.random()):
        first = max(0, start + rng.randint(-6, 6))
        path = _course(i / (count - 1))[first : first + rng.randint(28, 38) : 2]
        _lock(plate, path, width * rng.uniform(0.8, 1.2), rng.choice((0, 0, 1, -1)) if start else 0)


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    buildings.planks(plate, rect(-40, -40, 740, 900), 0.1, 60)
    fire.glow(plate, 560, 230, 150, ringed=True)
    for ends in ("-40,330 330,-40", "740,250 400,-40", "-40,50 740,36"):
        interiors.beam(plate, ends, 44, 0.36)
    buildings.window(plate, poly("20,400 130,384 130,540 20,570"), pane=22)
    plate.solid(blob("290,270 230,310 206,420 340,480 480,420 456,306 400,270"), 0.2, 80, folds=26)
    plate.white(poly(np.vstack([_course(0), _course(1)[::-1]])))
    _tier(plate, 84, 20, 62)
    _tier(plate, 64, 17, 56)
    chair = plate.at(560, 930, 1, 20)
    chair.solid(
        line("-50,60 -50,-130", 15)
        | line("50,60 50,-130", 15)
        | oval(50, -138, 13).paired()
        | union(limb([(-50, y), (0, y - 10), (50, y)], 17) for y in (-100, -56, -12)),
        0.14,
        90,
        halo=3,
    )
    _tier(plate, 42, 14, 48)
    _tier(plate, 22, 10, 42)
    _tier(plate, 0, 8, 30)
    # A caller who came too close.
    plate.black(blob("110,880! 150,810 240,796 310,870! 250,944 170,940"))
    bones.skull(plate, 214, 868, 124, turn=-20, gape=0.6)
    hands.hand(plate, 92, 716, 104, "open", -120, bony=True, sleeve=0.1, arm=0.7)
    _lock(plate, curve("150,740 124,810 134,890 116,970", steps=4), 46, 1)
    _lock(plate, curve("250,760 300,830 290,910 306,980", steps=4), 44, -1)
    sickle = plate.at(420, 1060, 1, 20)
    sickle.black(
        blob("0,0! -6,-30! -56,-70 -50,-140 20,-168 84,-136! 20,-146 -30,-124 -30,-76 12,-36!")
        | limb("4,-10 10,60", 20, 24),
        halo=3,
    )
    _lock(plate, curve("470,980 456,1050 410,1110 400,1170", steps=4), 48, 1)
    beasts.rat(plate.at(594, 648, 1, 42), 0, 0, 40, tone=0.7, flip=True)
    plate.black(oval(410, 690, 56, 34))
    for x, y in ((390, 676), (428, 678), (408, 686)):
        plate.white(oval(x, y, 13, 17, (x - 410) * 2), edge=2.4)
        plate.black(union(oval(u, v, 1.4) for u, v in oval(x, y, 9, 12).scatter(7)))
    for a in (*range(-20, 200, 9), *range(-10, 200, 23)):
        twig = stroke("-30,0 0,3 30,-2", 6).at(*polar(0, 0, a, 40 + a % 14), 1, a + 70 + a % 40)
        plate.white(twig.scaled(1, 0.8).moved(410, 684), edge=1.6)
    face = faces.Face(mood="grief", age=1, gaunt=1, hair="bald", nose=1.4, gaze=(1, 0))
    faces.head(plate, 342, 236, 164, face, "front", turn=6, neck=False)
    for side in (False, True):
        p = plate.at(338, 272, 1, 6, side)
        for course in ("40,-10 46,40 30,110 40,170", "10,30 16,70 4,130 14,190", "0,0 30,8 56,50 70,130"):
            _lock(p, curve(course, steps=4), 24, 0)
        _lock(p, curve("8,-56 32,-66 62,-56 80,-20", steps=4), 14, 0)
    plate.black(union(oval(x, y, 1 + x % 2, 1.3, x * 9) for x, y in oval(350, 176, 36, 12).scatter(15)))
    wisps = union(
        stroke([(-50, y), (-68 - y % 7, y + 6), (-76 - y % 13, y + 44), (-92 - y % 11, y + 84)], 2.6)
        for y in range(-52, -10, 5)
    )
    plate.white(wisps.paired().at(342, 236, 1, 6))
    plate.solid(limb("456,350 510,420! 550,400", 50, 44, 36), 0.2, 40, halo=2.5)
    candle = plate.at(566, 372, 1, 4)
    fire.candle(candle, 120)
    candle.tint(rect(-22, -124, 22, 0))
    candle.solid(oval(0, 4, 48, 12), 0.9, 0, pitch=4)
    hands.hand(plate, 540, 412, 62, "cup", -24)
