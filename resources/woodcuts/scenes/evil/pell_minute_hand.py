"""One finger presses back the minute hand."""

from woodcuts.parts import hands
from woodcuts.parts.pell_house import dial
from woodcuts.plate import Plate
from woodcuts.shapes import limb, strokes


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.2, 90, pitch=9)
    dial(plate.at(240, 330, 2.7))
    plate.black(strokes("300,250 330,200 372,166; 286,236 304,186 334,146; 270,226 278,180 294,138", 4))
    plate.solid(limb("640,560 590,480", 130, 120), 0.15, 30, halo=3)
    hands.hand(plate, 580, 460, 300, "point", -122)
