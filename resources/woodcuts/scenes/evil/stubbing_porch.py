"""Thorn shoulders in through the broken glass of the front doors."""

from woodcuts.parts.blackthorn import thicket, thorn, tiles
from woodcuts.parts.fire import glow
from woodcuts.plate import Plate
from woodcuts.shapes import blob, poly, rect, union


def cut(plate: Plate) -> None:
    tiles(plate, plate.whole, 60)
    plate.black(blob("110,500! 110,170 180,70 300,40 420,70 490,170 490,500!"), halo=4)
    thicket(plate.clipped(rect(130, 90, 470, 490)), rect(130, 120, 470, 480), 62, pale=True)
    for p in (plate, plate.at(600, 0, flip=True)):
        p.flat(
            poly("112,180 250,200 250,520 112,500") - poly("134,208 230,222 230,370 134,362"), 0.8, 88, edge=4
        )
        p.white(poly("136,210 200,220 160,250 176,290 136,330"), edge=2)
    plate.white(rect(110, 168, 490, 184), edge=3)
    glow(plate, 300, 112, 70)
    plate.red(poly("270,84 330,84 320,146 280,146"), edge=4, halo=2)
    plate.black(poly("262,86 300,60 338,86") | rect(298, 84, 302, 146), halo=1.5)
    plate.flat(poly("-20,500 620,500 620,620 -20,620"), 0.95, 0, edge=3)
    plate.black(
        union(
            poly([(x, 502), (x + 50, 502), (x * 1.4 - 50, 620), (x * 1.4 - 120, 620)])
            for x in range(-50, 600, 100)
        )
    )
    thorn(
        plate,
        "300,420 290,500 200,550 60,560; 310,380 350,490 450,540 590,520; 200,300 110,330 40,260 "
        "30,150; 400,290 500,300 560,220 560,100; 300,460 320,540 300,620",
        20,
    )
