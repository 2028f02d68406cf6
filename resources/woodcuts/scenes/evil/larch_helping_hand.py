"""Len leans round the door, and his arm comes the rest of the way."""

from woodcuts.fields import rays, spot
from woodcuts.parts import larch
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, rect


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.lighten(plate.whole, spot(320, 220, 260) * 0.5, rays(330, 200))
    larch.seated_len(plate.at(318, 205, 1.9, -24))
    plate.white(rect(480, 0, 600, 600), edge=4)
    plate.black(line("530,0 530,230 600,230", 3) | line("600,350 530,350 530,600", 3) | oval(514, 290, 14))
    arm = limb("268,388 130,300 56,380 120,470 220,480", 70, 66, 72, 84, 96)
    plate.solid(arm, 0.85, 60, red=True, cross=False, halo=2)
    hand(plate, 226, 480, 230, "open", 24, arm=0.05)
