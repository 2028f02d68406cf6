"""A red tankard with a head of froth."""

from woodcuts.fields import across
from woodcuts.parts import skies
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, poly, ring


def cut(plate: Plate) -> None:
    skies.blank(plate)
    plate.black(ring(216, 174, 46, 52, width=24))
    plate.flat(poly("66,96 204,96 214,270 56,270"), across((120, 1), (214, 0.45)), 90, red=True, edge=7)
    plate.black(line("62,148 208,148", 12) | line("60,232 212,232", 12))
    plate.white(oval(80, 88, 36) | oval(132, 66, 44) | oval(188, 86, 36) | limb("100,90 98,140", 32), edge=8)
