"""Villagers embrace a huge egg in a mine. What is curled inside has opened its eye."""

from woodcuts.fields import lines, noise, rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import trees
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.3 + noise(300, 22, seed=3) * 0.3, lines(-8) + noise(130, 130) * 26, pitch=8)
    plate.white(blob("-20,-20! 620,-20! 620,72! 450,56 300,36 150,58 -20,76!"), edge=4)
    for x, y in ((70, 68), (115, 62), (490, 62), (540, 66)):
        plate.black(poly("-16,4 -16,-18 0,-34 16,-18 16,4").moved(x, y))
    cave = blob("300,58 460,130 540,330 570,540 300,570 30,540 60,330 140,130")
    plate.black(cave.ragged(12, 26), halo=3)
    plate.white(union(limb([(x, y), (x, y + 26 + x % 30)], 11, 0) for x, y, _ in cave.rim(26) if y < 330))
    egg = blob("310,80 410,130 478,290 460,450 300,535 140,450 126,290 205,130")
    plate.solid(egg, 0.88, 20, halo=2, edge=3, texture="stipple")
    thin = egg.scaled(0.86, about=(300, 300)).ragged(7, 20)
    plate.red(thin, edge=3)
    p = plate.clipped(thin)
    p.shade(thin, 0.45 + spot(300, 300, 190, 240), rings(300, 300, 1.25))
    p.black(union(trees.branch(x, y, a + 180, 36, 4, int(x)) for x, y, a in thin.rim(70)))
    back = "330,200 402,270 405,380 330,455 240,450 205,405 232,384"
    p.black(
        limb(back, 80, 90, 80, 44, 22, 10, 2)
        | union(
            limb([(x, y), polar(x, y, a - 80, 58 - i * 2.2)], 22, 0)
            for i, (x, y, a) in enumerate(along(back, 24))
        )
    )
    p.white(
        strokes(
            "375,300 402,296 428,312; 370,324 400,322 428,342; 364,348 394,350"
            " 418,374; 354,372 380,378 398,404",
            5,
        )
    )
    p.solid(
        blob("290,138 365,165 385,240 340,310 270,345 196,350! 205,300 186,240 215,168"), 0.13, 20, halo=0
    )
    p.white(blob("216,250! 250,208 300,204 338,240! 300,280 252,280"), edge=3)
    p.black(strokes("218,250 232,246 246,252; 336,240 322,236 308,244; 326,254 316,250 308,256", 2))
    p.red(oval(276, 243, 33), edge=4)
    p.black(stroke("276,208 276,243 276,278", 17))
    p.white(oval(264, 230, 6) | strokes("216,222 258,190 326,204; 236,286 280,296 324,274", 4))
    p.white(union(limb([(x, y), (x + 2, y + 17)], 8, 0) for x, y, _ in along("214,322 270,316 330,292", 13)))
    p.black(limb("370,350 330,400 290,385", 30, 18))
    hand(p, 300, 390, 85, "claw", -160, tone=0.05, talons=True, flip=True)
    plate.black(line("410,135 392,165 410,185 398,215", 5) | line("135,400 165,392 180,415", 4))
    plate.flat(blob("20,560 150,520 300,535 450,520 590,560 620,640 -20,640"), 0.25, 0, edge=3, halo=2)
    for x, y, flip, face in (
        (112, 425, False, Face("woman", "asleep", 0.3, 0.6, "long")),
        (492, 440, True, Face("man", "asleep", 0.7, 0.9, "bald", beard=0.3)),
    ):
        p = plate.at(x, y, flip=flip)
        p.solid(blob("-110,220! -85,100 -30,45 30,55 55,110 60,220!"), 0.2, 70, folds=30, halo=3)
        head(p, 0, 0, 98, face, turn=22)
        hand(p, 62, 88, 72, "open", -42, sleeve=0.7, arm=1.1)
