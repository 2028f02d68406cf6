"""A square of cut turf, with a great key lying on it."""

from woodcuts.fields import rays, rings
from woodcuts.parts import trees
from woodcuts.plate import Plate
from woodcuts.shapes import oval, poly, rect, ring, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, rings(300, 300).through((150, 1.05), (430, 0.4)), rays(300, 300, 260))
    plate.white(plate.whole & oval(300, 300, 40))
    for i, x in enumerate(range(110, 520, 56)):
        plate.black(trees.branch(x, 440, 90, 50, 7, i))
    sod = poly("60,310 300,200 545,290 535,400 310,500 70,420").ragged(7, 16)
    plate.black(sod, halo=3)
    plate.white(
        union(
            oval(x, y, 4, 2.5) for x, y in poly("80,350 310,430 525,330 525,390 310,484 80,410").scatter(22)
        )
    )
    top = poly("60,310 300,200 545,290 310,400")
    plate.solid(top.furry(34, 12, -90), 0.45, 80, texture="gouge", depth=10, halo=0)
    p = plate.at(300, 280, 1, -12)
    p.solid(
        ring(-130, 0, 52, 44, 26)
        | rect(-80, -12, 190, 12)
        | (rect(120, 0, 180, 70) - rect(142, 34, 158, 72)),
        0.9,
        red=True,
        cross=False,
        edge=4,
        halo=3,
    )
