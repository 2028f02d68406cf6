"""The radiographer, thin and young, in spectacles and a lead apron, with the thorn at his throat."""

from woodcuts.parts import bones
from woodcuts.parts.blackthorn import thorn
from woodcuts.parts.likeness import Head, Likeness, neck
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, rect, ring


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.white(rect(440, 60, 620, 380))
    plate.black(rect(460, 84, 620, 356))
    bones.ribcage(plate, 560, 110, 220)
    thorn(
        plate,
        "-10,380 50,270 40,140 120,30; -10,170 70,200 136,170; 620,470 500,420 410,300 384,200",
        17,
        pale=True,
    )
    plate = plate.lit(0.85, -0.1)
    plate.solid(blob("200,340! 310,340! 420,390 470,640! 30,640! 80,400"), 0.9, 80, folds=40, cross=False)
    p = plate.at(254, 206, 2.7, -4)
    neck(p.clipped(blob("-20,20! 20,20! 22,60 0,78 -22,60")), 16)
    Head(
        p,
        Likeness(
            (31, 32, 32, 27, 22, 12),
            16,
            0.2,
            1,
            lids=1.3,
            gaze=(-0.8, 0),
            brows=(-11, -8),
            brow_width=2,
            nose=(21, 5, 14),
            mouth=(34, 8, 1.4),
            lips=0.7,
            ears=1.1,
        ),
    )
    p.solid(
        blob("-32,-2! -38,-30 -20,-54 14,-57 36,-42 35,-24! 14,-32 -14,-26 -25,-18").furry(6, 5, -20),
        0.22,
        -20,
        texture="gouge",
        halo=1.5,
    )
    p.black(
        ring(-5, 1, 11, 10, 1.6)
        | ring(23, 1, 9.5, 10, 1.6)
        | line("6,-1 13,-1", 1.4)
        | line("-16,-1 -31,-3", 1.4)
    )
    plate.solid(
        blob("140,372! 180,356! 200,430 260,446 320,424 336,354! 376,370! 384,640! 126,640!"),
        0.7,
        85,
        red=True,
        depth=30,
        cross=False,
    )
    plate.white(rect(300, 480, 350, 516), edge=3)
    plate.black(rect(310, 490, 340, 498))
    thorn(plate, "620,590 420,570 220,520 50,540", 32)
    thorn(plate, "-10,450 110,410 210,374 300,372 350,330", 19)
