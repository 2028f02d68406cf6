"""A vacant shop worker points at the badge that says who they are."""

from woodcuts.parts import faces, hands
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.95, 0)
    for y in (130, 250, 370):
        plate.black(rect(-40, y, 640, y + 10))
        for x in range(10, 620, 46):
            plate.flat(rect(x, y - 58, x + 34, y), 0.7, 90, edge=2)
            plate.white(rect(x, y - 42, x + 34, y - 18), edge=2)
    shirt = blob("10,640! 30,410 80,330 190,290! 300,280! 450,290 530,370 580,640!")
    plate.solid(shirt, 0.06, 85, folds=80, halo=8, contrast=0.5)
    plate.white(oval(236, 160, 112, 140))
    faces.head(plate, 236, 168, 210, faces.Face("woman", "stare", 0.4, 0.6, eyes="hollow"), "front", turn=-8)
    plate.white(poly("146,112 140,62 216,26 300,44 312,90 228,86"), edge=5, halo=2)
    plate.black(limb("148,96 224,70 306,76", 9))
    plate.white(poly("186,280 244,322 200,356 160,304") | poly("298,272 244,322 286,334 326,288"), edge=4)
    plate.white(union(oval(236, y, 8) for y in (380, 440, 570)))
    p = plate.at(362, 396, 0.86, 7)
    p.black(rect(-112, -62, 112, 62).grown(24))
    p.red(rect(-112, -62, 112, 62).grown(14), edge=3, halo=5)
    p.white(rect(-112, -18, 112, 58), edge=3)
    p.white(limb("-60,-56 60,-56", 13) | limb("-40,-35 40,-35", 6))
    p.black(
        limb(
            "-96,20 -70,-6 -90,4 -78,46 -60,12 -50,38 -36,8 -26,42 -10,14 2,38 20,0 24,40 44,22 58,36 96,24",
            8,
            6,
        )
    )
    hands.hand(plate, 150, 560, 170, "point", -42, arm=0.9, sleeve=0.15)
