"""The long grey usher looks up, with a red tear on his cheek."""

from woodcuts.fields import rays, spot
from woodcuts.parts import hands, highbench, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, poly


def cut(plate: Plate) -> None:
    skies.night(plate)
    plate.flat(
        poly("460,-20 720,-20 720,420 160,1000 -20,600"),
        spot(700, 0, 700) * 0.75,
        rays(800, -150, 700),
        pitch=9,
    )
    plate.solid(blob("160,700! 400,690! 520,820 580,1230! -20,1230! 30,860"), 0.3, 85, folds=60, halo=4)
    head = plate.at(290, 480, 1.45, -14)
    highbench.usher(head, pleading=True)
    head.red(blob("0,0! 14,36 0,52 -14,36").moved(-18, 22), edge=3)
    hands.hand(plate, 470, 1130, 300, "pray", -66, arm=0.5, sleeve=0.2)
