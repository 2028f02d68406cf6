"""Dev Chaudhry, with his camera round his neck, looks at a ring that he cannot explain."""

from woodcuts.fields import down
from woodcuts.parts import larch
from woodcuts.parts.likeness import Head, Likeness, fingers
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.7), (300, 1)), 0)
    larch.palm(plate.at(540, 640, 1.5), 330, -50, seed=2)
    plate.solid(
        blob("210,300! 300,300! 400,344 430,470 436,640! 70,640! 80,470 116,344"), 0.25, 70, texture="gouge"
    )
    plate.white(poly("206,304 306,304 290,600 222,600"), edge=2)
    p = plate.at(252, 178, 2.4, 7)
    larch.throat(p.clipped(poly("-20,0 20,0 20,56 4,76 -16,56")), 14, 0.75)
    head = Head(
        p,
        Likeness(
            (30, 32, 31, 28, 24, 14),
            16,
            0.65,
            0.75,
            gaze=(0.8, 0.8),
            brows=(-11, -6),
            brow_width=2.4,
            nose=(20, 6, 15),
            mouth=(34, 10, 0),
            lips=0.6,
            complexion=0.84,
        ),
    )
    p.black(head.on(blob("-13,29.5! -7,24.5 0,24.5 7,24.5 13,29.5! 0,27.5")))
    p.black(blob("-33,2! -39,-24 -28,-50 0,-59 28,-53 37,-34 32,-18! 24,-33 0,-33 -20,-28 -27,-12"), halo=1)
    p.white(
        strokes(
            "-34,-6 -35,-24 -26,-42; -30,-12 -29,-28 -16,-42; -14,-36 0,-48 20,-48;"
            " -4,-36 12,-43 30,-38; -22,-46 -6,-54 12,-54",
            1.5,
        )
    )
    plate.black(line("190,316 160,470", 9) | line("312,316 300,470", 9), halo=1.5)
    plate.black(rect(136, 464, 324, 576) | poly("196,464 208,440 254,440 266,464"), halo=3)
    plate.white(
        rect(140, 470, 320, 488)
        | ring(230, 524, 44, width=6)
        | ring(230, 524, 28, width=2)
        | oval(220, 514, 7)
    )
    plate.solid(limb("430,640 436,540", 80, 62), 0.25, 70, texture="gouge")
    fingers(
        plate,
        "412,520! 460,522! 476,470 468,436 408,434 400,474",
        "410,440 398,398 394,366; 430,434 426,386 426,350; 450,436 454,390 458,358;"
        " 468,446 482,412 490,388; 410,490 382,468 368,444",
        19,
        0.88,
    )
    plate.red(limb("443,410 462,412", 15), edge=1.5, halo=1.5)
