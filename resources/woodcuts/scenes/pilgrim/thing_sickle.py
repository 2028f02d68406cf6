"""A sickle."""

from woodcuts.parts import skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, stroke


def cut(plate: Plate) -> None:
    skies.night(plate)
    plate.solid(
        blob("104,190! 58,130 80,50 160,20 240,52 280,140! 222,90 162,76 118,98 110,134 136,172!"),
        1,
        60,
        edge=0,
    )
    plate.black(stroke("92,130 104,72 170,46", 5))
    plate.solid(limb("122,190 164,262", 44, 50), 0.85, 60, red=True, halo=0)
    plate.white(line("98,194 140,170", 14))
