"""Len sits in the middle of the lawn, and the swing has lost a seat."""

from woodcuts.parts import larch
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    larch.garden(plate, seats=1)
