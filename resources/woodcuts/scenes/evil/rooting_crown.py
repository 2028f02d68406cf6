"""A crown of blackthorn, let down on its own roots."""

from woodcuts.fields import rings
from woodcuts.parts import trees
from woodcuts.parts.blackthorn import blossom, thorn
from woodcuts.plate import Plate
from woodcuts.shapes import oval


def cut(plate: Plate) -> None:
    plate.red(plate.whole)
    plate.shade(plate.whole, rings(300, 260).through((180, 1), (420, 0.2)), rings(300, 260))
    plate.black(oval(300, 570, 120, 140) | oval(300, 700, 260, 100), halo=2)
    for i, x in enumerate(range(170, 450, 52)):
        plate.white(trees.branch(x, 320, 90 + (x - 300) * -0.1, 70, 9, i))
    thorn(
        plate,
        "130,290 90,200 96,100; 210,310 190,190 206,70; 300,320 306,180 296,30; 390,310 410,190 "
        "394,70; 470,290 510,200 504,100",
        22,
    )
    thorn(plate, "100,270 200,330 300,310 400,336 520,270; 500,300 400,306 300,340 200,304 80,290", 26)
    for x, y in ((150, 300), (300, 326), (450, 304)):
        blossom(plate, x, y, 26)
