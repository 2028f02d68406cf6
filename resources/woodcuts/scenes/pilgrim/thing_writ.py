"""A scroll with a red seal."""

from woodcuts.fields import down
from woodcuts.parts import skies
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, poly, rect, ring, union


def cut(plate: Plate) -> None:
    skies.night(plate)
    plate.flat(rect(66, 50, 234, 230).ragged(2, 20), down((60, 0.5), (100, 1)), 0)
    plate.white(limb("56,50 244,50", 40), edge=4)
    plate.black(union(line([(88, y), (212 - y // 4, y)], 11) for y in (98, 126, 154)))
    plate.red(oval(182, 214, 48).ragged(4, 18) | poly("160,230 204,230 220,288 184,272 148,288"), edge=4)
    plate.black(ring(182, 214, 25, width=6))
