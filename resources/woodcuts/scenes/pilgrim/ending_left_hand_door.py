"""A black goat stands among rows of leeks, before an archway full of red fire."""

from woodcuts.parts import beasts, buildings, fire, ground
from woodcuts.plate import Plate
from woodcuts.shapes import limb


def cut(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.85, 56)
    opening = buildings.archway(plate, 300, 720, 440, 620)
    fire.flames(plate.clipped(opening), 300, 740, 480, 580)
    ground.hill(plate, "0,720 350,716 700,724", 0.95, 0.5, 300)
    ground.shadow(plate, 340, 960, 220, 24)
    beasts.goat(plate, 320, 960, 330, tone=0.06)
    plate.black(ground.below("0,1090 350,1070 700,1090").ragged(8, 20))
    for x in range(60, 700, 116):
        leek = plate.at(x, 1180, 1, x % 7 - 3)
        leek.solid(
            limb("0,-90 -24,-170 -66,-186", 20, 22, 1).paired() | limb("0,-90 4,-230", 24, 1),
            0.25,
            90,
            halo=3,
        )
        leek.white(limb("0,0 0,-96", 38, 26), edge=3)
