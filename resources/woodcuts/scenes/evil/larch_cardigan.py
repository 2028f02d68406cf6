"""A cardigan on the washing line has unpegged one of its own arms."""

from woodcuts.parts import larch, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, union


def cut(plate: Plate) -> None:
    skies.daylight(plate, 470, 2, seed=3)
    plate.flat(union(poly("0,0 15,-12 30,0 30,140 0,140").moved(x, 490) for x in range(0, 600, 34)), 0.22, 90)
    plate.black(limb("0,110 300,150 600,120", 5), halo=1.5)
    plate.solid(
        limb("190,170 130,270 120,400", 76, 62, 44) | limb("410,176 490,270 540,210 528,140", 76, 62, 50, 42),
        0.85,
        20,
        red=True,
        cross=False,
    )
    p = plate.at(300, 44, 1.9)
    larch.cardigan(p, blob("-26,54! 26,54! 66,56! 64,140 68,228! 0,234 -68,228! -64,140 -66,56!"))
    p.black(poly("-22,54 22,54 0,120"))
    p.red(rect(22, 176, 56, 208).paired(), edge=3)
    plate.black(oval(528, 130, 19, 9))
    plate.red(limb("400,476 420,520 380,546 440,570 520,548 600,580", 6), halo=2)
    plate.white(
        rect(186, 112, 200, 172) | rect(396, 116, 410, 174) | rect(518, 70, 532, 128).rotated(20, (525, 120)),
        edge=3,
    )
