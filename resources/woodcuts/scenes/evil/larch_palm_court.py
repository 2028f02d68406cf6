"""The hotel’s glasshouse: palms in tubs, one in spectacles, and one tub empty."""

from woodcuts.fields import down
from woodcuts.parts import larch
from woodcuts.plate import Plate
from woodcuts.shapes import line, oval, poly, rect, ring, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    glass = oval(300, 290, 290, 270) | rect(10, 290, 590, 440)
    plate.flat(glass & rect(0, 0, 600, 440), down((20, 0.55), (260, 1)), 0)
    plate.black(
        (union(ring(300, 290, r, 270, 5) for r in (70, 160, 236)) & rect(0, 0, 600, 290))
        | union(line([(300 + x, 288), (300 + x, 440)], 5) for x in (-236, -160, -70, 70, 160, 236))
        | line("0,290 600,290", 7)
        | line("0,150 600,150", 4)
    )
    plate.white(
        union(
            poly("0,0 50,-24 100,0 50,24").moved(x, y) for x in range(-50, 600, 100) for y in (470, 520, 570)
        )
    )
    larch.palm(plate.at(226, 450, 0.7), 200, 10, seed=4)
    larch.palm(plate.at(390, 450, 0.75), 260, -10, seed=5)
    larch.palm(plate.at(86, 570, 1.3), 300, 24, seed=1)
    larch.palm(plate.at(520, 560, 1.25), 240, -20, seed=3)
    plate.white((oval(-19, 0, 17).paired() | line("-6,-3 6,-3", 5)).at(496, 290, 1, -8), edge=3, halo=1)
    plate.black(oval(-17, 2, 5).paired().at(496, 290, 1, -8))
    plate.black(oval(306, 572, 84, 18))
    plate.solid(poly("236,470 370,470 352,574 254,574"), 0.9, 90, depth=30, red=True, cross=False)
    plate.red(oval(303, 470, 70, 18), edge=3)
    plate.black(oval(303, 470, 58, 11) | line("242,504 364,504", 5) | line("250,552 356,552", 5))
