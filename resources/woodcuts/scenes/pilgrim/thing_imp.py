"""A small red devil, looking worried."""

from woodcuts.parts import skies
from woodcuts.plate import Plate
from woodcuts.shapes import limb, oval, poly, stroke


def cut(plate: Plate) -> None:
    skies.blank(plate)
    plate.black(limb("104,110 76,70 90,22", 40, 28, 2).paired(150))
    plate.solid(
        oval(150, 180, 92, 94) | poly("76,150 14,120 66,212").paired(150), 0.85, 40, red=True, halo=0, edge=5
    )
    plate.white(oval(114, 168, 28).paired(150), edge=5)
    plate.black(
        oval(119, 170, 12).paired(150)
        | stroke("88,136 114,130 136,114", 9).paired(150)
        | stroke("112,228 150,236 188,228", 11)
    )
    plate.white(poly("162,234 182,230 174,256"), edge=2)
