"""A toadstool night light holds back long fingers, with spare bulbs lined up beside it."""

from woodcuts.fields import rings, spot
from woodcuts.parts import buildings, ground
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, spot(300, 310, 235, 215) * 1.5 - 0.1, rings(300, 310), pitch=8)
    plate.flat(rect(-40, 430, 640, 640), spot(300, 460, 250, 100) * 1.4, 0, edge=3)
    for flip, x, y in ((False, 0, 0), (True, 600, 50)):
        dark = plate.at(x, y, flip=flip)
        dark.black(
            limb("-20,110 110,70! 190,84! 250,120", 60, 30, 20, 1)
            | limb("-20,140 90,130! 150,150! 180,190", 60, 30, 20, 1)
            | limb("-20,180 60,200! 100,240! 112,296", 60, 30, 20, 1)
            | limb("-20,220 30,290! 80,340! 140,352", 60, 30, 20, 1),
            halo=2.5,
        )
    ground.shadow(plate, 306, 462, 120, 18)
    plate.black(limb("360,450 450,446 500,470 560,450 640,470", 8), halo=1.5)
    plate.solid(
        blob("250,280! 350,280! 362,370 386,440 370,464 300,472 228,464 216,440 240,370"),
        1,
        90,
        contrast=0.6,
        edge=5,
    )
    plate.red(buildings.arch(290, 462, 54, 96), edge=5)
    plate.black(oval(290, 404, 9, 11) | poly("282,412 298,412 304,460 276,460"))
    plate.black(oval(342, 368, 13))
    plate.white(line("330,368 354,368", 3) | line("342,356 342,380", 3))
    p = plate.at(300, 296, 1, -7)
    p.flat(oval(0, 0, 150, 28), 0.5, 90, edge=4)
    cap = blob("-160,2! -140,-60 -80,-122 0,-146 80,-122 140,-60 160,2! 80,-6 0,-10 -80,-6")
    p.solid(cap, 0.9, 20, red=True, edge=5, halo=3)
    for x, y, r in (
        (-70, -84, 23),
        (6, -112, 18),
        (70, -72, 25),
        (-8, -50, 21),
        (-112, -34, 15),
        (120, -28, 12),
    ):
        p.white(oval(x, y, r, r * 0.76, x / 3), edge=2.5)
    p.black(line("36,-140 40,-108 28,-86 38,-60 28,-34 40,-10", 4))
    for x, y, turn, tone in ((130, 470, -8, 1), (186, 496, 4, 1), (250, 520, 0, 1), (420, 512, 74, 0.15)):
        bulb = plate.at(x, y, 1, turn)
        bulb.solid(rect(-10, -8, 10, 16), 0.5, 0, edge=2)
        bulb.solid(blob("-10,-6! -22,-34 -14,-58 0,-66 14,-58 22,-34 10,-6!"), tone, edge=3.5)
        bulb.black(line("-4,-8 -8,-38 0,-32 8,-38 4,-8", 2))
