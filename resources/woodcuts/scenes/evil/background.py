"""A suitcase has stood so long that it has put down roots."""

import random

from woodcuts.fields import down, noise, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import ground
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.3), (130, 0.78), (220, 1)) + noise(220, 26, 5) * 0.22, 0, pitch=8)
    plate.black(
        poly("-10,380 -10,322 20,300 50,322 50,290 60,290 60,322 84,300 114,322 114,380")
        | poly("490,380 490,330 520,330 520,300 534,236 548,300 548,324 610,324 610,380")
    )
    plate.black(ground.below("0,372 300,366 600,358"))
    plate.lighten(
        rect(0, 372, 600, 600), down((372, 0.34), (470, 0.16), (600, 0.1)), -2, texture="gouge", pitch=8
    )
    roots = (
        ("170,380 140,440 70,470 20,540", 24),
        ("230,380 224,460 170,520 160,610", 32),
        ("300,380 316,450 290,520 310,620", 38),
        ("370,380 400,450 460,490 480,600", 30),
        ("430,370 480,416 550,430 610,490", 22),
    )
    rng = random.Random(3)
    mass = Shape()
    for course, width in roots:
        mass |= limb(course, width * 1.3, width * 0.7, width * 0.4, 3)
        for i, (x, y, a) in enumerate(along(course, 44)[1:-1]):
            bend = polar(x, y, a + 48 * (-1) ** i, 32)
            mass |= limb([(x, y), bend, polar(*bend, a + rng.uniform(-10, 50) * (-1) ** i, 44)], 10, 6, 1)
    plate.red(mass, halo=1.5)
    plate.black(union(stroke(course, 3).moved(4, 0) for course, _ in roots))
    p = plate.at(292, 284, 1, -5)
    p.solid(
        limb("-40,-124 -36,-166 20,-178 66,-166 70,-124", 17, 20, 26, 20, 17),
        0.2,
        90,
        edge=4,
        halo=4,
        contrast=1.4,
    )
    p.black(poly("-178,-104 -140,-134 200,-134 200,84 162,116 -178,116").grown(4), halo=3)
    p.flat(poly("-174,-104 -138,-130 196,-130 160,-104"), 0.9, 0, edge=2)
    p.flat(poly("162,-102 198,-130 198,84 162,114"), 0.22, 90, edge=2)
    p.white(line("180,-114 180,98", 3))
    face = rect(-176, -102, 160, 114)
    p.flat(
        face,
        spot(-70, -40, 190, 140) * 0.42 + 0.04 + noise(40, seed=3) * 0.08,
        20,
        texture="gouge",
        pitch=6,
        edge=3,
    )
    lid = p.clipped(face)
    for x, y in ((-176, -102), (160, -102), (-176, 114), (160, 114)):
        lid.solid(oval(x, y, 42), 0.9, 45, depth=8, edge=3.5, halo=0)
        lid.black(oval(x * 0.91, y * 0.86, 4))
    for x in (-104, 90):
        p.white(
            poly(f"{x - 14},116 {x - 14},-104 {x + 18},-132 {x + 46},-132 {x + 14},-104 {x + 14},116"),
            edge=3.5,
        )
        p.black(union(oval(x, y, 3) for y in (10, 30, 50, 70)))
        p.black(
            line(f"{x - 19},-60 {x + 19},-60 {x + 19},-22 {x - 19},-22 {x - 19},-60", 7)
            | line(f"{x},-60 {x},-34", 5),
            halo=2,
        )
    photo = p.at(-10, 4, 1, 9)
    photo.white(rect(-56, -72, 56, 76), edge=3)
    photo.flat(rect(-45, -61, 45, 52), 0.68, 0, pitch=5, edge=2)
    photo.black(blob("-45,52! -40,-4 -20,-16 2,-4 8,52!") | oval(-19, -32, 13, 16), halo=1.5)
    photo.black(blob("8,52! 12,22 25,16 38,22 42,52!") | oval(25, 3, 10, 12), halo=1.5)
    photo.white(strokes("-36,-48 -2,-18; -34,-18 -4,-48", 4))
    plate.black(
        union(
            stroke([(x, 410), (x + d * 0.3, 388), (x + d, 360)], 5)
            for x in (100, 112, 492, 504)
            for d in (-18, 2, 16)
        ),
        halo=1,
    )
