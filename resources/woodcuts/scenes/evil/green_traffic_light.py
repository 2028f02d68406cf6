"""The lowest lamp shines, and so does each one after it."""

from woodcuts.fields import down, noise, spot
from woodcuts.parts import buildings, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, rect, ring, stroke


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.2), (170, 0.6), (300, 1)) + noise(240, 30, seed=6) * 0.2, -2, pitch=8)
    skies.moon(plate, 470, 130, 44, crescent=True)
    buildings.skyline(plate, 420, 120, modern=True, seed=5)
    plate.black(rect(-40, 416, 640, 640))
    plate.flat(poly("440,418 470,418 700,640 130,640"), down((420, 1), (620, 0.55)), 0, pitch=8, halo=2)
    plate.black(
        poly("452,430 456,430 456,450 449,450")
        | poly("447,468 456,468 456,510 440,510")
        | poly("436,536 456,536 456,620 422,620")
    )
    for x, y, size in ((486, 356, 0.16), (420, 330, 0.3), (548, 320, 0.36)):
        _signal(plate.at(x, y, size), 2)
    car = plate.at(420, 500, 0.9)
    car.black(rect(-54, 20, -32, 48) | rect(32, 20, 54, 48) | oval(0, 46, 70, 8))
    car.red(blob("-60,30! -60,-6 -48,-16! -34,-50! 34,-50! 48,-16! 60,-6 60,30!"), edge=4, halo=3)
    car.black(poly("-28,-42 28,-42 38,-16 -38,-16") | line("-62,26 62,26", 7))
    car.white(oval(-44, 6, 8) | oval(44, 6, 8) | rect(-16, 2, 16, 14), edge=2)
    _signal(plate.at(244, 274, 1, -4), 4)


def _signal(p: Plate, halo: float) -> None:
    p.black(rect(-17, 170, 17, 440), halo=halo)
    p.white(stroke("-7,200 -7,300 -7,440", 5))
    p.white(rect(-94, -184, 94, 184).grown(9), edge=halo, halo=0)
    p.black(rect(-80, -172, 80, 172).grown(6))
    for y in (-112, -4):
        p.flat(oval(0, y, 44), 0.22 + spot(-14, y - 6, 44) * 0.15, 45, cross=True, halo=halo / 2)
    p.white(ring(0, 108, 64, width=4))
    p.white(oval(0, 108, 54), edge=halo * 0.7, halo=halo / 2)
    p.black(poly("0,72 30,106 11,106 11,142 -11,142 -11,106 -30,106"))
    for y in (-112, -4, 102):
        p.black(blob("-60,0! -48,-40 0,-60 48,-40 60,0! 36,-32 0,-42 -36,-32").moved(0, y), halo=halo * 0.6)
