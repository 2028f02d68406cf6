"""A whale crosses the dry seabed on two masts."""

import random

from woodcuts.fields import down, noise, rings, spot
from woodcuts.geometry import along
from woodcuts.parts import birds, figures, props
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def _seabed(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.55), (330, 0.8), (600, 1)) + noise(400, 20) * 0.05, 0, pitch=7)
    plate.black(stroke("-60,905 350,902 760,906", 3))
    rng, cracks = random.Random(3), []
    grid = [
        [
            (
                350 + (i + rng.uniform(-0.35, 0.35)) * (22 + j * 11),
                908 + 2.6 * (j + 0.4 + 0.3 * (-1) ** (i + j) + rng.uniform(0, 0.3)) ** 2,
            )
            for i in range(-17, 18)
        ]
        for j in range(13)
    ]
    for j, row in enumerate(grid[:-1]):
        for i, corner in enumerate(row[:-1]):
            cracks.append(limb([corner, row[i + 1]], rng.uniform(0.6, 1.2 + j * 0.7), 0.6 + j * 0.35))
            if (i + j) % 2:
                cracks.append(limb([corner, grid[j + 1][i]], 1 + j * 0.7, 1 + j * 0.3))
    plate.black(union(cracks))
    plate.shade(rect(0, 930, 700, 1200), 1 - spot(370, 1050, 230, 46) * 1.3, 0, pitch=5)
    plate.black(
        blob("8,872! 60,886 112,868! 96,905! 24,905!") | line("56,886 44,806", 3) | line("26,834 70,822", 2)
    )


def _mast(plate: Plate, top: tuple[float, float], foot: tuple[float, float], tone: float) -> None:
    plate.solid(limb([top, foot], 34, 20), tone, 95, texture="gouge", halo=3)
    for x, y, turn in along([top, foot], 130)[1:]:
        plate.flat(rect(-10, -17, 10, 17).at(x, y, 1, turn), 0.55, turn + 90, pitch=5, edge=2)


def _anchor(p: Plate) -> None:
    iron = limb("0,0 0,190", 17, 22) | limb("-74,136 -50,180 0,198 50,180 74,136", 14, 23, 14)
    iron |= poly("-84,106 -46,146 -88,160").paired() | limb("-46,28 46,28", 15) | ring(0, -18, 18, width=10)
    p.white(iron.grown(4))
    p.solid(iron, 0.95, 30, red=True, edge=1.5, halo=0, pitch=4)


def cut(plate: Plate) -> None:
    _seabed(plate)
    _mast(plate, (250, 520), (96, 1040), 0.2)
    plate.black(poly("122,760 216,786 196,830 122,810"), halo=2)
    plate.white(strokes("140,770 138,790 136,812; 162,776 158,798 156,818; 186,782 182,802 178,824", 4))
    plate.black(strokes("128,810 124,880 112,950; 194,830 160,896 122,960", 3))
    plate.solid(blob("330,540 250,520 190,570 160,690! 220,620 320,630"), 0.1, 120, halo=3)

    jaw = limb("340,500 210,470 62,440", 110, 52, 26)
    plate.black(blob("110,310! 330,400! 320,500! 180,456! 206,410 170,360"))
    for x, y, _ in along("70,432 160,440 250,450", 23):
        plate.white(limb([(x, y), (x + 4, y - 18), (x + 12, y - 32)], 19, 14, 2), edge=3)
    body = blob(
        "34,236 58,136 128,72 230,96 370,180 500,300 590,450 640,520! 630,580"
        " 640,720 612,870 580,970 610,1030! 540,1040! 516,950 478,840 380,720"
        " 290,590 262,520! 318,440! 220,366 110,322 54,294"
    )
    flukes = blob(
        "560,990! 620,1000 676,960 704,900! 700,1020 650,1070 584,1072!"
        " 540,1120 450,1134 366,1104! 450,1076 500,1030"
    )
    tone = (
        0.2 + spot(310, 620, 80, 130) * 0.42 + spot(150, 470, 150, 40) * 0.1 + spot(450, 810, 50, 110) * 0.4
    )
    whole = body | jaw | flukes
    plate.solid(whole, tone, rings(-260, -160), pitch=5, bump=0.25, halo=3, edge=4, contrast=0.8)
    plate.black(
        strokes(
            "110,462 230,500 300,590 400,720 500,880; 150,460 250,490"
            " 330,600 430,730 516,890; 210,466 290,500 350,590",
            5,
        )
        & whole
    )
    plate.white(
        strokes(
            "60,276 130,308 230,348 322,420 336,460; 130,150 190,190 230,250; 160,140"
            " 214,176 250,226; 590,700 560,740 556,800; 604,760 584,800 578,850;"
            " 566,1040 520,1084 440,1108; 600,1044 660,1020 690,960",
            4.5,
        )
    )
    for x, y in (oval(130, 190, 60, 60) | oval(320, 210, 50, 30, 30) | oval(580, 660, 26, 50)).scatter(25, 4):
        plate.white(oval(x, y, 5 + x % 5), edge=1.5)
        plate.black(oval(x + 1, y, 2.6))
    for x, y, turn in ((330, 176, -58), (396, 226, -36)):
        plate.black(line("0,0 120,0", 5).at(x, y, 1, turn), halo=1.5)
        plate.black(stroke("116,0 140,20 132,60", 3).at(x, y, 1, turn))
    eye = plate.at(352, 366, 1.25, 22)
    eye.black(oval(0, 0, 44, 36))
    eye.white(blob("-28,2! -8,-11 16,-9 28,4! 4,17 -14,14"))
    eye.black(oval(-7, -1, 12))
    eye.white(
        oval(-11, -3, 3)
        | strokes("-34,-12 -8,-30 30,-12; -30,-30 -8,-42 34,-24; -28,16 0,28 32,14; -20,30 4,39 30,28", 3.5)
    )

    _mast(plate, (410, 600), (290, 1150), 0.3)
    plate.solid(limb("330,580 404,612 490,606", 30), 0.45, 80, pitch=7, halo=2, edge=3)
    plate.solid(blob("400,470! 470,500 478,570 440,670 356,780! 366,680 368,570"), 0.22, 100, halo=3.5)
    plate.white(strokes("410,540 402,640 378,730; 438,550 424,640 394,710", 3))
    plate.solid(limb("270,846 346,866 432,890", 9, 16, 9), 0.2, 10, pitch=4)
    figures.drapery(plate, "276,856 268,900 262,960", "330,870 322,910 316,950", 0.9, torn=True, seed=2)
    _anchor(plate.clipped(plate.whole - oval(446, 448, 44, 50)).at(590, 300, 1.05, 34))
    plate.white(
        strokes(
            "452,392 484,416 492,452 476,490; 446,412 466,436 466,468;"
            " 474,496 480,530 474,560; 492,506 500,540 498,580",
            4,
        )
    )
    props.chain(plate, "612,270 654,290 676,380 680,520 672,700", 24)
    birds.flying_crow(plate, 590, 90, 84, flip=True)
    birds.flying_crow(plate, 640, 190, 54, flip=True, down=True)
    bones = (
        limb("70,1140 150,1130", 4) | poly("144,1130 172,1114 168,1146") | blob("76,1122! 80,1156! 40,1144!")
    )
    plate.black(
        bones | union(stroke([(x + 6, 1118), (x, 1136), (x + 9, 1152)], 4) for x in range(88, 140, 11)),
        halo=5,
    )
