"""Dana stands in the tub by the radiator, and has begun to come into leaf."""

from woodcuts.fields import spot
from woodcuts.parts import larch
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, poly, strokes


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.55 + spot(300, 220, 260) * 0.7, 0)
    for x in range(30, 590, 44):
        plate.solid(limb([(x, 390), (x, 560)], 34), 0.4, 90, halo=0)
    larch.palm(plate.at(290, 620, 1.7), 280, -66, seed=2)
    larch.palm(plate.at(310, 620, 1.7), 290, 60, seed=5)
    body = blob("266,280! 334,280! 390,320 384,420 356,500! 244,500! 216,420 210,320")
    plate.solid(body, 0.5, 90, folds=16, bump=0.5, halo=3)
    larch.twin(plate.at(300, 200, 1.8, 9), bride=False)
    plate.solid(poly("176,480 424,480 400,620 200,620"), 0.9, 90, depth=40, red=True, cross=False)
    plate.black(line("180,510 420,510", 7) | line("192,572 408,572", 7))
    plate.black(
        strokes("260,470 230,490 214,540; 300,470 310,510 296,560; 340,470 374,490 384,548", 12), halo=1.5
    )
