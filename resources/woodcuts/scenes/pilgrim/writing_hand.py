"""A huge hand keeps count on the plaster of a dining hall, and has lost its place again."""

import random

from woodcuts.fields import down, noise, rings, spot
from woodcuts.parts import beasts, buildings, faces, figures, fire, hands, trees
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, oval, poly, rect, stroke, strokes, union

BACK = blob("470,90 680,170 640,290 640,400 610,490 520,500 430,470 340,440! 330,370 380,270 440,190")
INDEX = limb("388,420 296,548! 250,650! 226,734", 104, 82, 64, 50)
THUMB = limb("440,230 324,286! 256,356! 232,440", 130, 92, 72, 52)
CURLED = (
    ("604,452 612,520 590,556 556,540", (70, 62, 48)),
    ("540,460 540,550 516,578 494,556", (84, 74, 56)),
    ("464,446 446,560 420,596 388,570", (92, 80, 60)),
)


def _tally(x: float, y: float, count: int, rng: random.Random) -> Shape:
    marks = [
        stroke(
            [
                (x + i * 19 + rng.uniform(-4, 4), y),
                (x + i * 19, y + 40),
                (x + i * 19 - 6, y + rng.uniform(74, 94)),
            ],
            10,
        )
        for i in range(count)
    ]
    return union(
        [*marks, stroke([(x - 20, y + 66), (x + count * 9, y + 40), (x + count * 19 + 4, y + 20)], 9)]
    )


def _hand(plate: Plate) -> None:
    whole = BACK | INDEX | THUMB | union(limb(course, *widths) for course, widths in CURLED)
    shadow = whole.rotated(7, (220, 750)).moved(12, 6)
    plate.flat(shadow, 0.14, 60)
    plate.black(whole.grown(5))
    for course, widths in CURLED:
        plate.solid(limb(course, *widths), 0.7, 10, halo=0, edge=4, pitch=5)
    knuckles = ((386, 420), (466, 452), (542, 466), (604, 456))
    tendons = [
        (limb([(540 + i * 18, 190), ((x + 560) / 2 - 8, 310), (x, y)], 14, 24, 34), 0.5)
        for i, (x, y) in enumerate(knuckles)
    ]
    joints = [(oval(x, y, 38), 0.6) for x, y in (*knuckles, (296, 548), (306, 292))]
    skin = BACK | INDEX | THUMB | union(oval(x, y, 42) for x, y in knuckles) | oval(296, 548, 45)
    skin |= (
        limb("466,446 440,584", 76, 76) | limb("544,460 536,566", 66, 68) | limb("608,452 614,520", 56, 50)
    )
    plate.solid(
        skin,
        0.84 - spot(350, 350, 26, 60) * 0.5,
        24,
        relief=tendons + joints,
        bump=0.2,
        depth=80,
        halo=0,
        edge=4.5,
        pitch=5,
        contrast=1.15,
    )
    crease = strokes("-26,-8 0,-15 26,-8; -30,1 0,-2 30,2; -24,10 0,15 24,10", 3.4)
    for x, y, k, turn in (
        (294, 548, 1.1, 30),
        (250, 648, 0.8, 20),
        (256, 356, 0.9, 32),
        (442, 570, 1, 26),
        (536, 556, 0.9, 24),
        (610, 522, 0.7, 16),
    ):
        plate.black(crease.at(x, y, k, turn))
    plate.black(union(strokes("-22,-14 -20,6 -8,16; 6,18 18,12 22,-2", 3.4).moved(x, y) for x, y in knuckles))
    plate.shade(
        skin,
        1 - spot(400, 300, 22, 70) * 0.5 - spot(520, 190, 130, 50) * 0.7 - spot(340, 490, 30, 30) * 0.4,
        50,
        pitch=5,
    )
    plate.black(
        strokes(
            "450,230 420,262 396,330; 366,300 352,340 356,380; 300,330 316,336 330,330;"
            " 330,470 350,486 372,490",
            4,
        )
    )
    for x, y, turn, k in ((228, 722, 14, 1), (234, 428, 14, 0.9)):
        p = plate.at(x, y, k, turn)
        p.solid(
            blob("-18,-14 0,-28 18,-14 18,26 8,52! 2,42! -6,56! -18,26"),
            1,
            90,
            pitch=4,
            edge=3.4,
            halo=0,
            contrast=0.6,
        )
        p.black(strokes("-17,22 0,30 17,22", 7) | strokes("-7,-14 -8,4 -7,18; 6,-14 7,4 6,18", 1.8))
    fire.smoke(plate, "740,240 640,170 520,110 420,30", 150, 190, 0.22, 4)
    fire.smoke(plate, "740,90 620,30 520,-30", 150, 170, 0.1, 7)


