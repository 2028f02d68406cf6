"""A small boy in an iron hat stands in the snow, with two red mittens on his shoulders."""

from woodcuts.fields import down
from woodcuts.parts import figures, ground, skies
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.scenes.pilgrim.somebodys_grandmother import mitten, shawled_head
from woodcuts.shapes import blob


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.3), (900, 0.8)), -14)
    skies.snowfall(plate, 50)
    plate.solid(blob("250,330! 450,330! 620,520 660,1220! 40,1220! 80,520"), 0.06, 80, folds=60, halo=4)
    shawled_head(plate.at(370, 250, 0.9, 14))
    figures.bust(
        plate, 340, 730, 260, Face("child", "stare", 0, -0.3, hat="kettle", hat_tone=0.75), "front", tone=0.75
    )
    mitten(plate.at(110, 810, 1.05, 140))
    mitten(plate.at(580, 810, 1.05, -140, True))
    ground.snow(plate, "0,1130 300,1150 700,1110")
