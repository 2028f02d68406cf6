"""A goat's head."""

from woodcuts.parts import highbench, skies
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    skies.blank(plate, red=True)
    highbench.goat_head(plate.at(150, 146, 0.94))
