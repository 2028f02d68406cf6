"""A risen lion roars out bees, with honeycomb hung between his ribs."""

import random

import numpy as np

from woodcuts.fields import contours, down, noise, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import bones
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, stroke, strokes, union


def _bee(p: Plate) -> None:
    for x, turn in ((-7, 50), (3, 100)):
        p.white(oval(x, -12, 11, 5.5, turn), edge=1.3)
    p.black(
        oval(-4, 0, 12, 7.5)
        | oval(11, -1, 5.5)
        | strokes("-12,0 -18,1 -23,3; 2,4 2,10 -2,15; 6,4 9,9 8,14", 2.4),
        halo=1.4,
    )
    p.white(strokes("-9,-6 -10,0 -9,6; -3,-7 -4,0 -3,7; 3,-6 2,0 3,6", 3))


def _lock(p: Plate) -> None:
    course = "0,0 36,-14 76,2 110,16 146,-2"
    lock = limb(course, 22, 42, 36, 20, 0)
    p.black(lock, halo=1.4)
    p.clipped(lock).white(
        union(stroke(course, w).scaled(0.9).moved(4, d) for d, w in ((-12, 3.4), (-5, 2.6), (3, 1.6)))
    )


def _paw(plate: Plate, x: float, y: float, tone: float) -> None:
    for i in (3, 2, 1, 0):
        p = plate.at(x + i * 25, y + (0, 9, 11, 6)[i])
        p.solid(blob("-18,16 -14,-10 8,-24 22,-10 16,16"), tone, 60, pitch=4, halo=0)
        p.black(limb("-6,2 -16,14 -18,30", 10, 7, 0), halo=1.2)


def _comb(plate: Plate) -> None:
    hollow = blob("330,600 420,560 510,610 560,720 548,830 470,900 380,900 322,820 306,700")
    plate.black(hollow.grown(9).ragged(8, 14))
    plate.red(hollow)
    inside = plate.clipped(hollow)
    cell = poly([polar(0, 0, a, 17) for a in range(30, 390, 60)])
    cells = [cell.moved(290 + i * 34 + j % 2 * 17, 550 + j * 29.5) for i in range(9) for j in range(13)]
    inside.black(hollow - union(cells))
    inside.black(union(c for c in cells if random.Random(sum(c.bounds())).random() < 0.16))
    inside.shade(hollow, 0.35 + spot(420, 730, 150, 190), 40, pitch=4.5)
    for course in (
        "470,580 380,600 312,680",
        "520,620 420,650 340,720 318,780",
        "552,690 460,714 380,790 350,860",
        "556,772 490,796 440,850 424,896",
    ):
        plate.solid(limb(course, 24, 21, 17, 10), 1, 0, pitch=4, halo=0, edge=3)
    for x, y, a in along("480,574 530,636 560,720 564,810", 25):
        plate.solid(
            blob("-11,-14! 0,-30! 11,-14! 8,0 11,14! -11,14! -8,0").at(x, y, 1, a), 1, 0, pitch=4, halo=0
        )
    for x, y, fall in ((372, 890, 70), (394, 896, 190), (446, 896, 44)):
        plate.red(limb(f"{x},{y} {x + 1},{y + fall * 0.7} {x},{y + fall}", 20, 7, 15), edge=2)


def _head(p: Plate) -> None:
    x: float
    y: float
    p.black(blob("-170,10! 20,0 20,120 -130,180! -128,96"))
    p.solid(blob("-6,92! -60,100 -120,104 -134,120 -90,140 -30,130"), 0.6, 10, pitch=4, halo=1.5)
    for x, y, reach in (
        (-136, 22, 62),
        (-166, 18, 22),
        (-152, 20, 22),
        (-100, 34, 22),
        (-74, 36, 24),
        (-48, 42, 20),
    ):
        p.white(
            limb(f"{x},{y} {x - 1},{y + reach * 0.5} {x + 5},{y + reach}", 11 + reach / 5, 8 + reach / 7, 0),
            edge=2,
            halo=1,
        )
    for x, y, reach in ((-108, 166, 56), (-128, 174, 20), (-74, 152, 22), (-50, 140, 22)):
        p.white(
            limb(f"{x},{y} {x - 9},{y - reach * 0.5} {x - 9},{y - reach}", 11 + reach / 5, 8 + reach / 7, 0),
            edge=2,
            halo=1,
        )
    skull = blob(
        "90,-90 20,-128 -44,-118 -76,-86! -130,-66 -178,-54 -188,-28! -192,0 -172,22! -124,28 -70,32"
        " -22,50 -8,88"
        " -34,132 -90,160 -138,172! -138,202 -104,224 -40,204 40,160 100,90 118,0"
    )
    tone = 1 - spot(-36, -62, 44, 26) * 0.7 - spot(24, 70, 26, 70) * 0.5 - spot(-86, -20, 20, 34) * 0.3
    p.solid(
        skull | blob("-130,196 -90,180 -40,190 -100,222").furry(22, 10, 100),
        tone - 0.07,
        20,
        texture="gouge",
        pitch=4,
        depth=50,
        contrast=0.8,
        edge=3.4,
        halo=2.5,
        relief=[(oval(-136, -4, 50, 32), 0.8), (limb("-40,-14 50,0", 44), 0.7)],
    )
    p.black(limb("-172,22 -124,28 -70,32 -22,50 -8,88 -34,132 -90,160 -136,172", 4, 9, 13, 9, 5))
    p.black(blob("-186,-56! -146,-56 -138,-38! -162,-32 -182,-14! -192,-34"))
    p.black(blob("-72,-50! -50,-76 -6,-84! -22,-54 -48,-48") | limb("-80,-62 -52,-84 4,-96", 4, 14, 2))
    p.white(blob("-58,-56! -44,-70 -18,-74! -30,-58"))
    p.black(oval(-42, -66, 6.5, 8))
    p.black(
        strokes(
            "-136,-62 -120,-48 -116,-28; -118,-68 -100,-52 -98,-30; -100,-74 -84,-58 -80,-36; -70,-50"
            " -62,-20 -30,14 4,50;"
            " -50,-38 -14,-36 22,-56; -64,-98 -44,-104 -24,-118; 10,60 12,110 -16,156; -112,-22"
            " -84,-4 -72,24",
            5.5,
        )
    )
    p.black(union(oval(-164 + i * 14 + j * 4, -12 + j * 11, 2.3) for i in range(5) for j in range(3)))
    for x, y, _ in along("-50,206 30,160 74,90 84,10 70,-60 10,-116", 22):
        _lock(p.at(x, y, 0.62, 14 + y * 0.36 + x % 7 * 3))
    p.solid(
        blob("40,-76! 50,-120 84,-146! 104,-112 88,-70!").ragged(4, 14), 0.85, 60, pitch=4, texture="gouge"
    )
    p.black(blob("56,-76 66,-108 82,-124! 86,-96").furry(8, 7, 200))
    p.black(strokes("-150,-2 -110,-8 -64,6; -146,8 -104,10 -60,30", 2))


