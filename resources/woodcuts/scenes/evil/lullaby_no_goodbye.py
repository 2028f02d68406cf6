"""A suitcase, and a telephone left to ring."""

from woodcuts.parts.night_road import that_night
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    that_night(plate, lifted=False, leaving=True)
