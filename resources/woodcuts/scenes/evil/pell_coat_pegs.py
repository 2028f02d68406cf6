"""An empty peg between a mac and a school blazer. The mac hides the third coat, which would be a clue."""

from woodcuts.parts.pell_house import papered
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes


def cut(plate: Plate) -> None:
    papered(plate, plate.whole)
    plate.flat(rect(-20, 90, 620, 150), 0.3, 0, texture="gouge", edge=4, halo=2)
    plate.solid(blob("34,130! 90,180 100,420! -40,420! -24,180"), 0.2, 80, halo=3)
    plate.solid(
        blob("110,130! 170,180 196,330 210,610! -30,610! 10,340 50,184"), 0.55, 88, folds=50, halo=3, edge=4
    )
    plate.black(
        strokes("110,140 116,360 112,610; 60,204 50,330 50,440; 162,200 170,330 164,440", 6)
        | line("6,370 198,370", 18)
    )
    plate.white(
        poly("110,136 64,190 100,250") | poly("112,136 158,190 122,250") | ring(114, 370, 12, width=6), edge=2
    )
    plate.solid(blob("490,130! 554,176 578,280 582,420! 402,420! 406,280 426,176"), 0.08, 88, halo=3)
    plate.white(
        strokes(
            "470,152 460,210 490,290; 510,152 520,210 490,290; 490,290 490,420; "
            "436,210 432,320 436,410; 548,210 554,320 550,410",
            4,
        )
    )
    plate.white(blob("510,280! 540,280! 538,306 525,318! 512,306"))
    for x in (34, 110, 490):
        plate.white(oval(x, 120, 15), edge=4)
    plate.red(oval(300, 120, 28) | limb("300,134 300,210 328,226 348,194", 19), edge=3, halo=3)
