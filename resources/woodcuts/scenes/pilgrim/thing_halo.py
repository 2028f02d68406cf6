"""A halo, shining."""

from woodcuts.parts import skies
from woodcuts.plate import Plate
from woodcuts.shapes import oval, poly, union


def cut(plate: Plate) -> None:
    skies.night(plate)
    plate.red(
        union(
            poly("-13,-72 13,-72 0,-136").at(150, 150, 1, turn)
            for turn in (-44, -22, 0, 22, 44, 136, 158, 180, 202, 224)
        )
    )
    plate.solid(oval(150, 150, 136, 68, -10) - oval(150, 146, 92, 28, -10), 1, 80, halo=0)
