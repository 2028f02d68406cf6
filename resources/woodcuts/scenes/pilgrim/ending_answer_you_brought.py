"""A raised hand, with a red grain sprouting from the cuff of its sleeve."""

from woodcuts.fields import rings, spot
from woodcuts.parts import hands, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, stroke, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, spot(350, 480, 400, 520) * 0.85 - 0.1, rings(400, 760), pitch=9)
    hands.hand(plate, 290, 700, 580, "open", -94, arm=0.4)
    plate.solid(blob("160,790! 440,780! 480,1000 520,1230! 110,1230! 130,1000"), 0.1, 85, folds=60, halo=4)
    plate.white(
        limb("440,770 520,640 560,480 540,330", 16, 14, 14, 1) | limb("520,640 610,560 660,570", 6, 26, 1),
        edge=3,
        halo=2,
    )
    plate.solid(oval(424, 770, 36, 62, 28), 0.95, red=True, halo=0, edge=4)
    plate.black(stroke("448,722 426,770 400,818", 6))
    plate.solid(blob("144,800! 300,812 460,796! 470,900! 300,920 138,900!"), 0.8, 0, depth=16, halo=2, edge=4)
    plate.black(union(line([(x, 866), (x + 16, 867)], 5) for x in range(160, 450, 30)))
    plate.white(
        limb("410,812 420,900 396,980 410,1070 380,1160", 12, 9, 2)
        | trees.branch(400, 970, 130, 50, 6)
        | trees.branch(410, 1040, 50, 40, 5),
        edge=1.5,
    )
