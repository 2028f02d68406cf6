"""A red crown."""

from woodcuts.parts import highbench, skies
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    skies.blank(plate)
    highbench.crown(plate.at(150, 232, 1.02))
