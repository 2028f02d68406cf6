"""A devil in an apron brandishes his pincers before a wall of flame."""

import random

from woodcuts.fields import noise, spot
from woodcuts.geometry import along
from woodcuts.parts import faces, hands
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, stroke, strokes, union


def _flames(plate: Plate) -> None:
    plate.black(plate.whole)
    rng = random.Random(6)
    for base in (350, 560, 800, 1100):
        for x in rng.sample(range(-20, 760, 85), 10):
            tall, sway = rng.uniform(340, 480), rng.uniform(22, 40)
            spine = [
                (x + sway * k + i * 7, base + 80 - tall * i / 4)
                for i, k in enumerate((0, -0.8, 0.9, -0.5, 0.5))
            ]
            plate.white(limb(spine, 110, 120, 76, 34, 0), edge=2.6)
            plate.black(
                union(
                    stroke([(a + k * (4 - i) * 9, b + 40) for i, (a, b) in enumerate(spine)], 2.2)
                    for k in (0.2, 0.9)
                )
            )


def devil_head(p: Plate) -> None:
    for course in ("-52,-80 -110,-130 -122,-200 -78,-262", "56,-84 106,-130 116,-190 84,-246"):
        horn = limb(course, 58, 46, 28, 2)
        p.solid(horn, 0, 0, halo=5, contrast=0.5)
        p.white(
            union(stroke("0,-24 6,-8 6,6", 3).at(x, y, 1, turn) for x, y, turn in along(course, 15))
            & horn.grown(-3)
        )
    ears = blob("-80,-30! -130,-52 -186,-84! -150,-6 -88,36!").paired()
    p.black(ears, halo=4)
    p.white(strokes("-104,8 -136,-18 -166,-64; -108,-22 -130,-36 -152,-56", 4).paired())
    p.black(oval(0, 0, 104, 122).furry(30, 14), halo=3)
    skull = blob(
        "0,-84! 36,-108 80,-78 88,-24 102,16 80,64 50,122 10,156"
        " -34,130 -76,70 -100,16 -86,-24 -78,-78 -36,-108"
    )
    relief = [
        (oval(66, 18, 30, 20).paired(), 0.8),
        (oval(42, -20, 30, 18).paired(), -0.7),
        (limb("10,-46 70,-62", 26).paired(), 0.8),
    ]
    p.lit(-0.5, 0.5).solid(
        skull, 0.86 + spot(60, -30, 70) * 0.2, 10, pitch=4.5, relief=relief, halo=0, edge=3
    )
    p.black(blob("6,-14! 36,-44 84,-58! 78,-18 50,0 22,-2").paired(3))
    p.white(blob("22,-12! 46,-30 72,-34! 62,-14 42,-8").paired(3))
    p.black(oval(50, -24, 11) | oval(-36, -22, 11))
    p.white(oval(50, -22, 6, 2) | oval(-36, -20, 6, 2))
    p.black(
        strokes(
            "4,-24 8,-50 16,-72; 18,-66 42,-74 66,-76; 22,-82 40,-90"
            " 58,-90; 26,6 52,12 80,-4; 26,24 62,30 86,38 84,62",
            4,
        ).paired(3)
    )
    mouth = blob("-72,42! -34,62 6,68 46,60 80,38! 56,92 8,116 -42,96")
    p.black(mouth)
    for x, y, turn in along("-56,54 6,70 64,50", 15):
        p.white(poly("-6,0 6,0 4,14 0,19 -5,13").at(x, y, 1, turn), edge=1)
    for x, y, turn in along("-22,103 8,110 36,100", 14):
        p.white(poly("-6,0 6,0 1,-16").at(x, y, 1, turn))
    p.white(limb("-40,94 -54,68 -52,36", 17, 13, 1).paired(5), edge=2)
    p.solid(
        blob("-4,-24! 12,-24! 24,10 40,30 30,44 14,66! -4,46 -24,38 -20,22 -8,10"),
        0.95,
        60,
        pitch=4,
        halo=0,
        edge=2.5,
    )
    p.black(oval(-8, 39, 8, 4, 30) | oval(28, 39, 6, 4, -40))
    faces.tresses(p, "-22,134 -12,180 14,226", "40,128 38,176 24,232", True, 4, 11)


