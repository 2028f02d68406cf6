"""A five-year diary lies open, written over until it is nearly black."""

from woodcuts.parts.pell_house import eiderdown
from woodcuts.parts.pell_things import pencil, scribble
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, rect, union


def cut(plate: Plate) -> None:
    eiderdown(plate, plate.whole, False, 150)
    p = plate.at(300, 310, 1, -7)
    p.red(rect(-250, -176, 250, 184).grown(6) | rect(240, -30, 292, 30), edge=5, halo=3)
    for flip in (False, True):
        p.at(0, 0, flip=flip).white(blob("0,-156! 100,-178 232,-166! 236,168! 100,156 0,174!"), edge=3)
    p.black(union(scribble(-210, y, 180, y) for y in range(-120, 150, 32)))
    p.black(union(scribble(22 + y % 7, y, 188, y) for y in range(-136, 146, 7)) | line("0,-156 0,174", 5))
    p.white(oval(270, 0, 13), edge=3)
    pencil(plate.at(150, 560, 0.8, -8))
