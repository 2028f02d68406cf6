"""A pair of roller skates hangs on a nail, with a gift label."""

from woodcuts.parts.pell_house import papered
from woodcuts.parts.pell_things import scribble
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, strokes


def cut(plate: Plate) -> None:
    papered(plate, plate.whole)
    plate.black(
        oval(300, 50, 9) | limb("300,50 240,110 200,190", 5) | limb("300,50 350,130 370,240", 5), halo=2
    )
    for x, y, turn, flip in ((210, 190, 16, True), (372, 240, -8, False)):
        p = plate.at(x, y, 1.15, turn, flip)
        p.solid(blob("-44,0! 30,-4! 34,70 70,104 124,120 130,160! -50,160! -54,110 -42,60"), 0.12, 60, halo=4)
        p.white(strokes("6,16 28,26; 6,40 30,48; 12,64 38,72; 26,86 54,92; -40,120 0,112 40,150", 5))
        p.white(rect(-56, 158, 134, 174), edge=3)
        for wheel in (-20, 96):
            p.red(oval(wheel, 198, 28), edge=4, halo=2)
            p.white(oval(wheel, 198, 9), edge=3)
    plate.black(limb("300,52 380,70 430,104", 3))
    tag = plate.at(426, 100, 1, 28)
    tag.white(poly("0,0 26,-32 140,-32 140,32 26,32"), edge=4, halo=3)
    tag.black(scribble(38, -8, 88) | scribble(38, 14, 60, 2) | oval(18, 0, 4))
