"""Dilip Rao behind the night window, with cotton wool in his ears."""

from woodcuts.fields import noise
from woodcuts.parts.likeness import Head, Likeness, neck
from woodcuts.parts.night_road import shoulders
from woodcuts.plate import Plate
from woodcuts.shapes import blob, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.95, 0)
    for y in range(110, 520, 110):
        plate.black(rect(0, y, 600, y + 12))
        plate.flat(
            union(rect(x, y - 52 - x % 23, x + 30, y) for x in range(14, 600, 42)),
            0.4 + noise(40, seed=y) * 0.5,
            90,
            pitch=4,
            edge=2,
        )
    p = plate.at(300, 216, 2.55, 2)
    shoulders(p, 0.1, 82)
    neck(p.clipped(poly("-24,20 24,20 24,56 0,82 -24,56")), 21, False)
    p.white(poly("22,52 0,80 16,90 32,62").paired(), edge=2)
    p.black(blob("-41,4 -42,-26 -30,-44 30,-44 42,-26 41,4"), halo=2)
    head = Head(
        p,
        Likeness(
            (33, 35, 36, 35, 31, 20),
            -6,
            0.65,
            0.4,
            lids=0.7,
            gaze=(0.6, 0),
            brows=(-9, -7),
            brow_width=3,
            nose=(20, 7.5, 13),
            mouth=(34, 11, 1),
            lips=0.8,
        ),
    )
    p.shade(head.outline, 0.76, 20, pitch=4.2)
    p.black(head.on(blob("0,24 10,25 17,34! 8,31 0,30 -8,31 -17,34! -10,25")))
    p.white(oval(38, 8, 5).ragged(1, 3).paired(-1), edge=1.5)
    p.red(rect(30, 96, 58, 108), edge=1.5)
    plate.black(rect(-20, 530, 620, 620) | rect(0, 0, 34, 600).paired(300), halo=3)
    plate.solid(poly("190,546 410,546 430,590 170,590"), 0.85, 0, depth=8)
    plate.white(strokes("60,500 130,410 190,330; 70,540 120,476 150,440", 7))
