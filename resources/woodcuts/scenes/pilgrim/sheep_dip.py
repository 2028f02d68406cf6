"""A ewe holds a man under with a crook; only his legs show."""

import random

from woodcuts.fields import down, noise, rings, spot
from woodcuts.geometry import polar
from woodcuts.parts import (
    ground,
)
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, stroke, strokes, union


def _fleece(plate: Plate, mass: Shape) -> None:
    plate.solid(mass | union(oval(x, y, 13) for x, y, _ in mass.rim(18)), 0.86, bump=1, pitch=4.5, halo=3)
    curl = stroke("-8,-5 -6,6 4,8 9,0 3,-4", 3)
    plate.black(union(curl.at(x, y, 1, x * 7 % 90) for x, y in mass.scatter(21)))


def _ewe(plate: Plate) -> None:
    for x in (612, 676):
        plate.black(
            limb([(x, 330), (x + 8, 384), (x, 436)], 34, 16, 17)
            | poly("-10,0 10,0 12,22 -2,22 -4,12 -7,22 -18,22").moved(x, 432),
            halo=2,
        )
    _fleece(plate, blob("520,130 600,84 730,120 740,340 640,366 566,320 530,230"))
    head = blob("492,78 540,76 566,120 556,170 516,206 478,240 446,238 432,212 448,170 466,120")
    ears = blob("552,100! 596,104 634,146! 588,140 556,124!") | blob(
        "478,98! 436,94 396,122! 440,126 472,120!"
    )
    plate.black(head | ears, halo=3)
    plate.lighten(head, spot(470, 170, 20, 56) * 0.55 + spot(536, 176, 16, 14) * 0.4, 25, pitch=4)
    _fleece(plate, oval(516, 74, 32, 12, 8))
    plate.white(blob("502,140! 522,132 546,128! 538,146 518,150") | blob("460,126! 476,138! 464,144"))
    plate.black(line("511,142 531,139", 5.5))
    plate.white(
        strokes(
            "436,204 448,216 468,208; 448,216 448,224 447,230; 440,228 472,226 506,198;"
            " 570,114 596,122 618,138; 500,128 520,118 548,118",
            3.5,
        )
    )


def _legs(plate: Plate) -> None:
    straight = blob(
        "236,990! 212,860 186,750 166,700 168,656 150,560 132,470 122,436 88,410 48,376 30,350 44,336"
        " 84,346 130,366 168,360 188,376 180,420 184,470 226,550 240,610 236,672 270,740 324,860 346,990!"
    )
    relief = [(oval(204, 580, 28, 66, -12), 0.6), (oval(190, 700, 20, 26), 0.8), (oval(152, 424, 11), 1)]
    plate.solid(straight, 0.95, -10, relief=relief, pitch=5, edge=3, halo=3)
    _foot(plate.at(52, 356, 1, 28, flip=True))
    bent = blob(
        "346,990! 352,860 380,750 400,670 424,630 456,622 484,634! 530,630 570,656 602,668 622,648 644,656"
        " 646,700 660,750"
        " 668,800 650,812 626,786 598,736 576,716 520,724 484,712! 480,780 466,880 462,990!"
    )
    relief = [(oval(432, 654, 24), 0.7), (oval(520, 690, 50, 22, 12), 0.5), (oval(608, 696, 10), 1)]
    plate.solid(bent, 0.95, 15, relief=relief, pitch=5, edge=3, halo=3)
    _foot(plate.at(650, 790, 1, -104, flip=True))
    plate.black(
        strokes(
            "176,676 192,668 208,680; 182,722 200,730 214,716; 172,630 158,540 144,470;"
            " 142,420 152,438 166,426;"
            "84,360 116,380 150,376; 484,712 466,700 452,700; 420,650 426,672 446,678;"
            " 470,646 530,668 580,684;"
            "600,690 606,708 620,702; 226,760 250,820 262,870; 420,730 408,790 406,850",
            3.6,
        )
    )
    hairs = (straight | bent).grown(-8) & rect(0, 480, 570, 850)
    plate.black(union(stroke([(x, y), (x + 3, y + 4), (x + 3, y + 11)], 1.8) for x, y in hairs.scatter(24)))
    for cloth in (
        "198,850! 250,846 312,812! 340,880 366,1000! 226,1000!",
        "344,842! 410,862 482,850! 484,920 476,1000! 336,1000!",
    ):
        plate.solid(blob(cloth).ragged(6, 14), 0.42, 80, folds=26, halo=2)


