"""A mac and a school blazer hang beside an empty peg."""

from woodcuts.parts.pell_house import papered
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes


def cut(plate: Plate) -> None:
    papered(plate, plate.whole)
    plate.flat(rect(-20, 90, 620, 150), 0.3, 0, texture="gouge", edge=4, halo=2)
    plate.solid(
        blob("130,130! 190,180 216,330 230,590! 30,590! 44,330 70,180"), 0.55, 88, folds=50, halo=3, edge=4
    )
    plate.black(
        strokes("130,140 136,360 132,590; 80,200 76,330 84,440; 182,200 190,330 184,440", 6)
        | line("44,370 218,370", 18)
    )
    plate.white(
        poly("130,136 84,190 120,250") | poly("132,136 178,190 142,250") | ring(134, 370, 12, width=6), edge=2
    )
    plate.solid(blob("320,130! 384,176 408,280 412,420! 232,420! 236,280 256,176"), 0.08, 88, halo=3)
    plate.white(
        strokes(
            "300,152 290,210 320,290; 340,152 350,210 320,290; 320,290 320,420; "
            "266,210 262,320 266,410; 378,210 384,320 380,410",
            4,
        )
    )
    plate.white(blob("340,280! 370,280! 368,306 355,318! 342,306"))
    plate.shade(blob("500,150! 556,200 570,400! 440,400! 448,200"), 0.8, 90)
    for x in (130, 320):
        plate.white(oval(x, 120, 15), edge=4)
    plate.red(oval(500, 118, 22) | limb("500,130 500,176 520,186 534,164", 15), edge=3, halo=3)
