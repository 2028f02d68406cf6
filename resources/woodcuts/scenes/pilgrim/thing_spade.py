"""A spade."""

from woodcuts.fields import across
from woodcuts.parts import skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, poly, ring


def cut(plate: Plate) -> None:
    skies.blank(plate, red=True)
    p = plate.at(150, 150, 1, 42)
    p.black(
        line("0,-110 0,30", 26)
        | ring(0, -126, 30, 24, width=18)
        | blob("-56,10! 56,10! 56,100 0,160! -56,100"),
        halo=0,
    )
    blade = blob("-46,20! 46,20! 46,98 0,146! -46,98") - poly("-13,10 13,10 0,96")
    p.flat(blade, across((0, 1), (46, 0.6)), 90)
