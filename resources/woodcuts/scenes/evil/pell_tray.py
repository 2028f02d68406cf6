"""Tea on a tray: a pot, a cup and toast with its crusts off."""

from woodcuts.fields import noise
from woodcuts.parts import fire
from woodcuts.parts.pell_house import cup, tabletop
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, poly, ring, strokes, union


def cut(plate: Plate) -> None:
    tabletop(plate, 250)
    plate.black(poly("70,300 530,300 590,550 10,550").grown(8), halo=4)
    plate.white(line("78,310 522,310 574,538 26,538 78,310", 4))
    pot = (
        oval(210, 270, 108, 92)
        | limb("290,300 350,250 376,190", 50, 28, 20)
        | ring(96, 260, 44, 54, 18)
        | oval(210, 170, 17)
    )
    plate.solid(pot, 0.9, 20, red=True, cross=False, halo=3, edge=3)
    plate.black(strokes("146,198 210,216 274,198", 5))
    fire.wisp(plate, 380, 170, 130)
    cup(plate.at(450, 400, 1.25))
    plate.white(oval(240, 456, 168, 66), edge=3, halo=2)
    plate.black(ring(240, 456, 128, 46, 2))
    for x in (150, 204, 258):
        plate.flat(
            poly([(x + 16, 420), (x + 58, 420), (x + 44, 488), (x, 488)]),
            0.6 + noise(9) * 0.3,
            30,
            texture="gouge",
            edge=3.5,
        )
    plate.red(union(ring(x, y, 8, 6, 5) for x, y in ((336, 446), (350, 464), (328, 474), (366, 448))))
