"""Len’s face hangs on a hat stand, above his cardigan."""

from woodcuts.parts import larch
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly


def cut(plate: Plate) -> None:
    larch.wallpaper(plate)
    plate.black(oval(300, 290, 230, 280))
    plate.white(line("300,60 300,600", 20) | limb("300,130 220,120 190,70", 14, 12, 16).paired(300), edge=2)
    p = plate.at(300, 250, 1.7)
    larch.cardigan(p, blob("-16,60! 16,60! 56,76 72,140 66,220! -66,220! -72,140 -56,76"))
    p.black(poly("-18,60 18,60 0,122"))
    plate.white(line("300,350 300,440", 14))
    plate.white(line("216,230 296,104 392,210", 3))
    larch.uncle(plate.at(304, 240, 2.1, -12), eyes=False)
    plate.solid((oval(0, 0, 66, 13) | blob("-40,0! -34,-44 0,-38 34,-44 40,0!")).at(420, 88, 1, 24), 0.6)
