"""A front door and a flight of stairs stand among the stars."""

from woodcuts.parts import pell_rooms
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    pell_rooms.hall(plate, 2)
