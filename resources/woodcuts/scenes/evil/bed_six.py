"""An old man lies with one fist shut, while thorn lifts his blanket."""

from woodcuts.parts import hands
from woodcuts.parts.blackthorn import bed_end, thorn
from woodcuts.parts.likeness import Head, Likeness, neck
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    bed_end(plate.at(260, 330, 1.8))
    plate.solid(blob("90,150 250,130 420,150 430,340 80,340"), 1, 20, folds=60, cross=False)
    p = plate.at(250, 236, 2.1, -14)
    neck(p, 15)
    Head(
        p,
        Likeness(
            (31, 32, 32, 25, 22, 14),
            8,
            1,
            2,
            lids=1.2,
            gaze=(0.5, -0.8),
            brows=(-11, -6),
            brow_width=2,
            nose=(20, 6, 15),
            mouth=(33, 8, 3),
            lips=0,
            ears=1.2,
        ),
    )
    p.black(oval(4, 35, 6.5, 5))
    plate.solid(
        blob("-20,430! 130,372 300,380 460,350 620,420! 620,640! -20,640!"), 0.35, 20, folds=50, hang=60
    )
    plate.white(limb("-20,440 130,386 300,394 460,364 620,430", 36), edge=3)
    thorn(
        plate,
        "200,560 170,480 110,420 90,330; 290,540 300,470 350,410 380,320; 240,600 120,570 30,500",
        13,
        red=True,
    )
    hands.hand(plate, 486, 470, 170, "fist", 105, arm=0.4)
    plate.white(limb("420,368 460,364 620,430", 36), edge=3)
    plate.white(limb("390,374 430,367", 30))
