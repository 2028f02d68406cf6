"""A white-haired king in a red crown sits by a woodpile under the moon."""

from woodcuts.fields import rings
from woodcuts.parts import figures, ground, highbench, skies
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import oval, poly, rect


def cut(plate: Plate) -> None:
    skies.stars(plate, 900)
    skies.moon(plate, 550, 170, 90)
    plate.black(poly("-20,440 300,500 420,1100 -20,1100"))
    for row in range(8):
        for x in range(-10 + row % 2 * 42, 270 + row * 20, 84):
            y = 500 + row * 76
            plate.flat(oval(x, y, 41).ragged(2, 14, x + 20), 0.72, rings(x + 5, y - 4), pitch=9, edge=4)
    ground.hill(plate, "0,1080 350,1060 700,1080", 0.9, 0.4)
    plate.solid(rect(330, 920, 500, 1130), 0.5, 90, depth=30, texture="gouge")
    face = Face(mood="stare", age=0.9, hair="long", fair=True, beard=0.8)
    king = figures.figure(plate, 410, 1150, 860, "sit", "robe", face, tone=0.3)
    highbench.crown(plate.at(king.head[0], king.head[1] - 40, 0.56, 5))