def cut(plate: Plate) -> None:
    turn: float
    x: float
    y: float
    plate.flat(plate.whole, down((0, 0.66), (300, 0.95), (800, 1)) + noise(300, 30, 3) * 0.1, 0)
    plate.flat(
        rect(-40, 900, 740, 1240),
        down((900, 0.8), (1000, 0.4), (1090, 0.08)) + noise(120, 10) * 0.2,
        contours("0,900 400,890 700,904"),
        edge=2,
    )
    bones.skull(plate, 70, 1010, 66, turn=-20, jaw=False)
    tail = "610,1050 668,940 640,780 636,660 660,600"
    plate.solid(limb(tail, 36, 24, 18), 0.7, 0, edge=3)
    for turn in (-110, -60, -86):
        _lock(plate.at(656, 616, 0.75, turn))
    plate.solid(
        blob("170,660 270,680 236,860 206,1010 200,1080 120,1084 146,1010 150,840"),
        0.5,
        10,
        texture="gouge",
        edge=3,
    )
    _paw(plate, 116, 1074, 0.7)
    body = blob(
        "220,520 400,460 520,560 584,700 606,830 640,940 634,1060 580,1116 430,1120! 440,1080 496,1064!"
        " 440,1000 420,940!"
        " 330,900! 314,990 322,1060 314,1126 222,1130! 238,1060 228,930 204,780"
    )
    plate.solid(
        body,
        0.8,
        60,
        texture="gouge",
        pitch=4.5,
        depth=70,
        edge=3.4,
        halo=3,
        relief=[(oval(530, 980, 100, 84, 30), 0.8), (limb("270,660 270,860 280,1080", 110, 80, 50), 0.8)],
    )
    plate.black(
        strokes(
            "426,944 470,904 540,896 590,920; 496,1064 550,1070 590,1040; 262,900 270,990 266,1070;"
            " 296,920 292,990 298,1050; 236,800 252,860 246,900",
            6,
        )
    )
    _paw(plate, 220, 1122, 0.95)
    _paw(plate, 420, 1110, 0.95)
    _comb(plate)

    plate.black(blob("230,180 380,130 500,240 520,420 420,520 310,580 240,720 170,620 190,460"))
    rng = random.Random(6)
    for course, size in (
        ("200,640 250,620 290,520 400,480 490,440 490,300 420,180 290,140", 0.95),
        ("180,560 260,520 370,450 430,360 410,240 320,170 240,170", 0.95),
        ("200,490 290,440 360,370 360,260 290,190", 0.85),
    ):
        for x, y, _ in along(course, 33):
            turn = float(np.interp(y, (130, 260, 420, 560), (-40, 14, 62, 100)))
            _lock(plate.at(x, y, size * rng.uniform(0.85, 1.1), turn + rng.uniform(-14, 14)))
    _head(plate.at(272, 296, 1.1, 12))
    swarm = "130,370 60,350 40,250 70,150 170,76 340,46 520,76 630,170 646,330 610,480"
    specks = (
        oval(x + rng.gauss(0, 20), y + rng.gauss(0, 20), rng.uniform(2, 4.4), 2, rng.uniform(0, 180))
        for x, y, _ in along(swarm, 2.4)
    )
    plate.black(union(specks))
    for x, y, _ in along(swarm, 84):
        _bee(
            plate.at(
                x + rng.uniform(-14, 14),
                y + rng.uniform(-14, 14),
                rng.uniform(0.7, 1.1),
                rng.uniform(-50, 40),
            )
        )
    for x, y, turn in ((490, 860, -60), (400, 716, 200), (90, 600, -20), (60, 740, 30), (120, 820, -40)):
        _bee(plate.at(x, y, 1.3, turn))
    plate.red(oval(410, 1156, 60, 9) | oval(360, 1166, 30, 6))
