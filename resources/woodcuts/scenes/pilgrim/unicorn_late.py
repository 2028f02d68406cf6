"""A unicorn kneels among flowers. It is still dripping, and there is weed in its mane."""

import random

from woodcuts.fields import down, noise, spot
from woodcuts.geometry import along
from woodcuts.parts import beasts, faces
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, ring, stroke, strokes, union

BODY = (
    "330,410 400,400 480,450 530,550 540,660 570,730 640,720 730,740 770,860 740,1010 600,1030 460,1024"
    " 350,1000 290,930 280,840 320,750 366,660 370,590 330,530"
)
HEAD = (
    "318,398 262,420 226,480 196,560 160,630 134,672 136,706 160,722! 170,738 200,740 224,710 252,668"
    " 310,630 362,590 382,530 372,450"
)


def _wood(plate: Plate) -> None:
    x: float
    rng = random.Random(8)
    plate.black(plate.whole)
    for x, lean, width in ((-10, -20, 50), (330, 10, 36), (470, -16, 52), (650, 20, 84)):
        trunk = limb([(x, 900), (x + lean, 500), (x - lean, -40)], width * 1.3, width, width * 0.8)
        plate.solid(trunk, 0.2, 90, texture="gouge", bump=0.6, halo=0, contrast=0.6)
    leaf = blob("0,0! 12,-9 28,-7 42,0! 28,7 12,9")
    for x, y in (blob("170,-30 740,-30 740,420 600,350 460,250 300,170") | oval(0, 470, 90, 150)).scatter(
        62, 2
    ):
        p = plate.at(x, y, rng.uniform(0.9, 1.25), rng.uniform(40, 140))
        for turn in (-52, 52, 0):
            p.black(leaf.rotated(turn).grown(2))
            p.flat((leaf - stroke("0,0 40,0", 3)).rotated(turn), 0.42, turn + 40, pitch=4)
    plate.flat(
        rect(-40, 860, 740, 1240),
        down((860, 0), (1000, 0.25), (1200, 0.1)) + noise(12, 40) * 0.1,
        84,
        texture="gouge",
    )


def _flower(p: Plate, petals: int) -> None:
    p.white(stroke("0,0 4,30 -2,70", 4) | strokes("0,66 -14,40 -32,34; 0,66 16,44 34,40", 10), edge=0.8)
    p.black(oval(0, 0, 21))
    p.white(
        union(oval(11, 0, 9, 24 / petals).rotated(i * 360 / petals) for i in range(petals))
        - ring(0, 0, 5, width=3)
    )


def _horn(p: Plate) -> None:
    horn = poly("0,-21 430,0 0,21")
    p.black(horn.grown(9))
    p.white(horn.scaled(1, 0.8))
    for x in range(400, -10, -27):
        r = 22 * (1 - x / 440)
        p.solid(
            limb([(x - 10, r * 0.6), (x + 12, -r * 0.6)], 8 + r),
            1,
            50,
            pitch=4,
            halo=0,
            edge=1.8,
            contrast=0.7,
        )
    p.tint(poly("240,-22 440,-12 440,12 200,24"))
    p.red(poly("360,-7 450,0 360,7"))


def _head(plate: Plate) -> None:
    plate.solid(blob("330,410! 330,350 362,296! 372,356 362,410!"), 0.7, 70, pitch=4.5, halo=0)
    faces.tresses(plate, "196,730 200,780 186,840", "250,660 250,730 226,810", fair=True, wave=5, width=16)
    tone = (
        1
        - spot(276, 506, 40, 28) * 0.6
        - spot(256, 620, 26, 46) * 0.45
        - spot(150, 700, 34) * 0.3
        - spot(290, 452, 16) * 0.4
    )
    plate.solid(
        blob(HEAD),
        tone,
        30,
        relief=[(oval(322, 566, 52, 58), 0.6)],
        depth=44,
        contrast=0.8,
        pitch=4.6,
        halo=0,
        edge=3.4,
    )
    plate.black(
        strokes(
            "296,540 276,580 286,626; 272,540 244,580 226,626; 236,500 212,570 182,630;"
            " 160,722 192,704 214,674 226,672; 246,494 272,472 306,478; 256,532 282,534 306,516",
            4.4,
        )
    )
    plate.black(
        blob("152,672 166,654 184,652! 176,672 164,690 154,688") | strokes("146,664 164,644 192,644", 3)
    )
    eye = blob("250,518! 268,496 304,488! 298,512 276,522")
    plate.black(eye.grown(4) | stroke("240,518 268,490 318,478", 9))
    plate.white(eye - oval(274, 503, 14))
    plate.white(oval(270, 502, 3))
    plate.solid(blob("346,440! 376,392 446,362! 424,420 374,456!"), 0.95, 140, pitch=4.5, halo=0, edge=3.4)
    plate.black(stroke("366,440 394,408 432,376", 15))


