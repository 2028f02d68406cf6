"""A Porter on a ladder rolls up the sky, and there is nothing behind it."""

import math

from woodcuts.fields import contours, down, noise
from woodcuts.geometry import curve, polar
from woodcuts.parts import birds, buildings, faces, ground, hands, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def _sky(plate: Plate) -> None:
    skies.night(plate)
    sheet = poly("-40,640 650,410 668,560 690,760 740,900 740,1240 -40,1240")
    under = contours("-40,700 740,446")
    plate.flat(
        sheet,
        under.through((0, 0.15), (70, 0.5), (240, 0.7), (480, 0.9)) + noise(300, 30) * 0.05,
        -14,
        pitch=7,
    )
    p = plate.clipped(sheet)
    for seed, (x, y, width) in enumerate(
        ((570, 740, 330), (20, 960, 260), (600, 920, 240), (540, 1030, 140))
    ):
        skies.cloud(p.at(x, y, 1, -12), 0, 0, width, seed=seed + 3)
    p.shade(sheet, under.through((0, 0.1), (110, 1)), -18, pitch=7)


def _roll(plate: Plate) -> None:
    p = plate.at(330, 510, 1, -18)
    body = blob("-440,-66! -200,-70 0,-82 310,-88! 310,88! 0,84 -200,90 -440,72!")
    p.flat(
        body,
        down((-88, 0.6), (-50, 1), (10, 0.9), (88, 0.2)),
        noise(200) * 3 + down((-99, -99), (99, 99)),
        red=True,
        edge=3,
    )
    # The clouds and the sun go round with the cloth.
    p.black(
        union(
            stroke([polar(-240, -6, a, 30), polar(-240, -6, a + 5, 44), polar(-240, -6, a, 62)], 7)
            for a in range(0, 360, 24)
        )
    )
    p.black(
        ring(-240, -6, 27, width=4)
        | strokes("184,-14 190,-9 196,-14; 204,-14 210,-9 216,-14; 190,9 200,4 210,9", 3.5).moved(-440, 0)
    )
    scrolls = strokes(
        "-40,10 -34,-10 -16,-12; -20,-8 -8,-30 14,-26 22,-8; 18,-10 38,-12 44,10; -50,12 0,14 54,12", 5
    )
    p.black(union(scrolls.moved(x, y) for x, y in ((-350, -30), (226, 30))))
    p.red(oval(310, 0, 46, 88), edge=4)
    spiral = [(310 + math.cos(t / 3) * t * 0.56, math.sin(t / 3) * t * 1.1) for t in range(3, 77)]
    p.black(limb(spiral, 7, 6))


def _ladder(plate: Plate) -> None:
    y, gap = 1190.0, 84.0
    while y > 700:
        t = (1240 - y) / 800
        plate.solid(limb([(110 + t * 150, y), (400 - t * 40, y - 16)], 20 - t * 10), 0.15, 0, halo=2.5)
        y, gap = y - gap, gap * 0.93
    plate.solid(limb("110,1240 170,920 230,600", 36, 16), 0.2, 100, texture="gouge", halo=3)
    plate.solid(limb("400,1240 384,920 368,600", 36, 16), 0.2, 90, texture="gouge", halo=3)
    plate.white(union(line([(374, y), (408, y - 7)], 4) for y in range(1030, 1080, 8)))


