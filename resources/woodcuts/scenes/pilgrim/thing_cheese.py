"""A wedge of cheese with a red rind."""

from woodcuts.fields import across
from woodcuts.parts import skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, oval, poly


def cut(plate: Plate) -> None:
    skies.night(plate)
    plate.red(blob("170,56! 240,72 276,124! 276,226! 200,200!"))
    plate.white(poly("24,160 170,62 252,130"), edge=3)
    plate.flat(poly("24,162 252,132 252,228 24,248"), across((24, 1), (252, 0.7)), 90, edge=3)
    plate.black(oval(80, 204, 18) | oval(152, 184, 14) | oval(208, 200, 20) | oval(160, 114, 20, 10))
