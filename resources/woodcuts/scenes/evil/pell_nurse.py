"""Nurse Devlin, in cap and cape, is still pulling on a glove."""

from woodcuts.fields import down
from woodcuts.parts import hands
from woodcuts.parts.faces import tresses
from woodcuts.parts.likeness import Head, Likeness, neck
from woodcuts.parts.pell_house import papered
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    papered(plate, plate.whole)
    plate.black(rect(420, -20, 620, 620))
    plate.flat(rect(450, 40, 620, 320), down((40, 0.5), (260, 1)), 0)
    plate.black(
        union(line("0,0 0,-330", 5).at(540, 320, 1, a) for a in range(-60, 61, 20)) & rect(450, 40, 620, 320)
    )
    plate.white(oval(540, 320, 50) & rect(450, 40, 620, 320), edge=5)
    plate.white(rect(490, 360, 590, 380))
    p = plate.at(270, 206, 2.3, -5)
    p.black(blob("-44,20 -46,-24 -24,-54 24,-54 46,-24 44,20 22,38 -22,38"), halo=3)
    cape = blob("210,326! 340,320! 430,380 480,520 490,640! 60,640! 74,500 124,384")
    plate.solid(cape, 0.06, 80, halo=3)
    neck(p, 14, False)
    plate.flat(poly("226,366 330,360 360,640 200,640"), 0.72, 90, pitch=5, edge=2)
    plate.white(
        blob("280,388! 236,340! 214,366 240,402") | blob("282,388! 324,334! 346,360 324,398"), edge=2.5
    )
    plate.red(poly("206,364 238,402 222,640 150,640") | poly("350,360 326,400 350,640 420,640"), edge=2)
    Head(
        p,
        Likeness(
            (31, 33, 33, 30, 23, 12),
            16,
            0.05,
            0.15,
            2,
            1.12,
            1.05,
            (0.9, 0),
            (-9, -9),
            1.2,
            (20, 4.6, 8),
            (32, 9, 0),
            1,
            0.7,
        ),
    )
    tresses(p, "8,-36 -10,-30 -28,-16 -36,14", "8,-54 -22,-52 -42,-26 -44,18", False, 0.8, 6)
    tresses(p, "8,-36 22,-28 31,-14 34,6", "8,-54 30,-48 42,-24 42,14", False, 0.8, 6)
    p.solid(blob("-36,-38! -32,-68! 2,-76 34,-68! 38,-38! 2,-50"), 1, 90, depth=5, cross=False, edge=3)
    p.black(strokes("-35,-50 2,-61 37,-50", 3))
    plate.solid(limb("400,640 390,570 372,530", 64, 56, 46), 0.1, 0, halo=3)
    hands.hand(plate, 368, 534, 140, "open", -104, tone=0.25)
    plate.solid(limb("150,620 210,590 260,570", 66, 56, 46), 0.1, 0, halo=3)
    hands.hand(plate, 262, 570, 130, "grip", -10)
