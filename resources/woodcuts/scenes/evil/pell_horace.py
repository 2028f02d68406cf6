"""Horace Pell, in glasses and a tank top, cuts the crusts off."""

from woodcuts.parts.pell_things import horace
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    horace(plate, False)
