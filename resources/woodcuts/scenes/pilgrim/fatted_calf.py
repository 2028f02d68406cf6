"""A garlanded calf, round as a barrel, bends the posts of the barn door. It is chewing a bootlace."""

import random

from woodcuts.fields import across, rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import bones, buildings, ground
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def _barn(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.85, 52, 91)
    plate.black(blob("100,190! 600,176! 690,600 610,1080! 90,1080! 10,620"))
    for course in ("96,170 50,400 14,640 44,880 86,1080", "604,160 656,390 690,620 660,880 616,1080"):
        plate.solid(limb(course, 50), 0.9, 90, depth=9, bump=0.3, edge=3.5)
        plate.black(stroke(course, 3).moved(-8, 0) | stroke(course, 2).moved(9, 0))
    for beam in (
        "20,170 340,96! 322,114! 352,120! 334,134! 356,152! 34,226!",
        "690,160! 380,94! 394,112! 366,120! 388,134! 372,152! 680,216!",
    ):
        plate.black(poly(beam).moved(0, 16))
        plate.solid(poly(beam), 0.9, 0, depth=8, edge=3.5)
    plate.black(
        strokes(
            "50,184 180,152 300,122; 90,194 200,170 310,140;"
            " 420,120 540,150 660,172; 430,144 520,166 600,182",
            3,
        )
    )
    plate.black(oval(84, 188, 7) | oval(618, 176, 7))
    plate.flat(rect(-40, 1030, 740, 1240), 0.95 - spot(350, 1050, 330, 60) * 1.2, 0)


def _body(plate: Plate) -> None:
    for x, y, turn in ((170, 900, 14), (545, 900, -14), (270, 950, 4), (450, 950, -6)):
        p = plate.at(x, y, 1, turn)
        p.solid(blob("-60,-20! -40,60 -28,90 -32,124! 32,124! 28,90 40,60 60,-20!"), 0.85, 0)
        p.black(blob("-32,118! -3,122! -5,158! -42,156!").paired(), halo=2)
    body = blob("350,180 560,240 664,480 662,740 560,930 350,1004 150,940 44,750 44,490 150,250")
    plate.solid(body, 0.1, rings(330, 500), texture="gouge", contrast=0.55, halo=4, pitch=6)
    patch = blob("130,760 230,740 350,800 470,750 560,780 540,900 350,1020 170,930").ragged(9, 18) & body
    plate.flat(patch, 1 - rings(300, 700).through((130, 0), (320, 0.75)), rings(330, 500), pitch=6)
    plate.black(strokes("220,880 340,924 480,880; 260,940 350,962 440,938", 7))


def _garland(plate: Plate) -> None:
    rng = random.Random(2)
    stations = along("150,470 130,620 200,770 340,836 480,770 560,620 545,450", 66)
    for x, y, heading in stations:
        for side in (-60, 70, 130):
            p = plate.at(x, y, 1, heading + side + rng.uniform(-20, 20))
            p.white(blob("20,0! 50,-16 84,0! 50,16"), edge=2.5)
            p.black(stroke("26,0 80,0", 3))
    for x, y, _ in stations:
        p = plate.at(x, y, rng.uniform(0.95, 1.2), rng.uniform(0, 90))
        for reach, size, count in ((22, 21, 6), (11, 14, 4)):
            for i in range(count):
                p.red(oval(*polar(0, 0, i * 360 / count + reach, reach), size), edge=2)
        p.black(stroke("0,0 6,-4 6,6 -6,6 -7,-6 4,-10", 4))


