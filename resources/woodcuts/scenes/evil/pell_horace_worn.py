"""Horace Pell has worn through, and goes on cutting."""

from woodcuts.parts.pell_things import horace
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    horace(plate, True)
