"""A terrace at night, with one small red light in every bedroom."""

from woodcuts.fields import down, rings
from woodcuts.parts.night_road import (
    beacon,
    lattice,
)
from woodcuts.plate import Plate
from woodcuts.shapes import oval, poly, rect


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.05), (330, 0.7)), rings(300, 60), pitch=8)
    plate.black(lattice(300, 330, 64, 22, 2.6), halo=1)
    beacon(plate, 300, 60, 15, 6)
    for y, s in ((330, 0.5), (420, 0.8), (600, 1.4)):
        for x in range(-3, 4):
            p = plate.at(300 + (x + 0.3 * s) * 150 * s, y, s)
            p.black(poly("-75,60 -75,-90 0,-140 30,-120 30,-146 46,-146 46,-110 75,-90 75,60"), halo=1.5)
            p.red(rect(-28, -88, 28, -36))
            p.black(oval(0, -64, 9, 11) | oval(0, -36, 20, 16))
