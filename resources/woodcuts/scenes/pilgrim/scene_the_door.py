"""A long grey usher with a red staff looks down from a tall doorway at a very small pilgrim."""

from woodcuts.parts import buildings, figures, hands, highbench, interiors
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, ring


def cut(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.85, 64)
    buildings.archway(plate, 330, 1040, 500, 960, pointed=True)
    gown = blob("230,470! 370,470! 440,560 450,800 480,1040! 150,1040! 160,760 160,560")
    plate.solid(gown, 0.24, 85, folds=50, halo=3)
    highbench.usher(plate.at(320, 350, 0.85, 16))
    plate.solid(limb("400,570 450,700 520,640", 76, 80, 60), 0.24, 70, halo=3)
    plate.solid(limb("548,1040 540,230", 24) | oval(540, 210, 36), 0.9, 90, red=True, halo=0, edge=4)
    hands.hand(plate, 500, 660, 120, "grip", -30)
    plate.white(
        ring(250, 760, 30, width=8) | line("240,786 226,880 250,884", 9) | line("268,784 290,866 310,860", 9),
        edge=2,
    )
    interiors.stairs(plate, (350, 1230, 900), (330, 1040, 560), 4)
    figures.pilgrim(plate, 430, 1170, 230, tone=0.1)