def _splash(plate: Plate) -> None:
    rng = random.Random(3)
    jets = (
        "250,1000 170,900 100,850 60,866",
        "240,1010 150,960 80,950 44,980",
        "250,1000 196,890 150,800 116,786",
        "450,1000 520,900 580,862 616,880",
        "460,1010 550,966 620,960 660,990",
        "450,1000 500,890 530,816 556,800",
        "300,1030 262,970 230,944",
        "340,1030 322,970 300,930",
        "380,1030 390,976 412,940",
        "420,1030 462,980 496,962",
    )
    water = union(limb(jet, 46, 26, 10, 13) for jet in jets) | oval(350, 1022, 170, 30).ragged(9, 16)
    plate.white(water, edge=2.6)
    plate.black(union(stroke(jet, 3.2) for jet in jets))
    spray = (oval(350, 880, 330, 180) - oval(350, 900, 190, 300)) & rect(0, 0, 700, 940)
    plate.white(
        union(oval(x, y, rng.uniform(3, 9), 3.6, (x - 350) / -4) for x, y in spray.scatter(36)), edge=1
    )
    for x, y, r in ((300, 1092, 19), (338, 1112, 12), (268, 1120, 9), (372, 1086, 8), (320, 1144, 7)):
        plate.white(oval(x, y, r), edge=2, halo=1.5)
        plate.black(stroke([polar(x, y, turn, r * 0.6) for turn in (-20, 40, 100)], r / 4))


def _foot(plate: Plate) -> None:
    """The toes of a foot that points to the right, clenched."""
    for i in (4, 3, 2, 1):
        plate.white(
            limb([(-10 - i * 5, i * 7 - 10), (6 - i * 5, i * 8 - 9), (13 - i * 5, i * 9 - 5)], 12, 11), edge=2
        )
    plate.white(limb("-10,-12 6,-14 20,-20", 17, 16, 18), edge=2.2)
    plate.white(oval(-22, 0, 13, 17))


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.62), (150, 1)) + noise(220, 26) * 0.15, 0)
    ground.reeds(plate, rect(-20, 300, 370, 330), 190, 19, seed=2)
    river = ground.below("0,300 250,310 480,330 700,330")
    plate.flat(river, down((300, 0), (360, 0.36), (480, 0.16), (1200, 0.1)) + noise(110, 9) * 0.2, 2)
    swell = rings(350, 1010, 0.3)
    wake = spot(350, 1030, 420, 150) * 0.5 + noise(90, 12) * 0.25
    plate.lighten(oval(350, 1030, 520, 190), wake, swell, pitch=15)
    bank = blob("470,450! 520,410 600,390 740,370! 740,520! 620,500 540,484")
    plate.solid(bank.ragged(6), 0.6, 0, texture="gouge", bump=0.7, depth=30)
    ground.grass(plate, poly("520,440 700,410 700,480"), 34, 34)
    _ewe(plate)
    _legs(plate)
    crook = limb(
        "664,110 560,300 430,520! 340,676 286,780 226,816 160,796 132,736 150,684 140,650 112,646",
        22,
        27,
        30,
        30,
        26,
        15,
    )
    plate.white(crook.grown(3))
    plate.solid(crook, 0.95, 30, red=True, edge=3, halo=0, pitch=4.5, contrast=0.7)
    plate.black(strokes("600,228 586,256 574,274; 470,462 452,500 436,524; 380,640 362,668 350,696", 3))
    plate.black(
        limb("630,270 598,330! 556,312", 40, 22, 20)
        | blob("562,300! 540,284 526,288! 546,308! 522,308! 534,326 560,324!"),
        halo=2,
    )
    _fleece(plate, oval(628, 268, 22, 30, 25))
    _splash(plate)
    hat = plate.at(540, 1128, 1, -7)
    hat.solid(oval(0, 0, 72, 18), 0.9, 0, depth=6, halo=3)
    hat.solid(blob("-34,0! -28,-34 0,-44 28,-34 34,0! 0,7"), 0.85, 90, halo=0, pitch=4)
    hat.black(stroke("-36,-8 0,0 36,-8", 9))
    ground.reeds(plate, rect(-10, 1200, 110, 1240), 250, 28, white=True, seed=4)
    ground.reeds(plate, rect(600, 1200, 720, 1240), 180, 30, white=True, seed=7)
