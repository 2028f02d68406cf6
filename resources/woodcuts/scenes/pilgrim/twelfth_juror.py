"""Eleven jurors sleep round an empty seat."""

from itertools import pairwise

from woodcuts.fields import down, noise, rays, spot
from woodcuts.geometry import polar
from woodcuts.parts import beasts, buildings, faces
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union

# Where each head is, its size and tilt, its face, and where the beard ends.
_Juror = tuple[int, int, int, int, Face, int]
_BACK: tuple[_Juror, ...] = (
    (76, 150, 104, 16, Face("man", "asleep", 0.9, 0.8, "bald", 0.6, True, "coif"), 400),
    (630, 134, 104, -20, Face("man", "dead", 0.9, 0.2, "tonsure", 0.6, True), 380),
    (208, 132, 106, -14, Face("man", "dead", 1, 1, "bald", 0.6, True, nose=1.4), 390),
    (496, 140, 104, 18, Face("man", "asleep", 0.8, 0, "short", 0.6, False, "wide", 0.6), 400),
    (350, 130, 104, 8, Face("skull", hair="bald", fair=True), 340),
)
_MIDDLE: tuple[_Juror, ...] = (
    (110, 486, 150, 20, Face("man", "dead", 1, 0.9, "tonsure", 0.6, True, nose=1.3), 820),
    (594, 480, 146, -17, Face("man", "asleep", 0.9, -0.6, "bald", 0.6, True, "coif"), 810),
)
_FRONT: tuple[_Juror, ...] = (
    (84, 880, 140, 10, Face("man", "asleep", 0.9, 0.4, "short", 0.6, False, "kettle"), 1200),
    (624, 872, 140, -8, Face("man", "dead", 0.8, 1, "long", 0.6, True), 1210),
    (256, 904, 146, -24, Face("man", "asleep", 1, 1, "bald", 0.6, True, "hood", 0.5, nose=1.5), 1230),
    (456, 900, 146, 22, Face("man", "dead", 0.9, -0.7, "tonsure", 0.6, True), 1190),
)


def _tier(plate: Plate, jurors: tuple[_Juror, ...], rail: int) -> None:
    for x, y, size, *_ in jurors:
        gown = blob("0,20 60,50 84,110 86,170! -86,170! -84,110 -60,50").at(x, y, size / 100)
        plate.solid(gown, 0.08, 80, folds=24, halo=1.5, contrast=0.7, seed=x)
    front = poly([(-40, rail + 8), (740, rail - 8), (740, 1240), (-40, 1240)])
    plate.flat(
        front,
        down((rail, 0.1), (rail + 40, 0.34), (rail + 130, 0.05)) + noise(9, 120) * 0.08,
        90,
        texture="gouge",
    )
    plate.black(union(buildings.arch(x, rail + 170, 52, 130, True) for x in range(0, 740, 70)), halo=1.5)
    plate.solid(line([(-40, rail + 8), (740, rail - 8)], 28), 0.55, -1, texture="gouge", halo=0)
    for x, y, size, tilt, face, end in jurors:
        cx, cy = polar(x, y, 90 + tilt, size * 0.42)
        half, sway = size * 0.25, tilt * 0.9
        edges = (
            f"{cx + side * half},{cy - 12} {cx + side * half * 1.5 - sway},{rail - 14}"
            f" {cx + side * half * 1.2},{(rail + end) / 2} {cx + side * 8 + sway},{end}"
            for side in (-1, 1)
        )
        faces.head(
            plate,
            x,
            y,
            size,
            face,
            "quarter" if abs(tilt) > 12 else "front",
            turn=tilt,
            flip=tilt < 0,
            neck=False,
        )
        first, last = edges
        faces.tresses(
            plate.clipped(plate.whole - oval(x, y, size * 0.52)), first, last, face.fair, 3 + x % 5, 8 + x % 4
        )
        if face.mood == "dead" and size > 110:
            snore = plate.at(x, y, size / 100, tilt, tilt < 0)
            snore.black(oval(11 * (abs(tilt) > 12), 37, 8, 9))
            snore.white(rect(-3, 29, 1, 34).moved(11 * (abs(tilt) > 12), 0))


def _web(plate: Plate, x: float, y: float, radius: float, start: int) -> None:
    angles = range(start, start + 91, 18)
    threads = [line([(x, y), polar(x, y, a, radius)], 1.5) for a in angles]
    for share in (0.3, 0.5, 0.7, 0.9):
        reach = radius * share
        threads += [
            stroke([polar(x, y, a, reach), polar(x, y, a + 9, reach * 0.9), polar(x, y, b, reach)], 2)
            for a, b in pairwise(angles)
        ]
    plate.white(union(threads))


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.1 + spot(350, -40, 300, 110) * 0.4, rays(350, -200, 300))
    _tier(plate, _BACK, 256)
    _tier(plate, _MIDDLE, 690)
    back = blob("236,640! 238,440 290,392 352,350! 414,392 466,440 468,640!")
    plate.solid(back, 0.85, 90, depth=10, halo=0, edge=4, texture="gouge")
    panel = buildings.arch(352, 640, 170, 250, True)
    plate.flat(panel, 0.12 + spot(380, 560, 90, 130) * 0.2, 90, texture="gouge", edge=4)
    for x in (232, 472):
        plate.solid(limb([(x, 430), (x, 700)], 22) | oval(x, 412, 18, 22), 0.8, 90, pitch=4, halo=0)
    _web(plate, 268, 470, 90, -20)
    plate.flat(poly("232,620 472,620 504,700 504,732 200,732 200,700"), 0.7, 0, texture="gouge", edge=3)
    cushion = blob("250,580! 352,570 456,578! 468,630 494,680! 470,706 352,722 234,708 210,684! 238,632")
    plate.solid(cushion, 0.95, 5, relief=[(oval(352, 630, 60, 28), -0.9)], red=True, edge=4, halo=0)
    plate.black(
        oval(352, 632, 8, 5)
        | strokes(
            "344,630 310,612 276,600; 360,630 396,610 432,598; 344,636 300,654"
            " 256,664; 360,636 404,652 450,662; 214,684 352,694 490,680",
            4,
        )
    )
    for x in (212, 492):
        plate.flat(
            oval(x, 696, 9) | poly([(x - 6, 700), (x + 6, 700), (x + 15, 750), (x - 15, 750)]),
            0.7,
            90,
            pitch=5,
            red=True,
            edge=2,
        )
    _tier(plate, _FRONT, 1050)
    _web(plate, 8, 8, 110, 0)
    _web(plate, 692, 270, 130, 90)
    beasts.rat(plate, 476, 842, 46, tone=0.7, flip=True)
