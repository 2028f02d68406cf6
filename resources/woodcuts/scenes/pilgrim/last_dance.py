"""A ring of dancers seen from over the maypole, in the trench that they have worn."""

import math

import numpy as np

from woodcuts.fields import noise, rings
from woodcuts.geometry import Point, along, polar
from woodcuts.parts import bones, faces, figures, ground, trees
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, ring, stroke, union

_CENTRE = 350, 600
_DANCERS: tuple[tuple[figures.Garb, Face], ...] = (
    ("tunic", Face("man", "grin", 0.7, 0.8, hat="fool", hat_tone=0.2)),
    ("gown", Face("woman", "asleep", 0.5, 0.8, "long")),
    ("tunic", Face("man", "grin", 0.6, -0.6, "tonsure")),
    ("gown", Face("woman", "grin", 0.9, 1, hat="coif", hat_tone=0.2)),
    ("tunic", Face("man", "dead", 0.8, 1, beard=0.6, fair=True)),
    ("gown", Face("woman", "grin", 0.3, 0.5, "long")),
    ("tunic", Face("skull", "grin", hair="bald")),
    ("gown", Face("woman", "stare", 0.7, 0.7, hat="coif", hat_tone=0.2)),
    ("tunic", Face("man", "grin", 0.5, 0.9, hat="wide", hat_tone=0.2)),
    ("gown", Face("woman", "grief", 0.6, 0.8, hat="coif", hat_tone=0.2)),
    ("tunic", Face("man", "asleep", 0.8, 0.9, "bald")),
    ("gown", Face("woman", "grin", 0.6, -0.5, hat="coif", hat_tone=0.2)),
)
_LEGS = ("6,-52 22,-46 14,-24 -3,-50 0,-27 -6,-4", "4,-50 12,-29 10,-4 -4,-50 -8,-28 -24,-18")
_SIZE, _REACH = 245, 165
# Dancers and their joined hands alternate round this ring.
_RING = along(np.array([polar(0, 0, a - 90, 1) for a in range(0, 361, 10)]) * (244, 456) + _CENTRE, 94)


def _station(step: float, height: float) -> tuple[Point, float]:
    """A place on the ring at that height above the feet, and the way that is up there."""
    x, y, heading = _RING[round(step * 2) % 24]
    return polar(x, y, heading - 90, height - _REACH), heading - 90


def _dancer(plate: Plate, step: int) -> None:
    (x, y), up = _station(step, 0)
    arms = []
    for side in (1, -1):
        (hx, hy), _ = _station(step + side / 2, _REACH)
        bearing = math.degrees(math.atan2(hy - y, hx - x)) - up - 90
        wx, wy = polar(0, 0, bearing, math.hypot(hx - x, hy - y) * 100 / _SIZE)
        wx -= side * 4
        arms.append(f"{side * 8},-80 {(side * 8 + wx) / 2},{(wy - 80) / 2 + 5} {wx},{wy}")
    garb, face = _DANCERS[step]
    pose = f"{(step * 5) % 9 - 4},-92 0,-83 {arms[0]} {arms[1]} {_LEGS[step // 2 % 2]}"
    p = plate.at(x, y, 1, up + 90)
    anchors = figures.figure(p, 0, 0, _SIZE, pose, garb, face, tone=0.1, hands=("grip", "grip"), seed=step)
    faces.head(p, anchors.head[0], anchors.head[1] - 8, 62, face, turn=(step * 5 % 9 - 4) * 5, neck=False)


def cut(plate: Plate) -> None:
    x, y = _CENTRE
    plate.flat(plate.whole, 0.3 + noise(40) * 0.12, 20, texture="gouge")
    ground.grass(plate, plate.whole - oval(x, y, 430, 620), 30, 50, white=True)
    course = rings(x, y, 1.5)
    worn = course.through((100, 1), (200, 0.7), (280, 0.95), (520, 1), (556, 0.7), (590, 0.3))
    plate.flat(oval(x, y, 410, 596).ragged(8, 20), worn + noise(30) * 0.06, course, texture="gouge", edge=3)
    bones.bone(plate, "30,70 100,40")
    for sx, sy, turn in ((630, 60, 30), (60, 1140, -40), (640, 1150, 20)):
        shoe = plate.at(sx, sy, 1, turn)
        shoe.black(blob("-36,-26! -8,-26! -2,-10 24,-2 48,-8! 34,12 -38,12!"), halo=5)
        shoe.white(oval(-22, -22, 11, 3) | stroke("-34,6 0,7 34,5", 2.5))
    for step in range(12):
        _dancer(plate, step)
    for step in range(12):
        (hx, hy), up = _station(step + 0.5, _REACH)
        first = polar(x + (hx - x) * 0.35, y + (hy - y) * 0.35, up + 90, 10)
        second = polar(x + (hx - x) * 0.7, y + (hy - y) * 0.7, up + 90, 6)
        tail = [(hx, hy), polar(hx, hy, up - 25, 34), polar(hx, hy, up - 20, 64), polar(hx, hy, up - 42, 96)]
        plate.red(limb([(x, y), first, second, polar(hx, hy, up, -14)], 24, 28, 13, 26, 10), edge=2)
        plate.red(limb(tail, 10, 18, 9, 16, 1) - oval(hx, hy, 10), edge=2)
        plate.black(stroke([(x, y), first, second], 1.6))
    plate.black(oval(x, y, 54))
    trees.foliage(plate, ring(x, y, 42, width=18), 0.9, 11)
    plate.white(
        union(
            oval(*polar(*polar(x, y, a, 42), b, 7), 5) for a in range(10, 360, 60) for b in range(0, 360, 72)
        ),
        edge=1.2,
    )
    plate.solid(oval(x, y, 22), 0.85, rings(x, y), pitch=4, edge=3)