def _wing(p: Plate, tone: float) -> None:
    arm = "280,420 214,330 204,220 236,130"
    for reach, count in ((1, 15), (0.62, 17), (0.32, 19)):
        roots, tips = curve(arm), curve("150,500 40,370 10,190 110,-10")
        for i in range(count):
            root, tip = (guide[i * (len(guide) - 1) // (count - 1)] for guide in (roots, tips))
            tip = root + (tip - root) * reach
            spine = [root, (root + tip) / 2 + (0, 10 * reach), tip]
            p.solid(
                limb(spine, 22, 20 + 16 * reach, 18 + 14 * reach, 4),
                tone,
                50,
                pitch=4,
                halo=0,
                cross=False,
                contrast=0.6,
            )
            p.black(stroke(spine, 2))
    p.solid(limb(arm, 40, 36, 26, 6).furry(12, 10, 190), tone, 40, pitch=4, halo=0)


def _porter(plate: Plate) -> None:
    _wing(plate.at(262, -46, 0.86, 27), 0.6)
    _wing(plate, 0.98)
    for leg in ("236,760 222,840 226,900", "340,740 336,800 322,846"):
        plate.solid(limb(leg, 44, 42, 24), 0.92, 0, pitch=4)
    for x, y in ((226, 900), (322, 846)):
        plate.solid(blob("-12,-14 12,-12 24,4 56,16 54,27 10,24 -16,24").moved(x, y), 0.92, 0, pitch=4)
        plate.black(strokes("42,14 48,19 48,26; 34,13 40,19 40,26", 2).moved(x, y))
    plate.solid(limb("350,400 420,420! 476,392", 48, 38, 26), 0.8, 20, pitch=4)
    hands.hand(plate, 476, 392, 84, "limp", -20)
    gown = blob(
        "330,356 270,372 226,440 196,540 172,600 176,700 130,800! 180,796 214,822!"
        " 262,792 310,800! 350,770 400,772! 392,690 330,590 340,520 372,430"
    )
    folds = (
        "222,570 206,680 180,794; 246,580 246,700 216,816; 270,580 290,690 268,790; 196,580"
        " 186,690 150,790; 270,400 240,470 220,540; 290,450 266,500 252,550"
    )
    plate.solid(gown, 0.95, 70, relief=[(strokes(folds, 20), -1.6)], edge=3.5, halo=3, contrast=0.8)
    plate.black(strokes(folds, 4.5))
    apron = blob(
        "334,440! 372,436! 352,520 344,580 404,680 414,750! 360,748 306,770! 306,670 276,570! 316,530"
    )
    plate.solid(apron, 0.12, 70, halo=0)
    plate.white(
        strokes("310,590 330,680 326,756; 330,590 386,690 392,740", 3)
        | line("332,650 340,698 378,684", 2.5)
        | line("350,650 336,606", 6)
        | line("322,610 348,600", 11)
    )
    plate.black(
        limb("192,552 240,568 340,562", 9)
        | strokes("194,554 160,530 156,566 194,556; 192,556 160,610 166,650", 8)
    )
    plate.white(ring(384, 262, 66, 20, width=9).rotated(16, (384, 262)), edge=2)
    face = faces.Face("man", "grief", age=0.7, gaunt=0.4, hair="long", fair=True, gaze=(0.4, 1))
    faces.head(plate, 366, 334, 116, face, turn=16)
    plate.solid(limb("330,470 372,520! 446,500", 52, 44, 27), 0.95, 60, pitch=4, edge=3)
    hands.hand(plate, 446, 500, 96, "open", -24)
    sleeve = blob("272,420 296,392 330,404 350,440 384,474! 356,500 318,520! 296,480")
    plate.solid(sleeve, 1.05, 50, pitch=4, halo=0, edge=3.5, depth=14)
    plate.white(poly("374,462 390,480 326,526 312,508"), edge=3)
    plate.black(strokes("286,420 304,460 324,496; 304,410 326,446 342,484; 324,416 342,450 362,470", 4))


def cut(plate: Plate) -> None:
    _sky(plate)
    _roll(plate)
    ground.hill(plate, "0,1120 250,1140 520,1122 700,1100", 0.3, 0, 60)
    buildings.skyline(plate.clipped(rect(430, 0, 740, 1240)), 1126, 70, seed=2)
    _ladder(plate)
    _porter(plate)
    # Nails that held the sky, one with a shred still on it.
    for x, y in ((510, 150), (570, 96), (644, 66)):
        plate.white(line([(x, y), (x + 8, y + 22)], 3) | oval(x, y, 8, 3, -20))
    plate.flat(poly("574,108 606,122 590,142 594,180 576,146"), 0.7, -12, pitch=4)
    birds.flying_crow(plate, 600, 790, 70, turn=20)
    birds.flying_crow(plate, 500, 830, 48, turn=30, down=True)
