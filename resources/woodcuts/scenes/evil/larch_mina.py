"""Mina holds up a label, so that she will not lose her cousin."""

from woodcuts.parts import larch
from woodcuts.parts.likeness import Head, Likeness, fingers
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.white(plate.whole)
    plate.red(
        union(
            stroke([(430 + i * 9, 70 + i % 3 * 9), (420 + i * 11, 200), (400 + i * 13, 330 - i % 4 * 12)], 9)
            for i in range(14)
        )
        | strokes("440,170 380,110 370,40; 550,170 590,100 570,30", 12)
    )
    plate.black(
        oval(468, 130, 11)
        | oval(520, 126, 14)
        | line("448,180 462,206 476,180 490,208 504,180 518,206 534,176", 5)
    )
    plate.flat(rect(0, 520, 600, 600), 0.3, 0)
    plate.solid(blob("220,340! 300,340! 366,376 400,500 410,640! 110,640! 120,500 154,376"), 0.12, 80)
    p = plate.at(260, 226, 2.35, -8)
    larch.curls(p, oval(43, -44, 21).paired())
    larch.throat(p.clipped(rect(-18, 0, 18, 62)), 11)
    Head(
        p.at(0, 0, 1),
        Likeness(
            (35, 37, 37, 35, 27, 13),
            0,
            0,
            0,
            6,
            1.35,
            1.15,
            brows=(-8, -9),
            brow_width=1,
            nose=(22, 5.5, 5),
            mouth=(34, 7, 0.6),
            lips=1,
            ears=0.8,
            complexion=0.72,
        ),
    )
    p.black(blob("-38,0! -39,-30 -22,-51 0,-55 22,-51 39,-30 38,0! 29,-20 0,-30! -29,-20"))
    p.white(stroke("0,-54 0,-42 0,-30", 1.6) | oval(31, -40, 4).paired())
    plate.white(blob("272,366! 226,340! 204,366 236,392") | blob("272,366! 320,330! 342,356 314,386"), edge=2)
    card = plate.at(262, 480, 1, 5)
    card.white(rect(-126, -58, 126, 62), edge=3, halo=2)
    card.black(larch.lettering("DANA", 1.5).at(-94, -30, 5.9))
    for view in (card, card.at(0, 0, flip=True)):
        fingers(
            view,
            "-160,50! -134,66! -118,36 -124,4 -150,10",
            "-130,10 -112,2; -128,26 -106,20; -128,42 -108,38",
            16,
            0.62,
            bony=False,
        )
