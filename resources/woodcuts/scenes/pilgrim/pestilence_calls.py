"""Pestilence rides a starved horse down a narrow street, holding out an open cage."""

import numpy as np

from woodcuts.fields import down, noise, spot
from woodcuts.geometry import along
from woodcuts.parts import beasts, buildings, ground
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def _street(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.45), (150, 0.75), (260, 1)) + noise(200, 30) * 0.12, -4)
    _houses(plate.at(340, 620, flip=True), 0.5)
    _houses(plate.at(450, 620), 0.74)
    plate.flat(
        poly("380,610 380,560 410,530 440,560 450,520 462,440 474,520 490,550 520,530 560,560 560,610"),
        0.55,
        90,
        pitch=4,
        edge=1.6,
    )
    plate.black(rect(-40, 600, 740, 1040))
    buildings.masonry(plate, poly("-40,620 740,600 740,1000 -40,1030"), 0.02, 62, seed=3)
    ground.cobbles(plate, poly("-40,1040 740,1000 740,1240 -40,1240"), 62, 0.7, seed=5)
    plate.shade(rect(-40, 980, 740, 1240), 1 - spot(290, 1070, 290, 64) * 1.7, 0)
    plate.white(strokes("606,884 612,930 608,990; 572,922 610,916 650,920", 11))


def _horse(plate: Plate) -> None:
    hind = limb("150,800 195,880 172,965! 205,1060 222,1082", 80, 52, 28, 17, 26)
    fore = limb("440,830 490,900 526,950! 506,1025 490,1050", 62, 36, 29, 16, 25)
    plate.solid(hind | fore, 0.6, 10, pitch=4.5)
    plate.solid(
        poly("208,1082 236,1076 252,1106 210,1108") | poly("476,1044 504,1058 484,1084 462,1062"), 0.4
    )
    plate.white(strokes("84,690 44,740 36,850 24,930; 80,700 54,780 52,900; 78,696 30,750 20,830", 7), halo=0)
    body = blob(
        "70,720 92,676 136,644! 176,672 260,690 350,675 424,630! 470,648 530,640 585,622! 618,650 640,720"
        " 668,810 674,848 654,870! 624,860 606,815 568,778 552,722! 512,745 484,795 478,840! 456,882 448,960"
        " 458,988 445,1014 443,1075 454,1098 458,1116! 426,1116! 419,1090 424,1020 412,990 417,955 398,875!"
        " 340,886 280,862 230,806 208,796! 196,850 152,918 126,965 121,1000 125,1074 137,1098 140,1116!"
        " 108,1116! 100,1088 99,1005 76,952! 100,915 100,860 72,790"
    )
    relief = [
        (oval(140, 680, 26), 0.9),
        (oval(196, 738, 26, 48, 15), -1.2),
        (oval(115, 770, 20, 62), -0.8),
        (oval(440, 760, 32, 85, -14), 0.6),
        (oval(505, 692, 46, 18, -20), -1.2),
        (oval(588, 742, 28, 42, -20), 0.7),
        (oval(634, 790, 9, 36, -18), -1),
    ]
    plate.solid(body, 0.97, 50, pitch=4.6, relief=relief, contrast=0.85, halo=3, bump=0.15)
    for x in range(246, 380, 25):
        rib = [(x + 6, 724), (x - 8, 790), (x + 16, 872)]
        plate.clipped(body).shade(stroke(rib, 17).moved(6, 0), 0.5, 20, pitch=4)
        plate.black(stroke(rib, 6) & body)
    plate.black(
        strokes(
            "112,684 138,706 168,690; 170,712 176,760 206,800; 96,740 104,810 128,860;"
            " 112,910 98,950 108,985;"
            "430,660 408,760 400,870; 446,690 470,770 462,830; 470,730 510,706 556,690;"
            " 432,890 430,930 434,965;"
            "420,990 436,998 452,988; 434,1016 433,1050 435,1080; 566,690 560,730 584,772 612,770;"
            "612,722 622,765 644,806; 654,866 642,846 630,828; 110,1005 111,1040 113,1078",
            4,
        )
    )
    plate.solid(
        poly("426,1114 458,1112 472,1144 420,1144") | poly("108,1114 140,1112 154,1144 102,1144"), 0.4
    )
    for ear in ("578,640! 556,612 530,596! 566,596 596,628!", "596,634! 606,604 632,584! 626,616 612,644!"):
        plate.solid(blob(ear), 0.85, pitch=4)
    mane = along("440,640 490,646 560,630", 12)
    plate.black(union(stroke([(x, y - 4), (x - 7, y + 20), (x - 3, y + 34 + x % 23)], 6) for x, y, _ in mane))
    plate.black(
        oval(608, 696, 13, 10, 40) | oval(659, 832, 6, 11, -25) | stroke("592,680 606,672 624,690", 4)
    )
    plate.white(oval(607, 695, 3))
    plate.black(line("584,640 590,730 620,818 662,796", 6) | ring(624, 826, 9, width=4))


def _cage(plate: Plate, x: float, y: float, scale: float, turn: float, empty: bool = False) -> None:
    p = plate.at(x, y, scale, turn)
    dome = blob("0,16 28,28 38,60 38,108! -38,108! -38,60 -28,28")
    p.black(dome.grown(4) | ring(0, 7, 8, width=4), halo=2.5)
    p.red(dome)
    if not empty:
        p.black(oval(2, 88, 20, 17).furry(11, 7, -90, int(x)) | limb("12,98 40,112 46,134 36,142", 7, 4, 1))
    p.black(union(stroke([(0, 14), (i * 0.85, 42), (i, 80), (i, 122)], 3.4) for i in (-24, -8, 8, 24)))
    p.black(stroke("-40,52 0,58 40,52", 4) | rect(-43, 104, 43, 116))
    if empty:
        p.red(poly("38,56 66,66 66,114 38,104"), edge=3)
        p.black(line("48,60 48,107", 2.5) | line("57,62 57,110", 2.5))
    else:
        p.white(oval(-5, 83, 4.5, 3, 25) | oval(11, 82, 4.5, 3, -25))


