"""Josie Penn, ten, in a dressing gown, with a radio in her arms."""

from woodcuts.fields import spot
from woodcuts.parts.likeness import Head, Likeness, fingers, neck
from woodcuts.parts.night_road import shoulders, wireless
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, strokes


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.flat(rect(130, 20, 470, 620), 0.95 - spot(130, 300, 90, 900) * 0.5, 90, edge=3)
    plate.white(line("112,600 112,10", 4).paired(300))
    p = plate.at(300, 216, 2.3, 6)
    shoulders(p, 0.35, 54)
    neck(p.clipped(poly("-18,20 18,20 18,56 0,80 -18,56")), 13, False)
    p.white(limb("-20,56 -6,80 14,110", 9) | limb("20,56 8,76 0,86", 9), edge=2)
    p.black(oval(0, -12, 43, 45))
    Head(
        p,
        Likeness(
            (35, 36, 36, 33, 26, 13),
            4,
            0,
            0.1,
            5,
            1.2,
            1.15,
            (0, -0.4),
            (-9, -8),
            1,
            (21, 4.5, 6),
            (33, 7.5, 1),
            0.7,
            0.9,
        ),
    )
    p.black(blob("-39,2! -36,-36 0,-54 36,-36 39,2! 31,-14! 10,-12! 7,-20! 3,-12! -30,-14!"))
    p.white(strokes("-4,-50 -18,-38 -24,-20; 8,-50 18,-38 22,-20; 2,-48 -2,-36 -6,-20", 1))
    for side in (-1, 1):
        for k in range(6):
            p.black(oval(side * (41 + k * 0.6), 22 + k * 9, 6.5 - k * 0.4, 7, k % 2 * 60 - 30), halo=1.2)
    wireless(plate.at(300, 580, 1.08, -3))
    for side in (False, True):
        fingers(
            plate.at(300, 0, flip=side),
            "-160,590! -116,600! -100,550 -110,510 -146,520",
            "-116,516 -94,504 -74,508; -110,536 -86,530 -68,536; -110,558 -88,556 -72,562",
            16,
            bony=False,
        )
