"""The bottom bunk sags almost to the floor, and a red arm hangs out of it."""

from woodcuts.fields import spot
from woodcuts.parts import larch
from woodcuts.parts.likeness import fingers
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, union


def cut(plate: Plate) -> None:
    larch.wallpaper(plate)
    plate.shade(plate.whole, 0.75 - spot(300, 380, 300, 170) * 0.8, 45, pitch=5)
    plate.flat(rect(0, 520, 600, 600), 0.6, 0, pitch=9, edge=3)
    plate.black(rect(60, 200, 540, 540))
    plate.solid(rect(60, 130, 540, 180) | oval(130, 120, 56, 24), 1, 0, depth=14, cross=False)
    plate.solid(blob("60,400! 540,400! 450,450 380,516 280,530 180,480"), 0.7, 90, pitch=10, cross=False)
    plate.solid(oval(124, 366, 60, 28, 12), 1, cross=False)
    larch.uncle(plate.at(150, 326, 1.05, -62))
    plate.solid(
        blob("190,400! 196,320 280,262 380,270 460,340 540,370! 540,404!"),
        0.8,
        40,
        folds=30,
        hang=60,
        cross=False,
    )
    plate.white(
        union(
            [
                rect(36, 60, 66, 570),
                rect(534, 60, 564, 570),
                rect(50, 176, 550, 206),
                rect(50, 396, 550, 420),
                oval(51, 54, 20),
                oval(549, 54, 20),
            ]
        ),
        edge=3.5,
    )
    plate.white(
        line("440,190 440,560", 14)
        | line("500,190 500,560", 14)
        | union(line([(440, y), (500, y)], 12) for y in range(250, 540, 66)),
        edge=2.5,
    )
    plate.solid(limb("226,366 232,440 214,500 230,548", 50, 42, 36, 32), 0.85, 10, red=True, cross=False)
    fingers(
        plate,
        "214,556! 244,544! 272,560 272,584 236,584",
        "268,562 304,558 336,564; 270,574 310,574 346,580; 262,584 296,590 326,592",
        13,
        bony=False,
    )