def _rider(plate: Plate) -> None:
    plate.black(limb("300,440 250,340 180,274 84,250", 12, 11, 7), halo=2.5)
    plate.solid(
        limb("340,650 398,722 362,830", 70, 50, 28) | blob("346,820! 380,826 392,862 440,896! 344,876!"),
        0.14,
        halo=3,
    )
    cloak = blob(
        "330,330 385,360 402,440 388,540 406,630 386,690! 340,700 322,756! 300,722 268,770! 252,724 216,748!"
        " 208,700 168,706! 196,620 214,500 246,396 284,348"
    )
    plate.solid(cloak, 0.06, 80, folds=44, hang=100, halo=3, seed=4)
    plate.white(strokes("282,400 252,520 232,690; 304,470 292,600 274,730; 350,560 356,620 334,690", 4))
    sleeve = blob("320,388 372,392 420,440 506,428! 512,470 478,560! 440,520 388,516 330,460")
    plate.solid(sleeve, 0.12, 60, folds=30, hang=50)
    plate.white(strokes("340,420 385,480 440,492; 492,446 486,490 474,534", 3.5))
    plate.black(blob("506,420 560,408 606,420 608,456 560,466 506,456"))
    plate.solid(
        blob("508,428! 550,414 580,418 580,446 546,454 508,450!"), 0.95, pitch=4, halo=0, contrast=0.6
    )
    for x in (600, 587, 574, 561):
        plate.white(limb([(x - 14, 420), (x, 428), (x - 1, 454)], 12, 11, 8), edge=2)
    plate.solid(blob("318,262 400,240 420,310 398,372 340,396! 296,362"), 0.12)
    beak = blob("392,266! 450,276 520,316 572,392! 500,356 440,342 384,338! 398,304")
    plate.solid(beak, 0.95, 100, pitch=4.4, edge=3.5, halo=3)
    plate.black(stroke("394,316 470,322 566,386", 4) | oval(446, 296, 9, 3.5, 22))
    plate.black(
        union(
            stroke([(x, y - 6), (x - 1, y), (x - 3, y + 6)], 2.5)
            for x, y, _ in along("410,315 470,322 530,356", 13)
        )
    )
    plate.white(oval(372, 288, 21))
    plate.black(ring(372, 288, 16, width=2) | oval(373, 288, 12))
    plate.white(oval(369, 284, 4))
    plate.solid(blob("306,246! 300,170 322,138! 392,142! 410,180 412,246!"), 0.2, 90)
    plate.white(stroke("302,214 356,222 412,218", 9))
    plate.solid(blob("226,296! 272,246 370,230 450,232 510,250! 440,266 360,264 290,280"), 0.16, 0, halo=2.5)


def _houses(p: Plate, tone: float) -> None:
    """One side of the street, jettied storey over storey, running away to the origin."""
    for near, far, top in ((2.0, 2.7, -800), (1.42, 2.0, -860), (0.8, 1.42, -800)):

        def facet(x: float, high: float, low: float, start: float, end: float) -> Shape:
            return poly(
                [
                    (x / start, high / start),
                    (x / end, high / end),
                    (x / end, low / end),
                    (x / start, low / start),
                ]
            )

        p.black(facet(400, top, 600, near, far))
        for x, high, low in ((390, -270, -50), (350, -530, -290), (310, top, -550)):
            p.black(facet(x, high - 22, low + 22, near, far) | facet(x + 40, high, low + 22, near, far))
            bays = np.linspace(near, far, 4)
            for i in range(3):
                start, end = bays[i] + 0.018, bays[i + 1] - 0.018
                p.flat(
                    facet(x, high, low, start, end), tone + noise(30) * 0.16, 85, pitch=4.5, texture="gouge"
                )
                if i == 1:
                    pane = facet(x, high + 30, low - 70, start + 0.02, end - 0.02)
                    p.black(pane)
                    left, upper, right, lower = pane.bounds()
                    p.clipped(pane).white(
                        union(
                            line([(left, y), (right, y + k)], 1.2)
                            for y in np.arange(upper - 30, lower + 30, 15)
                            for k in (-26, 26)
                        )
                    )
                else:
                    p.black(
                        line(
                            [
                                (x / start, (high if i else low) / start),
                                (x / end, (low if i else high) / end),
                            ],
                            11 / start,
                        )
                    )
        middle = (near + far) / 2
        p.black(
            poly(
                [
                    (310 / near, top / near),
                    (280 / middle, (top - 220) / middle),
                    (300 / far, top / far),
                    (400 / far, top / far),
                ]
            )
        )


def cut(plate: Plate) -> None:
    _street(plate)
    _horse(plate)
    _rider(plate)
    plate.white(line("106,256 104,286", 7) | line("186,286 186,376", 7) | line("106,406 116,466", 7), edge=2)
    plate.black(line("236,740 238,820", 3) | line("330,740 318,880", 3), halo=1)
    for place in (
        (104, 284, 1.05, 5),
        (186, 374, 0.85, -5),
        (116, 464, 1.0, 7),
        (238, 812, 0.9, 6),
        (318, 874, 0.8, -5),
    ):
        _cage(plate, *place)
    _cage(plate, 586, 454, 0.98, -6, empty=True)
    plate.white(oval(590, 1150, 100, 34).ragged(8))
    beasts.rat(plate, 600, 1166, 54, tone=0.02)
