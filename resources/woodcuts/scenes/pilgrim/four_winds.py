"""On a crag, an angel clings to the sack that holds the north wind, whose face strains the cloth."""

import math

from woodcuts.fields import down, noise, rings, spot
from woodcuts.geometry import Point, along, polar
from woodcuts.parts import birds, faces, ground, hands, props
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, ring, stroke, strokes, union


def _gust(plate: Plate, root: Point, x: float, y: float, radius: float, start: float) -> None:
    """Strands that leave the root and wind up clockwise round x, y."""
    for strand in range(5):
        reach = radius * (1 - strand * 0.13)
        coil = [polar(x, y, start + a, reach * math.exp(-a / 330)) for a in range(0, 560 - strand * 90, 30)]
        plate.black(stroke([root, *coil], 9 - strand))


def _sack(plate: Plate) -> None:
    sack = blob(
        "470,330! 540,350! 600,430 668,560 676,720 620,860 500,930 340,920 240,820 214,660 270,500 390,410"
    )
    plate.black(sack.grown(4), halo=4)
    hollows = spot(430, 590, 50, 30) + spot(580, 596, 40, 30) + spot(510, 700, 30, 14) * 0.6
    relief = [
        (oval(400, 730, 84), 0.7),
        (oval(612, 730, 58), 0.7),
        (limb("510,580 516,670", 30, 62), 0.9),
        (limb("380,540 490,580", 36) | limb("540,580 630,550", 32), 0.8),
    ]
    plate.solid(sack, 0.98 - hollows * 0.6, 30, relief=relief, contrast=0.6, edge=3, halo=0, pitch=5)
    weave = strokes("-12,0 0,-2 12,0; -6,5 4,3 16,5", 1.8)
    plate.black(union(weave.at(x, y, 1, (x - 460) / 8) for x, y in sack.grown(-14).scatter(34)))
    plate.white(blob("410,590! 444,586 480,606! 440,612") | blob("550,608! 584,590 616,590! 590,612"), edge=2)
    plate.black(oval(440, 596, 10) | oval(578, 599, 9))
    plate.black(strokes("376,552 430,566 494,602; 536,602 590,572 640,562", 15))
    plate.black(
        strokes(
            "396,606 440,618 482,610; 548,612 584,620 620,606; 484,650 472,684 496,696;"
            " 546,650 558,682 538,696; 494,694 516,706 540,694; 474,694 430,740 406,810;"
            " 558,698 600,740 620,800; 506,540 508,566 504,590; 524,540 522,566 526,590",
            6,
        )
    )
    # The mouth has split the cloth, and been sewn up again.
    seam = "430,800 466,770 516,760 564,770 598,796"
    plate.black(blob("420,808! 460,756 516,740 570,756 606,802! 566,796 516,794 466,798"), halo=2)
    for x, y, heading in along(seam, 24)[1:-1]:
        plate.white(limb("-4,-28 2,0 4,30", 5, 8, 5).at(x, y + 6, 1, heading + x % 17 - 8), edge=2)
    plate.black(
        strokes(
            "480,350 420,420 350,480; 494,356 460,440 430,510; 512,360 520,440 510,500;"
            " 528,360 570,440 596,510",
            6,
        )
    )
    plate.black(union(line([(x - 9, y), (x + 9, y + 3)], 3) for x, y in ((622, 490), (631, 510), (640, 530))))
    patch = plate.at(440, 872, 1, 12)
    patch.flat(poly("-46,-28 44,-30 48,28 -42,30"), 0.55, 0, cross=True, edge=2, pitch=5)
    patch.black(union(line([(x, y - 8), (x + 2, y + 8)], 2.6) for x in range(-36, 46, 15) for y in (-29, 29)))
    plate.solid(
        blob("474,336! 450,290 440,236! 480,254! 510,216! 540,254! 590,240! 560,296 536,346!"),
        0.9,
        90,
        folds=18,
        hang=96,
    )


def _foot(p: Plate) -> None:
    leg = blob("-26,-130! 30,-130! 22,-70 18,-36 44,-18 84,-8 92,6 60,10 20,4 -20,10 -30,-6 -18,-40 -28,-90")
    p.solid(leg, 0.95, 10, pitch=4.4, edge=3.4, halo=2.5, contrast=0.8)
    p.black(
        strokes(
            "68,-8 78,0 76,9; 56,-10 66,0 63,9; 44,-8 53,1 50,8; -8,-36 -10,-24 2,-22; 8,-100 8,-70 6,-44", 3
        )
    )


