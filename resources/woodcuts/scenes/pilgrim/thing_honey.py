"""A pot of honey, and a bee."""

from woodcuts.parts import skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, stroke


def cut(plate: Plate) -> None:
    skies.blank(plate)
    plate.solid(blob("70,104! 190,104! 232,180 200,274! 60,274! 28,180"), 0.15, 0)
    plate.red(
        blob("56,84! 204,84! 210,130 192,170 172,136 150,150 134,212 114,150 90,136 70,160 50,130"), edge=5
    )
    plate.white(stroke("56,180 58,218 78,252", 12))
    plate.white(oval(228, 36, 13, 22, -20) | oval(254, 38, 13, 22, 25), edge=5)
    plate.black(oval(240, 70, 36, 22) - line("230,40 230,100", 8) - line("250,40 250,100", 8))