def cut(plate: Plate) -> None:
    x: float
    y: float
    rng = random.Random(6)
    plate.light = (-0.8, -0.1)
    plate.flat(
        plate.whole,
        0.1 + spot(250, 800, 400, 440) * 0.95 + noise(60) * 0.06,
        rings(90, 1010),
        cross=True,
        pitch=6,
    )
    for patch in ("-40,40 170,20 250,90 190,170 80,200 -40,260", "560,760 740,690 740,1000 600,980 620,880"):
        bare = blob(patch).ragged(12, 26)
        plate.black(bare.grown(4), halo=3)
        buildings.masonry(plate.clipped(bare), rect(*bare.bounds()), 0.3, 34)
    plate.black(
        union(
            trees.branch(x, y, a, 60, 4, x)
            for x, y, a in ((120, 190, 90), (570, 800, 170), (226, 780, 200), (220, 790, -20))
        )
    )
    for x, y, count in ((40, 500, 4), (36, 610, 6), (40, 724, 3), (450, 680, 5), (60, 380, 4)):
        marks = _tally(x, y, count, rng)
        plate.white(marks.moved(3, 2))
        plate.black(marks)
    gash = union(
        stroke([(x + 14, 770 + x % 17), (x, 880), (x - 4, 1010 - x % 31)], 26) for x in (300, 366, 428, 494)
    )
    gash = (gash | limb("216,772 290,850 420,912 580,950", 30, 34, 24, 2)).ragged(4, 12)
    plate.black(gash.moved(-4, -3))
    plate.red(
        gash
        | union(
            limb([(x, y), (x, y + n)], 8, 3, 7)
            for x, y, n in ((246, 816, 70), (332, 880, 80), (464, 926, 60))
        )
    )
    _hand(plate)
    for x, y in oval(180, 850, 40, 110).scatter(34):
        plate.white(poly("-7,-4 3,-8 8,3 -2,8").at(x, y, rng.uniform(0.6, 1.3), x * 9), edge=2)
    king = faces.Face(mood="scream", hat="crown", beard=1, gaze=(1, -1))
    figures.bust(plate, 136, 1040, 132, king, tone=0.08, turn=-16)
    hands.hand(plate, 250, 1120, 96, "open", -64, sleeve=0.1, arm=0.6)
    plate.flat(
        poly("-40,1120 740,1136 740,1240 -40,1240"),
        down((1120, 0.05), (1200, 0.26)) + noise(160, 8) * 0.15,
        1,
        halo=2,
    )
    cup = blob("-26,-70! 26,-70! 20,-36 5,-24 5,-6 22,2! -22,2! -5,-6 -5,-24 -20,-36")
    plate.solid(cup.at(390, 1154, 1.2, -76), 0.85, 0, pitch=4)
    plate.white(strokes("300,1166 240,1172 190,1168; 310,1178 270,1186 220,1184", 6))
    plate.solid(oval(550, 1156, 116, 24), 0.95, 0, depth=6)
    beasts.fish(plate, 550, 1136, 190, turn=4)
