"""A small hand lies in a large one, on an eiderdown."""

from woodcuts.parts import hands
from woodcuts.parts.pell_house import eiderdown
from woodcuts.plate import Plate
from woodcuts.shapes import limb


def cut(plate: Plate) -> None:
    eiderdown(plate, plate.whole, True, 190)
    plate.solid(limb("-30,560 100,450", 170, 140), 0.1, 40, halo=3)
    hands.hand(plate, 130, 424, 350, "open", -40)
    hands.hand(plate, 440, 216, 220, "limp", 140, tone=1)
    plate.solid(limb("640,40 480,180", 110, 84), 0.8, 140, pitch=13, cross=False, edge=4)