def _pincers(plate: Plate) -> None:
    p = plate.at(540, 310, 1, 7)
    for flip in (False, True):
        q = p.at(0, 0, flip=flip)
        q.solid(
            limb("0,0 -30,80 -26,260 -20,440 -42,600", 34, 24, 20, 15) | oval(-44, 606, 16),
            0.05,
            90,
            halo=4,
            contrast=0.7,
        )
    for flip in (False, True):
        q = p.at(0, 0, flip=flip)
        jaw = blob(
            "-18,0! 20,-50 66,-92 78,-150 58,-196 26,-206! 36,-222! 22,-234!"
            " 38,-244! 30,-262! 94,-230 126,-150 104,-70 22,14!"
        )
        q.solid(jaw, 0.92, 50, red=True, depth=16, edge=5, halo=4, bump=0.4)
    p.solid(oval(0, 0, 33), 0.2, 0, halo=2)
    p.solid(oval(0, 0, 13), 0.9, 0, pitch=4)


def cut(plate: Plate) -> None:
    _flames(plate)
    trunk = blob(
        "190,520 100,590 30,650 -20,800 -20,960 90,1000 70,1240! 520,1240! 500,1020"
        " 470,860 560,960 660,930 650,820 540,740 470,620 350,540"
    )
    relief = [(oval(80, 700, 80, 90), 0.7), (oval(450, 690, 66, 80), 0.7), (oval(596, 880, 55, 70), 0.6)]
    plate.solid(trunk.furry(26, 15), 0, 70, relief=relief, halo=5, contrast=0.55)
    tufts = strokes("0,0 2,16 -4,34; 7,2 9,16 5,28; 14,0 16,10 14,20", 2.4)
    plate.white(
        union(tufts.at(x, y, 0.8 + x % 7 / 10, (300 - x) / 8) for x, y in trunk.grown(-16).scatter(44, 3))
    )
    apron = blob("150,720! 280,730 400,706! 416,850 490,960 516,1240! 84,1240! 96,980 150,870")
    plate.solid(limb("164,726 176,640 200,570", 18) | limb("388,714 366,630 336,570", 18), 0.85, 0, pitch=4)
    creases = strokes(
        "150,980 130,1100 140,1230; 420,980 460,1100 450,1230; 170,800"
        " 260,850 390,800; 170,880 280,915 410,880",
        26,
    )
    plate.solid(
        apron,
        0.86 + noise(50) * 0.12 - spot(460, 1100, 120, 300) * 0.3,
        75,
        depth=80,
        relief=[(creases, -1.3)],
        edge=3,
    )
    plate.black(
        union(line("-4,0 4,0", 2).at(x, y, 1, turn) for x, y, turn in along("164,736 280,744 390,722", 14))
    )
    plate.black(union(oval(x, y, 2 + x % 5, 3 + y % 7) for x, y in oval(330, 800, 60, 50).scatter(26, 2)))
    plate.solid(limb("100,972 290,1000 486,962", 16), 0.2, 60)
    saw = poly("210,1100 176,950 222,940 250,1100") | union(
        poly("0,0 -9,8 3,14").moved(176 + i * 3, 950 + i * 13) for i in range(10)
    )
    plate.flat(saw, 0.4, 75, pitch=4, edge=2.5, halo=2)
    plate.black(
        limb("290,1100 294,1020 274,996 284,972 306,982", 10, 8, 2)
        | limb("346,1100 362,990", 9)
        | limb("338,984 388,994", 16),
        halo=2,
    )
    plate.solid(blob("180,1070! 290,1084 400,1062! 394,1170 290,1190 190,1176"), 0.85, 10, depth=26, edge=3)
    plate.black(
        union(
            line("-4,0 4,0", 2).at(x, y, 1, turn)
            for x, y, turn in along("194,1090 204,1162 290,1176 382,1158 388,1082", 14)
        )
    )
    devil_head(plate.at(256, 430, 1.12, -10))
    _pincers(plate)
    plate.solid(limb("620,900 590,810 556,740", 90, 74, 50).furry(14, 12), 0.03, 30, contrast=0.6, halo=2)
    plate.solid(blob("480,660 540,650 580,690 578,750 540,770 480,760"), 0.2, 30, pitch=4.5, edge=3)
    for i in range(4):
        y = 662 + i * 27
        plate.solid(
            limb([(536 - i * 2, y + 2), (492 - i * 3, y - 6), (462 - i * 2, y + 4)], 30, 29, 22),
            0.3,
            80,
            pitch=4,
            halo=1.5,
            edge=3,
        )
        plate.white(limb([(462 - i * 2, y + 4), (446, y + 12), (442, y + 26)], 14, 9, 1), edge=2)
    hands.hand(plate, 100, 880, 190, "claw", -58, talons=True, tone=0.16, flip=True)
    plate.solid(limb("0,960 50,950 92,892", 100, 84, 60).furry(20, 11, -50), 0.03, 30, contrast=0.6, halo=2)
