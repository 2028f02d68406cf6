"""A root as thick as a man heaves up through a tiled floor."""

from woodcuts.fields import down
from woodcuts.geometry import along, polar
from woodcuts.parts import trees
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, poly, rect, stroke, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.flat(rect(-20, 380, 620, 620), down((380, 0.4), (520, 1)), 0)
    plate.black(
        union(line([(x, 380), (x * 2.2 - 360, 620)], 3) for x in range(0, 620, 60))
        | union(rect(-20, y, 620, y + 3) for y in (410, 456, 524))
    )
    plate.red(oval(250, 490, 170, 56).ragged(14, 26), edge=5)
    course = "240,490 190,360 230,200 350,110 460,150 480,270"
    hairs = union(
        trees.branch(x, y, h + (-1) ** i * 80, 56, 9, i) for i, (x, y, h) in enumerate(along(course, 62))
    )
    plate.white(hairs)
    plate.solid(limb(course, 150, 124, 104, 80, 48, 4), 0.8, 20, bump=1, edge=4, halo=0)
    plate.black(
        union(
            stroke([polar(x, y, h - 90, 44 - i * 3), polar(x, y, h, 10), polar(x, y, h + 90, 44 - i * 3)], 5)
            for i, (x, y, h) in enumerate(along(course, 58))
        )
    )
    for x, y, turn in ((110, 500, -30), (380, 510, 24), (250, 548, 8)):
        plate.white(poly("-40,-24 36,-28 42,20 -10,28 -36,10").at(x, y, 1, turn), edge=4)
