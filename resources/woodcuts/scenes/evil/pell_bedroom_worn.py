"""The ponies have worn off the bedroom wall."""

from woodcuts.parts import pell_rooms
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    pell_rooms.bedroom(plate, 1)
