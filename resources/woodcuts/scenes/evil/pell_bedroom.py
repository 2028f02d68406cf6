"""A girl sits up in bed, in a room papered with ponies."""

from woodcuts.parts import pell_rooms
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    pell_rooms.bedroom(plate, 0)
