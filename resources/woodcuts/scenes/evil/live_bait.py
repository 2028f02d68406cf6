"""A girl in a red raincoat waits under a streetlamp with a whistle. Claws come out of the dark."""

from woodcuts.fields import spot
from woodcuts.parts.faces import Face, head, tresses
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.flat(poly("255,50 345,50 590,620 10,620"), 0.1 + spot(300, 120, 230, 700) * 1.3, 0, pitch=7)
    plate.black(
        blob("225,58! 250,22 300,10 350,22 375,58!") | limb("300,16 420,4 560,40 575,620", 14), halo=3
    )
    plate.white(oval(300, 60, 36, 14), edge=2)
    plate.solid(blob("90,640! 120,480 220,405 380,405 480,480 510,640!"), 0.95, 80, red=True, edge=4)
    plate.black(
        strokes(
            "160,480 175,550 165,620; 440,480 428,550 438,620; 200,440 215,470"
            " 212,510; 400,440 388,470 392,510",
            5,
        )
    )
    p = plate.at(300, 268, 2.25, -7)
    p.solid(blob("0,-72 42,-54 57,0 48,48 0,76! -48,48 -57,0 -42,-54"), 0.95, 60, red=True, edge=4, halo=0)
    opening = blob("0,-54 34,-40 45,2 34,44 0,66! -34,44 -45,2 -34,-40")
    p.black(opening)
    head(
        p,
        0,
        0,
        98,
        Face("woman", "stare", 0.05, -0.1, "bald", gaze=(1, -0.3), nose=0.85),
        "front",
        neck=False,
    )
    tresses(p.clipped(opening), "-6,-56 -28,-32 -38,22", "4,-56 6,-36 -2,-12", True, 1, 6)
    tresses(p.clipped(opening), "6,-56 14,-34 20,-14", "14,-56 36,-28 38,24", True, 1, 6)
    p.black(union(oval(x, y, 0.6) for x, y in oval(18, 13, 9, 4).paired().scatter(3.2)))
    p.white(rect(-9, -3.2, 9, 3.2).at(-20, 22, 1, -30), edge=1.6)
    p.black(rect(-2.5, -2, 2.5, 2).at(-20, 22, 1, -30))
    p.white(limb("4,32 18,37", 5, 7) | oval(21, 42, 7.5), edge=2.6, halo=1)
    p.black(oval(21, 42, 2.4) | limb("24,49 26,70 14,86 -14,72", 1.4))
    for radius in (66, 44, 22):
        plate.white(oval(310, 520, radius), edge=2)
        plate.red(oval(310, 520, radius - 11), edge=2)
    for x, y, angle, flip in ((560, 330, 150, False), (40, 350, 28, True)):
        hand(plate, x, y, 175, "claw", angle, flip=flip, tone=0.5, talons=True, arm=0.7)
    plate.white(
        blob("450,150! 472,160 486,174! 462,170").paired(497)
        | blob("70,200! 86,208 96,218! 78,215").paired(104)
    )
