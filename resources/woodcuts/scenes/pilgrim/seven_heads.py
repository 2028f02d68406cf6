"""The Beast sits on a crag with its seven necks in a knot, and all but one head are speaking."""

import math

from woodcuts.fields import down, noise
from woodcuts.geometry import Point, Points, along, polar
from woodcuts.parts import figures, ground
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, oval, poly, rect, stroke, strokes, union


def scales(plate: Plate, hide: Shape, size: float, white: bool = True) -> None:
    left, top, right, bottom = hide.bounds()
    arc = stroke("-0.5,0 0,0.42 0.5,0", 0.16)
    marks = union(
        arc.at(left + (i + j % 2 / 2) * size, top + j * size * 0.62, size)
        for i in range(int((right - left) / size) + 1)
        for j in range(int((bottom - top) / size / 0.62) + 1)
    )
    (plate.white if white else plate.black)(marks & hide)


def _neck(plate: Plate, course: Points, width: float) -> None:
    tube = limb(course, width)
    plate.black(tube, halo=5)
    belly = stroke("0,0.14 0.05,0.3 0,0.46", 0.13)
    scale = strokes("0,-0.38 0.12,-0.28 0,-0.18; 0,-0.18 0.12,-0.07 0,0.04", 0.036)
    plate.white(
        union(
            belly.at(x, y, width, a) | scale.moved(0, i % 2 * 0.08).at(x, y, width, a)
            for i, (x, y, a) in enumerate(along(course, 12))
        )
    )


def _knot(p: Plate) -> None:
    def loop(first: float, last: float, count: int) -> list[Point]:
        turns = [first + (last - first) * i / count for i in range(count + 1)]
        return [
            (64 * (math.sin(t) + 2 * math.sin(2 * t)), 58 * (math.cos(t) - 2 * math.cos(2 * t)))
            for t in turns
        ]

    crossings = [1.823 + i * math.tau / 3 for i in range(3)]
    _neck(p, loop(crossings[0], crossings[0] + math.tau, 48), 62)
    for t in crossings:
        strand = loop(t - 0.5, t + 0.5, 8)
        _neck(p.clipped(oval(*strand[4], 66)), strand, 62)


def _head(p: Plate, gape: float, horns: int, *, red: bool = False, asleep: bool = False) -> None:
    tone = 0.9 if red else 0.12
    mark = p.black if red else p.white
    for i in range(horns):
        p.solid(limb("0,-30 -30,-62 -36,-98", 24, 16, 1).rotated(-i * 34), 0.3, 0, pitch=4, halo=2)
    p.black(poly([(0, 10), (74, 8), (50, 24), polar(0, 14, gape, 66)]))
    jaw = p.at(0, 14, 1, gape)
    jaw.white(union(poly("-6,4 1,-17 6,4").moved(x, 0) for x in range(36, 96, 14)), edge=1.4)
    jaw.solid(
        blob("-24,-10! 40,2 98,-2! 92,18 50,26 -10,34").furry(9, 12, 150),
        tone - 0.1,
        20,
        pitch=4,
        red=red,
        halo=0,
    )
    p.white(union(poly("-6,0 1,22 6,0").moved(x, 8) for x in range(38, 106, 15)), edge=1.4)
    skull = blob("-42,-10 -20,-44 20,-50 44,-32 80,-26 100,-36 116,-18 110,12! 70,10 30,16 6,8! -6,34 -36,30")
    p.solid(skull, tone, 30, pitch=4, red=red, halo=0 if red else 2, edge=3, contrast=0.7)
    mark(
        strokes(
            "52,-28 58,-16 54,-6; 64,-26 70,-16 66,-6; 10,10 -4,2"
            " -6,-10; -20,-20 -26,0 -18,20; 6,-4 22,0 38,-6",
            3,
        )
        | oval(100, -17, 6, 4, 30)
    )
    if asleep:
        mark(stroke("4,-24 22,-14 40,-22", 6))
    else:
        p.white(oval(22, -22, 17, 12), edge=1.6)
        p.black(oval(26, -21, 4, 8) | stroke("-2,-42 22,-34 46,-18", 10))
    crown = poly("-22,0 -28,-32 -12,-16 0,-38 12,-16 28,-32 22,0").at(16, -46, 1, 4)
    p.white(crown, edge=2.5)
    p.black(union(oval(x, -53, 2.5) for x in (4, 16, 28)))


def _body(plate: Plate) -> None:
    _neck(plate, "520,980 630,950 664,860 620,800", 36)
    plate.black(poly("580,760 650,790 620,800 606,832"), halo=2)
    body = blob("280,760 400,750 480,820 570,900 580,1010 470,1040 230,1030 200,900")
    plate.solid(body, 0.05, 30, halo=3, contrast=0.5)
    scales(plate, body.grown(-6), 26)
    for x, y, flip in ((530, 1030, False), (236, 1050, True), (390, 1066, True)):
        p = plate.at(x, y, 1, 0, flip)
        leg = blob("-70,-150 -30,-190 26,-160 20,-80 22,-40 56,-20 56,10! -40,10! -36,-60")
        p.solid(leg, 0.12, 70, texture="gouge", halo=2.5)
        for k in (-26, 4, 34):
            p.white(blob("-10,-8 8,-10 22,14 18,42! 4,16 -10,8").moved(k, 0), edge=2.2)


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole,
        down((0, 0.62), (160, 0.92), (760, 0.95), (1000, 0.55)) + noise(240, 26) * 0.14,
        -6,
        pitch=7,
    )
    ground.mountains(plate, "-20,1000 40,930 110,1000 400,1000 660,1000 720,940", 1040)
    plate.flat(rect(-40, 1020, 740, 1240), 0.72, 0)
    crag = poly("150,1020 620,1000 660,1080 640,1240 110,1240 170,1120")
    plate.black(crag, halo=3)
    ground.cliff(plate, crag, 0.75, 64)
    for course in (
        "330,800 300,600 150,440 96,330 110,250",
        "370,800 400,600 540,440 606,330 596,240",
        "350,800 340,600 250,400 226,250 280,140",
        "400,800 460,680 590,640 636,580 622,520",
        "300,800 250,640 190,520 124,520",
        "350,800 340,660 220,700 170,760 120,740",
        "350,800 350,560 316,380",
    ):
        _neck(plate, course, 54)
    _body(plate)
    _knot(plate.at(356, 590, 0.94, 172))
    _head(plate.at(110, 236, 0.95, -24), 32, 1)
    _head(plate.at(596, 226, 0.95, 20, True), 36, 2)
    _head(plate.at(290, 130, 0.95, 6), 24, 1)
    _head(plate.at(622, 510, 0.85, 28, True), 30, 1)
    _head(plate.at(124, 530, 0.85, 20, True), 34, 2)
    _head(plate.at(120, 740, 0.85, -50, True), 4, 1, asleep=True)
    _head(plate.at(326, 350, 1.55, 0), 34, 2, red=True)
    plate.black(poly("-20,1160 90,1150 130,1240 -20,1240"))
    figures.pilgrim(plate, 56, 1160, 120)
