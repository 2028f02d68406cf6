"""A path is worn through the kitchen floor."""

from woodcuts.parts import pell_rooms
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    pell_rooms.kitchen(plate, 1)
