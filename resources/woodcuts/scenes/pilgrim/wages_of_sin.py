"""A skeleton clerk leans across his counting table and pushes your wages towards you."""

import random
from itertools import pairwise

from woodcuts.fields import down, noise, rays, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import bones, figures, hands, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union

FINGERS = (
    "226,780 160,812 112,856 96,912",
    "240,792 200,850 170,904 166,962",
    "258,796 250,862 240,922 246,984",
    "276,792 302,854 316,910 326,964",
    "290,774 346,796 388,830 404,872",
)


def _coin(p: Plate, faced: bool = True) -> None:
    p.black(oval(0, 9, 45, 33))
    p.red(oval(0, 7, 42, 30) - union(line([(x, 0), (x, 50)], 2) for x in range(-40, 44, 6)))
    p.black(oval(0, 0, 44, 31))
    p.red(oval(0, -1, 41, 28))
    if faced:
        p.black(union(oval(*polar(0, 0, a, 35), 1.9) for a in range(0, 360, 15)).scaled(1, 0.68).moved(0, -1))
        head = blob("0,-17 18,-10 18,2 10,7! 9,14! -9,14! -10,7! -18,2 -18,-10")
        p.black(head - (oval(8, -3, 5.5, 4).paired() | poly("0,1 3,7 -3,7") | rect(2, 9, 4, 15).paired()))


def _market(plate: Plate) -> None:
    skies.daylight(plate, 260, 0)
    for x, top in ((10, 300), (130, 350), (560, 330), (680, 270)):
        p = plate.at(x, top, 1, (350 - x) / 90)
        p.white(poly("-66,400 -66,90 0,0 66,90 66,400"), edge=2)
        p.black(
            line("-76,100 0,0 76,100", 9)
            | union(line([(-66, y), (66, y)], 4) for y in (96, 160, 224))
            | line("0,0 0,224", 4)
            | line("-66,160 -30,224", 4).paired()
            | rect(18, 112, 42, 146).paired()
        )
    plate.shade(rect(-40, 400, 740, 760), down((400, 0.8), (640, 0.55), (740, 0.9)), 0, pitch=5)
    for i, x in enumerate(range(16, 150, 34)):
        figures.silhouette(plate, x, 700 + i * 6, 120 + i * 8, ("stand", "stoop")[i % 2])
    plate.solid(limb("650,760 630,60", 20), 0.4, 90, texture="gouge")
    plate.solid(
        blob("640,56! 640,112! 480,84 340,96 200,150! 300,66 460,34"), 0.22, 0, contrast=1.4, depth=20, halo=3
    )
    plate.white(stroke("630,104 480,78 340,90 214,140", 7))


def _clerk(plate: Plate) -> None:
    gown = blob("300,430 460,400 580,450 650,560 690,800! 150,800! 150,600 196,480")
    plate.solid(gown, 0.1, 80, folds=52, halo=4)
    bones.ribcage(plate, 392, 486, 190, -4)
    for lapel in ("280,420 270,520 320,640 370,760", "490,400 510,520 470,640 420,760"):
        plate.solid(limb(lapel, 66, 74, 50, 36).furry(16, 10), 0.72, 80, texture="gouge", pitch=4.5, halo=0)
    plate.black(oval(376, 360, 112, 140))
    p = plate.at(366, 356, 1, 11)
    p.white(blob("80,-20! 130,-100 210,-190! 196,-110 140,-50").furry(8, 9, -50), edge=2.4, halo=2)
    p.black(
        union(
            strokes("-4,-20 -6,-8 0,0; 0,0 12,0 22,-6", 2).moved(x, y)
            for x, y, _ in along("110,-50 150,-104 192,-160", 11)
        )
    )
    p.black(stroke("60,20 130,-76 206,-180", 4))
    bones.skull(p, 0, 0, 290, "front", gape=0.3)
    cap = blob(
        "-116,-10! -122,-90! -148,-124! -110,-176! 0,-196 118,-172! 144,-120! 120,-88! 114,-10!"
        " 96,-76! 0,-92 -98,-76!"
    )
    p.solid(cap, 0.12, 10, depth=30, halo=3)
    p.white(strokes("-136,-122 0,-140 134,-118; -4,-190 0,-166 0,-142", 4))
    for x in (-44, 44):
        p.black(ring(x, 0, 41, width=13))
        p.white(
            ring(x, 0, 41, width=5)
            | stroke([(x - 24, 2), (x - 20, -14), (x - 6, -24)], 5)
            | oval(x - 2, 12, 5)
        )
    p.white(limb("-10,-22 0,-32 10,-22", 7), edge=1.5)


