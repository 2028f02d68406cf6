"""A flaming sword."""

from woodcuts.parts import highbench, skies
from woodcuts.plate import Plate
from woodcuts.shapes import limb, poly


def cut(plate: Plate) -> None:
    skies.night(plate)
    plate.red(limb("120,180 190,110 270,30", 100, 110, 0))
    highbench.flaming_sword(plate.at(70, 230, 0.68, 45))
    plate.white(poly("-18,-34 -18,-210 0,-250 18,-210 18,-34").at(70, 230, 1, 45), edge=2)
