"""A bottle of lemonade and two glasses, by a clock that has gone on."""

from woodcuts.fields import down, noise, rays
from woodcuts.parts.pell_house import clock
from woodcuts.parts.pell_things import bottle
from woodcuts.plate import Plate
from woodcuts.shapes import oval, poly, rect, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.7), (300, 1)), rays(620, -40, 600), pitch=9)
    clock(plate.at(470, 190, 0.5), 11)
    plate.flat(rect(-20, 480, 620, 620), 0.22 + noise(200, 8) * 0.1, 0, texture="gouge", edge=4)
    bottle(plate.at(170, 530, 1.25), False)
    for x in (330, 450):
        p = plate.at(x, 550)
        p.white(poly("-46,-150 46,-150 36,0 -36,0"), edge=5, halo=2)
        p.flat(poly("-37,-100 37,-100 30,-12 -30,-12"), 0.75, 0, edge=1.5)
        p.white(union(oval(u, v, 5) for u, v in rect(-24, -90, 24, -20).scatter(24, x)), edge=1.5)
