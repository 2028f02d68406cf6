"""A sunny hall, with a red stair carpet."""

from woodcuts.parts import pell_rooms
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    pell_rooms.hall(plate, 0)
