"""A cooker stands in the brambles, with the kettle on."""

from woodcuts.parts import pell_rooms
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    pell_rooms.kitchen(plate, 2)