def cut(plate: Plate) -> None:
    rng = random.Random(1)
    _wood(plate)
    plate.black(oval(400, 1060, 380, 60))
    plate.solid(
        limb("320,860 190,830! 130,930! 108,1000", 104, 54, 36, 30)
        | oval(186, 834, 31)
        | oval(110, 1000, 23),
        0.88,
        60,
        pitch=4.6,
        halo=0,
    )
    plate.solid(blob("88,1016! 130,1018! 134,1062! 100,1062 64,1054!"), 0.45, 80, pitch=4, halo=2)
    plate.black(stroke("100,1026 94,1044 90,1066", 5))
    shade = spot(380, 630, 60, 70) * 0.55 + spot(520, 900, 40, 100) * 0.4
    relief = [
        (oval(410, 850, 80, 124, 14), 0.5),
        (oval(700, 880, 100, 130), 0.5),
        (limb("420,520 440,640 380,780", 40, 66, 40), 0.4),
    ]
    plate.solid(blob(BODY), 0.98 - shade, 20, relief=relief, halo=0, contrast=0.85, pitch=5, edge=3)
    plate.black(
        strokes(
            "400,620 380,700 336,780; 456,740 490,830 474,930; 520,820 536,880 526,950;"
            " 548,812 566,876 556,954; 578,808 594,864 586,930; 660,770 620,860 634,960;"
            " 316,830 308,880 326,930",
            5,
        )
    )
    plate.shade(
        blob(BODY),
        1 - spot(560, 900, 70, 70) * 0.42 - spot(340, 830, 26, 90) * 0.45 - spot(440, 700, 26, 80) * 0.4,
        70,
        pitch=5,
    )
    fold = blob("356,900! 470,900! 450,980 350,1036 262,1070! 232,1040 250,1004 320,970")
    plate.solid(limb("262,1062 350,1076 430,1072", 48, 30, 40), 0.85, 80, pitch=4.5, halo=0, edge=3)
    plate.solid(blob("440,1052! 490,1046! 504,1096! 442,1092!"), 0.45, 0, pitch=4, halo=2)
    plate.clipped(rect(0, 936, 700, 1200)).solid(fold, 0.96, 40, pitch=5, halo=0, edge=3.4, contrast=0.8)
    for x, y, _ in along("590,740 536,650 516,530 460,436 390,400", 17):
        n, d = rng.uniform(130, 210), rng.uniform(-14, 14)
        course = [
            (x + 6, y - 12),
            (x + 30 + d, y + n * 0.2),
            (x + 18, y + n * 0.5),
            (x + 40 + d, y + n * 0.75),
            (x + 32, y + n),
        ]
        if y > 640:
            course = [(u - (v - y) * 0.3, y + (v - y) * 0.6) for u, v in course]
        plate.black(limb(course, 18, 34, 28, 18, 3))
        plate.white(limb(course, 12, 28, 22, 12, 0))
        plate.black(union(stroke(course, 2).moved(k, 0) for k in (-5, 1, 7)))
    for weed in (
        "430,420 446,500 424,570 444,650 430,720",
        "490,480 480,570 500,640 484,730",
        "660,724 676,790 660,850 678,920",
    ):
        plate.black(
            limb(weed, 9, 11, 3)
            | union(
                stroke("0,0 18,8 36,6", 10).at(x, y, 1, h + (-1) ** i * 34)
                for i, (x, y, h) in enumerate(along(weed, 15))
            ),
            halo=1,
        )
    for x, y in (
        (420, 800),
        (440, 818),
        (418, 826),
        (446, 846),
        (380, 900),
        (398, 914),
        (560, 980),
        (584, 970),
        (340, 590),
    ):
        r = rng.uniform(7, 13)
        plate.white(oval(x, y, r), edge=2.6)
        plate.black(oval(x - 1, y - 1, r * 0.4))
    _head(plate)
    faces.tresses(plate, "320,396 270,410 232,470", "350,410 330,440 322,490", fair=True, wave=4, width=17)
    _horn(plate.at(264, 432, 1, -117))
    drop = blob("0,-14! 6,3 0,9 -6,3")
    plate.red(drop.at(70, 96, 1.3) | drop.at(72, 150, 1))
    plate.white(
        union(
            drop.moved(x, y)
            for x, y in ((146, 756), (144, 800), (272, 700), (270, 750), (226, 900), (228, 960), (640, 660))
        )
    )
    plate.white(
        strokes("120,1100 260,1124 420,1122; 180,1130 300,1144 400,1142; 470,1114 560,1100 640,1070", 5)
    )
    beasts.fish(plate, 590, 1130, 130, turn=-10)
    for i, (x, y) in enumerate(
        (
            (40, 780),
            (76, 850),
            (30, 920),
            (34, 1090),
            (96, 1130),
            (170, 1160),
            (250, 1176),
            (400, 1176),
            (470, 1156),
            (676, 1070),
            (670, 1166),
        )
    ):
        _flower(plate.at(x, y, rng.uniform(0.9, 1.2), rng.uniform(-16, 16)), (5, 8)[i % 2])
