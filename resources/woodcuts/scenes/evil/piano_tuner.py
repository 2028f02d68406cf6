"""A tuning fork rings on a piano, and fingers creep from under the lid."""

from woodcuts.fields import down
from woodcuts.geometry import points
from woodcuts.parts import (
    buildings,
    skies,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes


def cut(plate: Plate) -> None:
    skies.night(plate)
    keys = plate.at(300, 360, 1, -13)
    buildings.planks(keys, rect(-460, -460, 460, -90), 0.14, 130, 0, seed=5)
    keys.flat(rect(-460, 150, 460, 340), down((175, 0), (210, 0.4), (290, 0.05)), 0)
    for i in range(-7, 7):
        x, sunk = i * 58, 16 if i in (0, 2) else 0
        top = poly([(x, -40), (x + 54, -40), (x * 1.12 + 61, 130 + sunk), (x * 1.12, 130 + sunk)])
        keys.flat(top, down((-40, 0.4), (20 + sunk * 9, 0.95)), 0)
        keys.flat(rect(x * 1.12, 134 + sunk, x * 1.12 + 61, 160 + sunk / 2), 0.5, 90)
        keys.black(stroke([(x * 1.1 + 20, 90), (x * 1.1 + 24, 110), (x * 1.1 + 23, 135)], 2))
    for i in (-6, -5, -3, -2, -1, 1, 2, 4, 5, 6):
        x = i * 58 - 2
        keys.black(poly([(x - 16, -42), (x + 16, -42), (x * 1.07 + 19, 66), (x * 1.07 - 19, 66)]))
        keys.white(line([(x - 9, -34), (x * 1.06 - 10, 48), (x * 1.06 + 11, 48)], 3))
    keys.black(rect(-460, -130, 460, -40))
    for path in (
        "45,-140 14,-85 4,-40 24,22",
        "80,-140 72,-92 72,-40 84,20",
        "112,-140 128,-88 134,-40 140,30",
        "140,-140 176,-96 192,-58 196,-10",
    ):
        keys.black(limb(path, 42, 46, 40, 32))
        keys.solid(limb(path, 30, 38, 31, 23), 0.85, 0, red=True, halo=0)
        _, (x, y), (u, v), (nx, ny) = points(path)
        keys.black(
            strokes("-11,-3 0,-7 11,-3; -11,4 0,7 11,4", 3.5).at(x, y) | stroke("-9,0 0,3 9,0", 3).at(u, v)
        )
        keys.white(blob("-9,-8 0,-13 9,-8 7,8 0,22! -7,8").at(nx, ny), edge=2)
    keys.solid(rect(-460, -156, 460, -126), 0.6, 0, halo=0)
    fork = plate.at(205, 275, 1, -14)
    steel = (
        limb("-30,-175 -30,-60 -24,-18 0,-4 24,-18 30,-60 30,-175", 21)
        | limb("0,0 0,130", 22, 16)
        | oval(0, 138, 17)
    )
    fork.black(steel.grown(8))
    fork.solid(steel, 0.97, 90, halo=0, edge=1)
    fork.white(
        strokes("58,-175 66,-130 58,-85; 78,-190 90,-130 78,-70; 100,-170 108,-130 100,-90", 6).paired()
    )
