"""A telephone with its cord cut, and a skull in the dial."""

from woodcuts.fields import down, rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import (
    bones,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 1.15 - spot(300, 260, 420).through((0, 0.8), (0.5, 0)), 90, pitch=7)
    star = poly([polar(0, 0, a * 36 - 90, 7 if a % 2 else 18) for a in range(10)])
    moon = oval(0, 0, 19) - oval(9, -5, 16)
    plate.black(
        union(
            (star if (i + j) % 2 else moon).at(i * 100 + j % 2 * 50, 45 + j * 85)
            for i in range(7)
            for j in range(5)
        )
    )
    plate.flat(blob("-40,440! 300,425 640,440! 640,640! -40,640!"), down((430, 0.4), (560, 0.05)), 0, edge=4)
    plate.white(union(oval(x, 570, 20, 16) - oval(x, 562, 16) for x in range(10, 620, 40)))
    body = blob("225,225! 375,225! 398,290 452,400 468,480! 440,505! 160,505! 132,480! 148,400 202,290")
    plate.solid(body | rect(215, 190, 242, 240).paired(300), 0.1, 20, depth=40, halo=5)
    plate.white(strokes("208,300 168,385 152,465; 150,484 300,494 450,484", 6))
    plate.white(oval(300, 368, 116))
    plate.black(union(oval(*polar(300, 368, a, 97), 13) for a in range(80, 380, 30)))
    plate.black(oval(300, 368, 80))
    plate.lighten(oval(300, 368, 77), 0.7 - spot(300, 368, 110), rings(300, 368))
    bones.skull(plate, 300, 368, 118, gape=0.5, red_eyes=True)
    plate.black(stroke("362,418 385,440 400,468", 12), halo=2)
    set_ = plate.at(300, 160, 1, -9)
    handset = (
        limb("-135,15 -80,-18 0,-28 80,-18 135,15", 52, 42, 40, 42, 52)
        | blob("95,5 140,-8 182,30 196,70! 84,78! 92,40").paired()
    )
    set_.solid(handset, 0.8, 20, red=True, edge=4, halo=5)
    set_.black(limb("88,78 140,82 192,70", 16).paired(), halo=1)
    set_.white(strokes("-130,0 -80,-27 0,-37 40,-35; -174,50 -166,28 -150,12", 8))
    cord = union(
        ring(x, y, 9, 17, width=5).rotated(a, (x, y))
        for x, y, a in along("118,245 82,310 80,400 105,470 90,520", 13)
    )
    plate.black(cord, halo=2)
    plate.white(strokes("90,530 104,548 124,552; 86,532 84,550 70,560; 90,530 94,548 98,562", 5))
