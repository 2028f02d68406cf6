"""A security screen shows a man kneeling at a wheel."""

from woodcuts.fields import noise
from woodcuts.parts.night_road import (
    glow,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    glow(plate, 300, 280, 330, 0.45)
    plate.solid(rect(70, 90, 530, 500).grown(14), 0.12, depth=18, halo=3)
    screen = blob("100,124! 300,110 500,124! 510,280 500,436! 300,450 100,436! 90,280")
    plate.flat(screen, 0.85 + noise(500, 20) * 0.25, 0, halo=2)
    p = plate.clipped(screen)
    p.black(blob("270,370! 266,290 330,266! 380,190 520,180! 520,370!"))
    p.white(poly("356,262 394,206 520,200 520,262"))
    p.black(oval(340, 366, 46), halo=3)
    p.white(oval(340, 366, 18))
    p.black(
        oval(222, 256, 20)
        | oval(228, 240, 28, 8)
        | limb("204,290 170,356", 54)
        | line("168,366 222,372 190,408 134,410", 26)
        | line("212,296 256,336 290,344", 17)
        | line("284,320 296,366 338,366", 7),
        halo=1.5,
    )
    plate.red(oval(136, 156, 15), edge=2)
    plate.white(oval(440, 482, 12) | oval(484, 482, 12) | rect(110, 478, 260, 486))
