"""The X-ray table under its hanging lamp, gripped from beneath."""

from woodcuts.fields import down, rays
from woodcuts.parts.blackthorn import thorn
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, rect, ring, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.lighten(poly("270,190 350,190 520,400 90,400"), down((190, 1), (400, 0.35)), rays(310, 100, 200))
    plate.solid(rect(520, -20, 560, 540) | rect(300, 60, 540, 92), 0.6, 90, depth=14)
    plate.solid(blob("230,70! 390,70! 400,150! 350,156! 346,196! 274,196! 270,156! 220,150!"), 0.85, depth=20)
    plate.black(ring(310, 112, 24, width=6))
    plate.red(rect(40, 50, 160, 110), edge=3, halo=3)
    plate.black(
        oval(100, 80, 4) | union(poly("0,-6 -13,-26 13,-26").at(100, 80, 1, a) for a in (60, 180, 300))
    )
    plate.flat(rect(-20, 530, 620, 620), 0.6, 0, texture="gouge")
    plate.solid(rect(210, 440, 400, 560), 0.4, 90, depth=20)
    plate.white(poly("90,380 500,380 560,430 560,454 30,454 30,430"), edge=3)
    plate.black(line("30,430 560,430", 3))
    plate.solid(oval(150, 388, 56, 22), 1, cross=False)
    thorn(
        plate,
        "120,620 90,500 130,410 220,360 250,290; 460,620 490,500 430,410 370,350 380,280; 290,620"
        " 320,520 290,420 310,330",
        18,
    )
