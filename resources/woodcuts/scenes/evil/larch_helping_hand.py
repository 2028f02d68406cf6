"""Len leans round the door, and his arm comes the rest of the way."""

from woodcuts.fields import rays, spot
from woodcuts.parts import larch
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, rect


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.lighten(plate.whole, spot(380, 200, 260) * 0.5, rays(420, 150))
    larch.seated_len(plate.at(400, 150, 1.9, -20))
    plate.white(rect(510, 0, 600, 600), edge=4)
    plate.black(line("546,0 546,230 600,230", 3) | line("600,350 546,350 546,600", 3) | oval(540, 290, 14))
    arm = limb("330,320 170,250 80,330 170,420 290,440", 70, 66, 72, 84, 96)
    plate.solid(arm, 0.85, 60, red=True, cross=False, halo=2)
    hand(plate, 296, 440, 230, "open", 24, arm=0.05)