def cut(plate: Plate) -> None:
    x: float
    y: float
    plate.flat(
        plate.whole,
        down((200, 0.95), (380, 0.3), (500, 0.02), (900, 0.1), (1010, 0.9))
        + spot(0, 400, 260, 700) * 0.9
        + noise(90) * 0.12,
        rings(540, 130) + noise(200) * 20,
    )
    _gust(plate, (506, 250), 590, 110, 110, 170)
    _gust(plate, (480, 260), 420, 96, 66, 150)
    ground.mountains(plate, "400,1200 520,1090 570,1130 650,1040 740,1140", 1240)
    for x, y, turn in ((590, 1030, 150), (320, 150, -40)):
        birds.flying_crow(plate, x, y, 76, turn=turn)
    for i, (x, y, _) in enumerate(along("120,520 150,400 210,290 230,170", 30)):
        for reach, tone in ((250, 0.05), (140, 0.1), (70, 0.05)):
            p = plate.at(x, y, 1, 160 + i * 6.6)
            vane = blob(f"-10,-18! {reach * 0.7},-22 {reach},0! {reach * 0.7},18 -10,18!")
            p.flat(vane, tone, 40, pitch=4.5, edge=2.4, halo=1.6)
            p.white(stroke([(0, 0), (reach * 0.6, -3), (reach, 0)], 3))
    plate.solid(
        limb("150,440 206,330 238,240 238,150", 50, 44, 34, 12).furry(14, 12, -120),
        0.08,
        60,
        pitch=4.5,
        halo=0,
    )
    crag = poly("-40,1240 20,1110 60,1060 330,1030 370,920 520,910 540,1020 490,1100 510,1240").ragged(8, 30)
    plate.black(crag.grown(3))
    ground.cliff(plate, crag, 0.3, 90, 3)
    _foot(plate.at(74, 1060, 1, 14))
    _sack(plate)
    _foot(plate.at(276, 1030, 1.05, 4))
    robe = blob(
        "200,450 270,490 280,600 262,720 330,770 362,840 330,900 326,946! 286,960 240,940 200,950 150,966"
        " 110,946 50,966 10,930 -40,930! -30,820 50,740 74,620 110,500"
    )
    plate.black(robe, halo=3)
    plate.white(
        strokes(
            "140,760 240,760 330,810; 130,776 220,800 310,860; 124,790 190,850 240,930;"
            " 110,790 140,870 148,950;"
            " 96,784 90,870 60,950; 80,776 50,840 0,890; 330,840 300,890 290,926;"
            " 120,620 106,680 110,730; 160,660 150,700 156,736; 220,660 210,700 200,740",
            6,
        )
    )
    plate.lighten(
        robe,
        spot(96, 620, 22, 110) * 0.5 + spot(300, 810, 50, 36) * 0.55 + spot(110, 880, 60, 50) * 0.3,
        30,
        pitch=5,
    )
    plate.white(limb("322,934 286,946 240,926 200,936 150,952 110,932 50,952 10,916 -20,916", 6))
    props.rope(plate, "58,736 150,752 258,724", 11)
    plate.black(oval(262, 370, 126), halo=2)
    plate.white(ring(262, 370, 116, width=8))
    faces.tresses(plate, "270,290 170,280 60,330", "220,440 150,440 70,470", fair=True, wave=7, width=20)
    face = faces.Face(mood="scream", age=0.7, gaunt=0.2, hair="tonsure", fair=True, gaze=(1, 0), nose=1.25)
    faces.head(plate, 274, 394, 206, face, turn=14, neck=False)
    plate.black(
        strokes(
            "300,560 330,556 356,536; 300,740 330,760 350,790",
            5,
        )
    )
    hands.hand(plate, 296, 668, 150, "limp", 6, arm=0.3)
    plate.solid(
        blob("116,520 170,486 214,530 216,600! 300,624! 290,716! 180,706 116,650 100,580"),
        0.14,
        50,
        depth=40,
        halo=3,
    )
    plate.white(
        strokes(
            "214,604 180,620 150,660; 220,620 204,650 200,690; 250,630 240,660 244,700;"
            " 196,540 170,570 134,590",
            5,
        )
    )
    plate.solid(limb("300,622 302,670 288,718", 18), 0.9, 0, pitch=4)
    for i in range(4):
        finger = plate.at(632 + i * 11, 470 + i * 26, 1, -24)
        finger.solid(limb("14,-4 -16,-6! -50,6", 27, 26, 20), 1, 80, pitch=4, halo=0, edge=3)
        finger.black(strokes("-16,-16 -19,-6 -15,4; -44,-3 -40,4 -42,12", 2.2))
    for course in (
        "466,326 502,338 544,330",
        "464,346 502,358 550,350",
        "520,346 590,300 650,316 630,366 520,346",
        "516,346 440,330 384,280 410,250 460,300 516,346",
        "520,350 580,392 640,410 690,470",
        "516,350 500,410 450,450 440,490",
    ):
        cord = limb(course, 19)
        plate.red(cord, edge=2.4)
        plate.shade(cord, 0.66, 55, pitch=8)
    plate.red(oval(520, 346, 22, 19), edge=3)
