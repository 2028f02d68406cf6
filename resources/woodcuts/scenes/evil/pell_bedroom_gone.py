"""A bed and a door, high up in the dark."""

from woodcuts.parts import pell_rooms
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    pell_rooms.bedroom(plate, 2)
