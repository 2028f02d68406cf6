"""A small star with its eyes shut."""

from woodcuts.geometry import polar
from woodcuts.parts import skies
from woodcuts.plate import Plate
from woodcuts.shapes import oval, poly, stroke


def cut(plate: Plate) -> None:
    skies.night(plate)
    plate.red(oval(150, 156, 104))
    plate.solid(
        poly([polar(150, 160, -90 + i * 36, 70 if i % 2 else 144) for i in range(10)]),
        1,
        50,
        halo=0,
        contrast=0.7,
    )
    plate.black(stroke("108,146 124,160 140,146", 10).paired(150) | oval(150, 186, 9))
