"""Pearl, in her church hat, holds the birthday book shut."""

from woodcuts.fields import rays, spot
from woodcuts.geometry import polar
from woodcuts.parts import larch
from woodcuts.parts.likeness import Head, Likeness, fingers
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, rect, ring, stroke, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.5 + spot(300, 220, 240) * 0.9, rays(300, 220), pitch=8)
    plate.solid(blob("256,340! 344,340! 424,380 462,500 470,640! 130,640! 138,500 176,380"), 0.1, 70)
    plate.white(union(oval(x, y, 3) for x, y in blob("190,400 410,400 450,600 150,600").scatter(24)))
    p = plate.at(300, 232, 2.3)
    larch.curls(p, oval(0, -10, 43, 28), grey=True)
    larch.throat(p.clipped(rect(-20, 0, 20, 64)), 13)
    head = Head(
        p,
        Likeness(
            (30, 32, 34, 29, 22, 13),
            0,
            1,
            0.6,
            lids=0.7,
            gaze=(0, 0.5),
            brows=(-7, -10),
            brow_width=1,
            nose=(18, 7, 8),
            mouth=(31, 10, 2),
            lips=0.7,
            ears=0.8,
            complexion=0.76,
        ),
    )
    p.white(oval(35, 19, 3.2).paired(), edge=1)
    p.black(
        head.on(blob("4,0! 25,0! 22,9 14,11 7,9").paired())
        - head.on(blob("5.5,1.2! 23.5,1.2! 21,8 14,9.8 8,8").paired())
    )
    hat = p.at(0, -30, 1, -7)
    hat.solid(oval(0, 0, 66, 13) | blob("-34,0! -30,-32 0,-40 30,-32 34,0!"), 0.12, 10)
    hat.white(stroke("-35,-8 0,-3 35,-8", 6))
    for x, y in ((24, -14), (38, -8), (33, -24)):
        hat.red(union(oval(*polar(x, y, a, 5), 4.4) for a in range(0, 360, 72)), edge=1.3)
        hat.white(oval(x, y, 2))
    plate.white(union(oval(*polar(300, 340, a, 62), 7) for a in range(20, 165, 13)), edge=1.5)
    book = plate.at(300, 510, 1, 5)
    book.white(rect(-84, -74, 84, 100), edge=3, halo=2)
    book.black(
        line("-66,-74 -66,100", 4)
        | ring(8, -20, 44, 34)
        | rect(-16, -24, 32, -2)
        | union(line([(x, -38), (x, -24)], 3) for x in (-6, 8, 22))
    )
    for view in (plate, plate.at(600, 0, flip=True)):
        fingers(
            view,
            "160,560! 180,596! 220,580 226,536 196,530",
            "216,540 246,528 270,532; 220,556 252,548 278,554; 218,572 248,568 272,574",
            16,
            0.68,
        )
