"""The porter, broad and bearded, with a fire axe on his shoulder and the thorn at his back."""

from woodcuts.fields import across
from woodcuts.parts import hands
from woodcuts.parts.blackthorn import thicket, thorn
from woodcuts.parts.likeness import Head, Likeness, neck
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, strokes


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, across((0, 1), (600, 0.7)), 90, pitch=7)
    thicket(plate, rect(-40, 40, 640, 480), 70, seed=3)
    thorn(plate, "-10,300 60,200 40,90 110,10; -10,120 80,130 130,80", 13)
    plate.solid(blob("220,330! 380,330! 500,380 570,640! 30,640! 90,390"), 0.08, 75, texture="gouge", halo=3)
    p = plate.at(290, 220, 2.8, -3)
    neck(p.clipped(rect(-30, 0, 30, 62)), 24, False)
    Head(
        p,
        Likeness(
            (34, 36, 38, 37, 34, 24),
            -12,
            0.65,
            0.4,
            lids=1.25,
            gaze=(-0.9, 0),
            brows=(-10, -6),
            brow_width=3,
            nose=(19, 8, 12),
            mouth=(32, 10, 2),
        ),
    )
    beard = blob("-37,12! -26,26 -8,23 14,26 33,10! 36,36 20,60 -6,68 -30,54").furry(4, 4)
    p.solid(beard - oval(-7, 34, 10, 3.4), 0.42, 85, pitch=4.4, texture="gouge", halo=0)
    p.solid(blob("-37,-20! -34,-46 0,-62 34,-46 38,-18! 0,-24"), 0.15, 90, texture="gouge")
    p.solid(limb("-34,-24 0,-29 35,-22", 13), 0.5, 90, cross=False)
    plate.white(
        strokes("200,380 240,470 280,500 280,620; 384,380 330,470 284,500", 4) | rect(130, 470, 200, 500)
    )
    plate.solid(limb("370,640 450,380 510,150", 26), 0.9, 80, cross=False)
    plate.red(poly("470,140 530,150 590,140 534,196 480,190 420,220 410,170 424,112"), edge=4, halo=2)
    hands.hand(plate, 470, 580, 150, "fist", -130, arm=0.5)
    thorn(plate, "-10,400 90,390 160,440 190,540; -10,560 80,540 130,590", 22, pale=True)