def cut(plate: Plate) -> None:
    rng = random.Random(2)
    _market(plate)
    _clerk(plate)
    table = poly("-40,730 740,760 740,1240 -40,1240")
    plate.flat(table, 0.95 + noise(8, 200) * 0.12, 92, edge=4, halo=2)
    plate.black(
        union(line([(x, 736 + x * 0.04), (350 + (x - 350) * 2.2, 1240)], 3) for x in range(30, 700, 130))
    )
    plate.shade(
        table,
        down((740, 0.3), (820, 1)) - spot(270, 900, 150, 70) * 0.75 - spot(330, 1110, 240, 50) * 0.6,
        2,
        pitch=5,
    )
    grain = noise(22, 420, 3).through((-0.1, 1), (0, 0.6), (0.1, 1), (0.5, 1), (0.6, 0.62), (0.7, 1))
    plate.shade(table, grain, rays(350, 300, 700), pitch=4.5)
    book = plate.at(580, 850, 1, 10)
    book.black(poly("-130,-70 130,-70 156,90 -146,90"), halo=2)
    book.white(blob("0,-66! -60,-82 -120,-70! -136,72! -66,60 0,78!").paired(), edge=2.4)
    book.black(
        union(
            stroke([(x, y), (x + 30, y - 5), (x + rng.uniform(56, 98), y)], 3.4)
            for x in (-112, 14)
            for y in range(-52, 56, 13)
        )
    )
    plate.solid(limb("590,530 650,660! 590,740", 120, 116, 96), 0.08, 40, depth=30, halo=0)
    plate.white(
        strokes(
            "540,520 560,600 596,650; 596,650 630,650 670,676; 590,660 560,690 546,740;"
            " 600,676 626,700 636,734; 590,500 630,560 660,630",
            5,
        )
    )
    plate.solid(limb("552,744 590,752 630,764", 36).furry(10, 9), 0.8, 80, texture="gouge", pitch=4.5)
    hands.hand(plate, 584, 782, 150, "point", 110, bony=True, arm=0.02)
    plate.solid(
        blob("200,480 270,530 262,610 330,690 310,750 220,770 140,730 120,620 146,530"),
        0.08,
        30,
        depth=34,
        halo=0,
    )
    plate.white(
        strokes(
            "236,510 262,570 258,630; 150,600 190,590 240,610; 140,650 190,626 250,640;"
            " 160,550 196,540 230,556",
            5,
        )
    )
    plate.solid(
        limb("150,720 200,676 270,664 320,700", 34).furry(12, 9), 0.75, 80, texture="gouge", pitch=4.5
    )
    for x, y in blob("90,960 260,960 420,900 480,1000 520,1100 330,1160 130,1110").scatter(46, 4):
        _coin(plate.at(x, y, 0.7 + (y - 850) / 600, rng.uniform(-22, 22)))
    plate.black(oval(252, 760, 50, 46))
    for ends in ("224,690 236,750", "254,686 264,748"):
        bones.bone(plate, ends)
    for finger in FINGERS:
        for a, b in reversed(list(pairwise(finger.split()))):
            plate.black(limb(f"{a} {b}", 32, 24, 30))
            plate.solid(limb(f"{a} {b}", 26, 15, 14, 22), 1.05, 10, pitch=4, halo=0, edge=1, contrast=0.6)
    for x, y in ((228, 756), (254, 752), (278, 758), (238, 778), (266, 778)):
        plate.solid(oval(x, y, 16, 14), 1, pitch=4, halo=0)
    for x, foot, count in ((610, 1090, 9), (50, 850, 6)):
        for i in range(count):
            _coin(plate.at(x + rng.uniform(-4, 4), foot - i * 11, foot / 1100), i == count - 1)
    _coin(plate.at(570, 1170, 1.3, 12))
