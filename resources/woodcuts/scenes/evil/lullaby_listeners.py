"""People stand among the trees, each with a telephone to their ear."""

from woodcuts.fields import down, spot
from woodcuts.parts import ground
from woodcuts.parts.night_road import (
    sleeper,
)
from woodcuts.plate import Plate
from woodcuts.shapes import limb, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, spot(300, 300, 380, 200) * 1.15, 0)
    plate.black(union(limb([(x, 440), (x + 6, 200), (x - 4, -20)], 8 + x % 19) for x in range(20, 600, 67)))
    plate.flat(ground.below("0,430 600,424"), down((430, 0.7), (600, 0.15)), 0, texture="gouge")
    for x, y, s in (
        (250, 440, 0.7),
        (380, 446, 0.8),
        (60, 460, 0.9),
        (540, 470, 1),
        (160, 540, 1.6),
        (430, 660, 2.5),
    ):
        sleeper(plate.at(x, y, s, flip=x % 3 == 0))