def _head(p: Plate) -> None:
    for q in (p.at(96, -110, 1, -8), p.at(-96, -110, 1, -8, True)):
        q.solid(
            blob("-10,-20! 60,-52 150,-24! 110,36 40,44 -10,24!").furry(8, 10, 0),
            0.95,
            0,
            halo=2,
            edge=3.5,
            contrast=0.5,
        )
        q.flat(blob("16,0! 64,-26 128,-18! 90,20 46,24"), across((20, 0), (130, 0.6)), -10, pitch=5)
    for horn in (
        limb("66,-170 100,-196 106,-232", 40, 28, 6),
        limb("-66,-170 -100,-196 -106,-232", 40, 28, 6),
    ):
        p.solid(horn, 0.9, 0, pitch=4, halo=0)
    p.black(oval(6, 90, 170, 160))
    for chin, r in ((130, 140), (90, 160)):
        p.solid(oval(0, chin, r, 118), 0.72, rings(0, 0), halo=0, edge=3.5, contrast=0.5)
    face = blob(
        "0,-196 90,-176 122,-100 138,-20 120,70 86,150 0,200 -86,150 -120,70 -138,-20 -122,-100 -90,-176"
    )
    p.solid(
        face, 0.98, 80, relief=[(limb("0,-80 0,130", 90, 120), 0.6)], halo=2, edge=4, pitch=5, contrast=0.42
    )
    for q in (p.at(88, -24, 1, -14), p.at(-88, -24, 1, -14, True)):
        q.shade(oval(0, 4, 52, 50), 1 - spot(0, 0, 46) * 0.9, rings(0, 0), pitch=4.5)
        q.black(blob("-40,22! -24,-22 10,-32 42,-6! 22,28"))
        q.white(stroke("-26,20 6,24 32,2", 7) | oval(-6, -10, 7))
        q.black(
            strokes(
                "-30,-34 6,-50 44,-32; 20,-22 50,-32 66,-50; 30,-14 60,-18"
                " 78,-34; 36,-8 62,-4 82,-14; -38,24 -42,60 -34,96",
                5,
            )
        )
    for x, y in oval(0, -146, 70, 48).scatter(21, 3):
        curl = limb("-12,-16 8,-10 12,8 0,14 -5,4", 5, 14, 11, 6, 2).at(x, y, 1.25, x * 0.8)
        p.white(curl, edge=1.8)
    p.solid(oval(8, 206, 66, 32), 0.85, 0, halo=0, edge=3.5)
    p.black(blob("-92,166! 0,186 96,160! 60,204 0,212 -56,202"))
    p.white(union(poly("-7,0 7,0 0,18").at(x, 192 - x * x / 420) for x in (-52, 46)))
    p.solid(
        blob("0,88 66,96 94,140 76,178 0,192 -76,178 -94,140 -66,96"),
        0.76,
        texture="stipple",
        contrast=0.5,
        halo=0,
        edge=4,
    )
    p.black(
        (blob("24,146! 36,118 64,116 62,140") | stroke("84,158 102,158 112,142", 6)).paired()
        | stroke("0,150 0,194", 4)
    )
    lace = limb("60,198 96,226 86,290 104,340", 6)
    p.black(lace, halo=2.5)
    shoe = p.at(104, 336, 0.9, 58)
    shoe.solid(blob("0,-24! 50,-26! 60,-50 86,-84! 112,-70 116,30! 0,26!"), 0.15, 0, halo=3, depth=16)
    shoe.white(strokes("104,-70 107,-20 106,28; 14,-20 26,-6 36,-20 46,-6", 3))


def cut(plate: Plate) -> None:
    _barn(plate)
    _body(plate)
    plate.lighten(oval(354, 590, 306, 400) - oval(322, 570, 306, 410), 0.5, rings(330, 560, 1.3))
    _garland(plate)
    _head(plate.at(338, 500, 1.08, 11))
    rng = random.Random(5)
    straws = rect(0, 1090, 700, 1200).scatter(17)
    plate.black(union(stroke([(x, y), polar(x, y, rng.uniform(-35, 35), 44)], 2.6) for x, y in straws))
    ground.shadow(plate, 130, 1150, 110, 26)
    bones.skull(plate, 104, 1116, 92, turn=-24, jaw=False)
    ground.shadow(plate, 570, 1150, 120, 30)
    hand(plate, 560, 1140, 96, "claw", 190, bony=True, arm=0.7)
    fork = line("190,1176 330,1150", 9) | strokes(
        "326,1152 350,1124 430,1110; 320,1152 440,1132; 326,1150 360,1168 440,1156", 8
    )
    plate.black(fork, halo=4)
