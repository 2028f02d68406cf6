"""A sleeper's open mouth, packed with sloes."""

from woodcuts.fields import noise
from woodcuts.parts.blackthorn import sloe, thorn
from woodcuts.parts.likeness import Head, Likeness, neck
from woodcuts.plate import Plate
from woodcuts.shapes import blob, oval


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.3 + noise(30, 300) * 0.3, 70)
    p = plate.lit(-0.6, 0.3).at(300, 230, 5.4, 8)
    neck(p, 21)
    Head(
        p,
        Likeness(
            (33, 35, 35, 31, 28, 19),
            0,
            0.8,
            1.2,
            lids=1.5,
            gaze=(0, -1.3),
            brows=(-12, -7),
            nose=(18, 6, 11),
            mouth=(32, 11, 3),
            lips=0.3,
        ),
    )
    p.solid(
        blob("-37,-6! -42,-36 0,-58 42,-36 37,-6! 28,-30 0,-38 -28,-30").furry(5, 5), 0.5, 70, texture="gouge"
    )
    p.black(oval(0, 35, 14, 10.5))
    thorn(plate, "290,430 370,490 480,480 570,400; 260,430 190,500 80,520", 12, pale=True)
    for x, y in ((236, 404), (274, 398), (310, 412), (250, 438), (288, 442), (264, 500), (470, 520)):
        sloe(plate, x, y, 20)
