"""The dead matron, with her jaw bound up and a shoot growing from her lips."""

from woodcuts.fields import rings
from woodcuts.parts.blackthorn import blossom, thorn
from woodcuts.parts.likeness import Head, Likeness, neck
from woodcuts.plate import Plate
from woodcuts.shapes import blob, oval, ring, stroke


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.solid(blob("70,70 300,40 530,70 550,400 300,430 50,400"), 0.6, 30, folds=70, cross=False)
    p = plate.lit(-0.5, 0.4).at(300, 240, 3.2, -6)
    p.solid(oval(0, -10, 43, 47), 0.8, rings(0, 30), pitch=4, cross=False)
    neck(p, 16)
    Head(
        p,
        Likeness(
            (31, 32, 33, 27, 23, 15),
            0,
            1,
            1.8,
            lids=0.1,
            brows=(-8, -7),
            brow_width=0.8,
            nose=(21, 5, 15),
            mouth=(33, 10, 3),
            lips=0,
            ears=0.3,
        ),
    )
    p.solid(oval(14.5, 0, 7.5, 5).paired(), 0.8, 0, pitch=4, edge=0, halo=0, cross=False)
    p.black(stroke("7,1 14,4 22,1", 1.8).paired())
    p.white(ring(0, 0, 35, 52, 9) | oval(10, -58, 11, 5, -25).paired(), edge=2.4)
    plate.solid(
        blob("-20,500! 150,450 300,470 450,440 620,490! 620,640! -20,640!"),
        1,
        10,
        folds=60,
        hang=10,
        cross=False,
    )
    thorn(plate, "312,346 380,370 460,320 500,220", 10, red=True)
    blossom(plate, 500, 214, 26)
    blossom(plate, 446, 356, 20)
