"""Len sits in the middle of the lawn, near a swing for two."""

from woodcuts.parts import larch
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    larch.garden(plate, seats=2)
