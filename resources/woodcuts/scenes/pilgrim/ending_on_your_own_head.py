"""A sower strides over black furrows, flinging seed across a red sun."""

from woodcuts.parts import birds, figures, ground, highbench, skies
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import oval, poly, union


def cut(plate: Plate) -> None:
    skies.dawn(plate, 470, 560, 210, red=True)
    field = ground.below("0,790 350,770 700,790")
    ground.furrows(plate, field, 470, 640)
    plate.black(oval(230, 1030, 230, 150).ragged(14, 30))
    figures.figure(
        plate,
        250,
        1130,
        880,
        "reach",
        "tunic",
        Face(mood="stern", hat="wide", hat_tone=0.1),
        tone=0.08,
        hands=("open", "grip"),
    )
    highbench.sack(plate.at(190, 790, 0.5, 12))
    seed = poly("620,380 660,420 670,760 500,760").scatter(46, 3)
    plate.white(union(oval(x, y, 7, 13, x * 7) for x, y in seed), edge=2.5)
    birds.flying_crow(plate, 560, 130, 150, flip=True)
