"""The road divides at a broken beech: uphill to the mast, or away."""

from woodcuts.fields import down, noise
from woodcuts.parts import ground, trees
from woodcuts.parts.night_road import (
    beacon,
    lattice,
    scrawl,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, poly, rect, strokes


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.2), (320, 1)) + noise(170, 14) * 0.2, -6)
    plate.black(ground.below("0,220 90,210 240,300 400,340 600,350"))
    plate.black(lattice(84, 216, 70, 16, 2.2, 8), halo=1)
    beacon(plate, 84, 66, 8, 2)
    roads = blob(
        "96,226! 106,226! 140,340 300,450! 470,390 610,356! 610,378! 480,450 480,620! 110,620! 130,470 84,340"
    )
    plate.flat(roads, down((220, 0.5), (500, 1)) + noise(60, 5) * 0.15, 0, pitch=5)
    trunk = blob(
        "250,424! 276,370 274,220 262,130! 292,170! 302,96! 320,160! 346,126! 340,240 342,370 376,414!"
    )
    plate.black(trunk | trees.branch(334, 240, -35, 90, 22, 4), halo=3)
    plate.white(strokes("292,190 296,290 286,400; 318,190 314,270 324,390; 304,130 306,180 304,230", 5))
    plate.black(rect(470, 290, 560, 350) | poly("460,294 515,250 570,294") | rect(540, 246, 552, 280))
    plate.white(rect(486, 308, 508, 330))
    plate.white(
        line("300,460 300,350", 9)
        | poly("296,346 226,346 208,360 226,374 296,374")
        | poly("304,372 374,372 392,386 374,400 304,400"),
        edge=3,
    )
    plate.black(
        scrawl(230, 360, 292, 361) | scrawl(312, 386, 376, 387) | poly("296,500 304,500 308,560 290,560")
    )
