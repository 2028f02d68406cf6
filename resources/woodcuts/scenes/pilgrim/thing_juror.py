"""A pair of scales."""

from woodcuts.parts import skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly


def cut(plate: Plate) -> None:
    skies.blank(plate)
    plate.black(
        line("150,40 150,250", 18)
        | limb("62,80 150,62 238,80", 16)
        | poly("96,276 204,276 170,244 130,244")
        | oval(150, 40, 17)
    )
    plate.black(line("24,180 64,80 104,180", 7).paired(150))
    plate.red(blob("16,176! 112,176! 96,214 64,224 32,214").paired(150), edge=5)
