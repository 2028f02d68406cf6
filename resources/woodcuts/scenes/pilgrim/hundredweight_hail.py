"""One vast hailstone snaps a steeple, while the parish goes about on all fours."""

import random

from woodcuts.fields import down, noise, rings
from woodcuts.geometry import polar
from woodcuts.parts import buildings, ground
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def _stone(p: Plate) -> None:
    rng = random.Random(4)
    p.white(
        union(
            limb([(x, 0), (x * 0.8, -rng.uniform(400, 520) + abs(x) * 0.5)], rng.uniform(34, 56), 0)
            for x in range(-216, 220, 36)
        )
    )
    ball = poly([polar(0, 0, a + rng.uniform(-4, 4), rng.uniform(238, 254)) for a in range(0, 360, 15)])
    p.white(ball, edge=7)
    light = rings(-70, -20).through((130, 0.95), (200, 0.66), (270, 0.3), (292, 0.3), (322, 0.8))
    p.flat(ball, light + noise(50, 50) * 0.1, rings(-70, -20), pitch=6)
    for a in range(-70, 170, 27):
        chip = poly("-16,-34 14,-20 20,16 -4,40 -20,6")
        x, y = polar(0, 0, a, rng.uniform(176, 222))
        p.white(chip.at(x, y, rng.uniform(0.4, 0.8), a) & ball, edge=1.5)
    p.black(
        union(
            limb("250,0 216,10! 196,-8! 168,4! 146,-4", 8, 5, 0).rotated(a, about=(0, 0))
            for a in (84, 112, 156, 215, 275)
        )
        & ball
    )
    frost = stroke([(0, 0), (150, 0)], 10) | line("0,0 90,0", 7)
    for x, reach in ((48, 40), (84, 46), (114, 26)):
        frost |= union(limb([(x, 0), polar(x, 0, side * 58, reach)], 8, 1) for side in (-1, 1))
    p.black(union(frost.at(-44, -14, 0.86, a) for a in range(8, 368, 60)))
    p.white(oval(-44, -14, 11), edge=4)


def _church(plate: Plate) -> None:
    buildings.masonry(plate, poly("330,900 640,920 640,1030 330,1040"), 0.75, 24)
    buildings.tiles(plate, poly("330,790 590,816 664,930 330,916"), 0.3)
    plate.white(blob("330,780! 596,806! 630,858! 570,846 520,862 470,838 410,850 330,826!"), edge=2)
    for x in (420, 500, 580):
        plate.black(buildings.arch(x, 1005, 32, 66, pointed=True), halo=3)
    tower = poly("186,640 214,668 240,630 280,676 310,650 344,690 350,1044 176,1044")
    plate.white(tower, halo=3)
    buildings.masonry(plate, tower, 0.95, 28)
    plate.shade(tower & rect(310, 600, 360, 1050), 0.35, 90)
    plate.black(buildings.arch(250, 1044, 70, 116, pointed=True))
    plate.white(oval(250, 850, 44), edge=6)
    plate.black(
        limb("250,854 250,814", 9, 2) | union(oval(*polar(250, 850, a, 33), 3) for a in range(0, 360, 30))
    )
    plate.black(buildings.arch(250, 784, 50, 84, pointed=True) | line("280,676 296,730 282,770 304,820", 5))


def _spire(p: Plate) -> None:
    cone = poly("-80,0 -50,-22 -26,8 4,-16 36,12 56,-12 82,4 0,-290")
    p.red(cone, edge=3, halo=3)
    p.shade(cone & poly("0,-290 90,20 24,20"), 0.35, 75)
    p.black(union(line([(-90, y + 6), (0, y + 14), (90, y)], 2.5) for y in range(-240, -30, 24)) & cone)
    p.white(line("0,-280 0,-372", 12) | line("-30,-340 30,-340", 12) | oval(0, -288, 13), edge=2)


def _crawler(p: Plate) -> None:
    p.shade(oval(-10, 4, 104, 9), 0.5, 0)
    p.white(limb("-40,-8 -92,-8", 18, 11), edge=2.5)
    p.black(blob("-88,-18! -102,-20! -106,8! -96,6") | limb("14,-60 10,-30 12,-6", 18, 13))
    p.white(oval(20, -2, 12, 5) | oval(54, 0, 12, 5), edge=2)
    p.black(blob("-60,-56 -44,-82 0,-78 40,-80 46,-50 24,-38 -14,-38 -18,2! -66,2!"))
    p.black(limb("32,-62 38,-32 44,-8", 20, 15), halo=1.5)
    p.white(strokes("-46,-70 -52,-40 -50,-6; -34,-62 -38,-30 -34,-4; -12,-78 -8,-58 -14,-40", 3))
    p.white(oval(62, -62, 17, 20), edge=2.5)
    p.black((oval(0, 0, 38, 6) | blob("-18,0! -14,-20 14,-20 18,0!")).at(69, -71, 1, 42), halo=1.5)


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((700, 0), (1010, 0.5)) + noise(300, 30) * 0.08, 0)
    ground.snow(plate, "0,1010 300,1000 700,1020")
    _church(plate)
    plate.white(
        union(
            stroke([polar(300, 620, a, 60), polar(300, 620, a, r)], 13)
            for a, r in ((5, 330), (18, 250), (32, 200), (125, 230), (142, 280), (160, 250))
        )
    )
    _stone(plate.at(424, 418, 1.04, 24))
    _spire(plate.at(196, 610, 1.08, -21))
    for x, y, turn in ((120, 690, 20), (70, 790, 70), (410, 735, -30), (130, 880, 40), (520, 750, 50)):
        plate.red(poly("-20,-12 18,-14 22,12 -16,14").at(x, y, 0.9, turn), edge=2, halo=2)
    _crawler(plate.at(140, 1166, 1.05))
    _crawler(plate.at(376, 1136, 0.75))
    _crawler(plate.at(580, 1172, 1))
