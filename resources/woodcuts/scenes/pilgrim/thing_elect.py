"""A sheep's head with a red tag in its ear."""

from woodcuts.parts import skies
from woodcuts.plate import Plate
from woodcuts.scenes.pilgrim.right_hand import ewe_head


def cut(plate: Plate) -> None:
    skies.night(plate)
    ewe_head(plate.at(144, 122, 0.56))
