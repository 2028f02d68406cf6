"""A suitcase, and a call that was taken."""

from woodcuts.parts.night_road import that_night
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    that_night(plate, lifted=True, leaving=True)
