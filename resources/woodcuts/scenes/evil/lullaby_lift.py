"""A narrow lift stands open, with a speaker where a face would be."""

from woodcuts.fields import spot
from woodcuts.geometry import polar
from woodcuts.parts import buildings
from woodcuts.plate import Plate
from woodcuts.shapes import oval, poly, rect, union


def cut(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.12, 50)
    plate.solid(rect(140, 84, 460, 530), 0.7, 90, depth=8, edge=4)
    plate.flat(rect(216, 110, 384, 530), 1 - spot(300, 430, 50, 220) * 0.5, 90, edge=7)
    plate.black(oval(300, 210, 46))
    plate.red(
        union(
            oval(*polar(300, 210, a, r), 5)
            for r, step in ((0, 360), (16, 60), (33, 30))
            for a in range(0, 360, step)
        )
    )
    plate.black(rect(170, 34, 430, 70), halo=2)
    plate.white(union(oval(x, 52, 8) for x in range(194, 390, 30)))
    plate.red(oval(406, 52, 11))
    plate.black(rect(-20, 530, 620, 620))
    plate.flat(poly("216,532 384,532 470,620 130,620"), 0.92, 0)
    plate.white(rect(486, 280, 522, 350), edge=3)
    plate.black(poly("504,292 516,314 492,314") | oval(504, 332, 7))
