"""A cottage hospital with one lit window, under a wave of thorn."""

from woodcuts.fields import down, noise
from woodcuts.parts.blackthorn import king, thicket, thorn
from woodcuts.plate import Plate
from woodcuts.shapes import blob, oval, poly, rect


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.3), (200, 0.8), (400, 1)) + noise(200, 16) * 0.15, 0, pitch=7)
    plate.white(oval(300, 150, 118), edge=2)
    king(plate.at(300, 170, 0.85))
    plate.black(blob("-40,640! -40,200 70,250 170,330 430,330 530,250 640,200 640,640!").furry(26, 20))
    thicket(plate, rect(-20, 230, 130, 300) | rect(480, 230, 620, 300), 42)
    plate.white(rect(110, 430, 490, 540), edge=3)
    plate.flat(
        poly("92,432 136,366 464,366 508,432") | rect(170, 332, 196, 370) | rect(404, 332, 430, 370),
        0.6,
        0,
        edge=3,
        halo=2,
    )
    plate.white(poly("246,545 246,420 300,356 354,420 354,545"), edge=4)
    plate.black(rect(278, 474, 322, 545) | rect(295, 398, 305, 440) | rect(280, 414, 320, 424))
    for x in (130, 186, 378, 434):
        (plate.red if x == 378 else plate.black)(rect(x, 452, x + 36, 512))
        plate.white(rect(x + 16, 452, x + 20, 512) | rect(x, 478, x + 36, 481))
    thorn(
        plate,
        "0,600 50,480 70,400 140,350; 620,590 550,490 540,410 470,352; 20,620 140,560 240,574; "
        "600,620 470,566 360,580; -10,440 60,470 120,520; 620,420 560,480 480,520",
        13,
        pale=True,
    )
