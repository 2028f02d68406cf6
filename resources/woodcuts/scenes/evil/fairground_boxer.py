"""Boxing gloves hung on the ring post, with teeth left in the leather."""

from woodcuts.fields import down
from woodcuts.geometry import polar
from woodcuts.parts import (
    buildings,
    props,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes, union


def _glove(view: Plate) -> None:
    mitt = blob("-48,50! 48,50! 66,100 86,170 74,236 10,266 -56,246 -76,180 -62,100")
    view.solid(mitt, 0.78, 25, red=True, edge=4, halo=0, bump=0.2)
    view.solid(blob("-44,76 -82,104 -106,160 -92,196 -62,186 -44,140"), 0.8, 60, red=True, edge=4, halo=0)
    view.black(
        strokes("-30,66 -34,90 -28,116; 0,66 2,90 0,108; 30,66 38,90 40,116; -40,232 10,246 56,226", 5)
    )
    view.white(strokes("-34,150 -40,180 -30,212; -92,150 -86,130 -74,114", 9))
    view.solid(blob("-50,-12! 0,-6 50,-12! 52,62! 0,70 -52,62!"), 0.9, 90, edge=4, halo=0, depth=22)
    view.black(line("-16,2 16,18 -16,34 16,52", 4) | line("16,2 -16,18 16,34 -16,52", 4))


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((60, 0.45), (230, 0.95), (420, 0.95), (600, 0.4)), 0)
    plate.black(
        ring(510, 200, 120, width=5)
        | union(
            line([(510, 200), polar(510, 200, a, 120)], 2.5) | oval(*polar(510, 200, a, 128), 11)
            for a in range(0, 360, 30)
        )
        | line("460,450 510,200 570,450", 7)
    )
    plate.black(
        blob("-20,330! 50,280 85,220! 120,280 200,330! 200,450! 620,440! 620,640! -20,640!")
        | poly("83,222 83,180 115,190 87,200")
    )
    for y in (385, 530):
        props.rope(plate, [(-30, y + 30), (130, y + 14), (300, y - 40)], 24)
        props.rope(plate, [(300, y - 40), (470, y + 14), (630, y + 30)], 24)
    buildings.planks(plate, rect(262, 30, 338, 640), 0.25, 38, 90)
    plate.white(limb("300,66 250,110 232,170", 10) | limb("300,66 345,110 366,200", 10), edge=2.5)
    plate.white(oval(300, 66, 13), edge=4)
    _glove(plate.at(236, 170, 1.02, 11, flip=True))
    _glove(plate.at(368, 195, 1.05, -7))
    for x, y, turn in ((405, 335, -50), (362, 395, -40), (412, 400, -30)):
        fang = plate.at(x, y, 1, turn)
        fang.black(oval(0, 0, 10, 15) | strokes("0,0 -14,-8 -24,-22; 0,0 -12,12 -26,16", 5))
        fang.white(blob("0,-9! 26,-17 50,-14! 42,-2! 52,10! 26,13 0,8!"), edge=2.5)
    plate.red(limb("405,470 405,505", 4, 14) | limb("407,540 407,562", 2, 13), edge=1.5)
