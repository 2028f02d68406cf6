"""A sow in a chain of office, with the alderman's face pressing out of her flank."""

import random

from woodcuts.fields import down, noise, rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import (
    buildings,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def _yard(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.5), (200, 0.95)) + noise(180, 24) * 0.18, 0)
    buildings.skyline(plate, 294, 160, seed=2)
    plate.black(rect(-40, 286, 740, 1000).ragged(5))
    for row, y in enumerate(range(296, 900, 19)):
        for x in range(-150 + row % 2 * 86, 740, 172):
            sag = (x * 7 + row * 13) % 7 - 3
            withy = stroke([(x, y - 3), (x + 80, y + 5 + sag), (x + 168, y - 2)], 11 - min(row, 10) * 0.88)
            plate.white(withy)
    for x in range(20, 740, 172):
        plate.solid(limb([(x + 4, 246 + x % 23), (x, 350), (x, 900)], 17), 0.15, 90, halo=1.5)
    mud = down((930, 0), (1060, 0.3), (1150, 0.7)) + noise(90, 16) * 0.25 - spot(340, 1040, 340, 50) * 0.6
    plate.flat(rect(-40, 900, 740, 1240), mud, -2, texture="gouge")


def _trotter(plate: Plate, x: float, y: float) -> None:
    plate.solid(
        blob("-22,0! -2,2! -2,40! -30,38!").moved(x, y) | blob("2,2! 22,-2! 40,38! 6,40!").moved(x, y),
        0.35,
        pitch=4,
    )


def _sow(plate: Plate) -> None:
    for x in (190, 500):
        plate.solid(limb([(x - 10, 860), (x, 950), (x + 4, 1000)], 80, 46, 38), 0.4, 10)
        _trotter(plate, x + 4, 1000)
    for u, v, _ in along("190,914 270,936 370,924", 44):
        plate.solid(limb([(u, v - 14), (u, v + 16), (u + 2, v + 42)], 52, 26, 11), 0.85, pitch=4)
    plate.white(limb("80,540 44,506 46,466 72,464 70,490 40,482 30,440", 15, 10, 4), edge=2, halo=1)
    plate.solid(blob("530,560! 556,490 626,456! 616,520 584,590!"), 0.6, 60, halo=3)
    body = blob(
        "30,650 66,530 166,456 290,432 400,450 476,496 540,544 580,604 612,646 656,652! 668,738! 630,750"
        " 584,752!"
        " 630,778! 586,812 524,842 468,868! 452,960 446,1040! 402,1040! 396,970 380,914! 280,934 180,906"
        " 150,890!"
        " 112,960 116,1046! 72,1046! 56,956! 60,890 30,780"
    )
    relief = [(oval(90, 790, 54, 110), 0.4), (oval(424, 850, 36, 70), 0.5), (oval(530, 770, 50, 50), 0.5)]
    tone = (
        1.02 + spot(580, 700, 100, 120) * 0.4 + spot(250, 880, 200, 60) * 0.2 - spot(476, 700, 18, 130) * 0.5
    )
    plate.lit(-0.2, -0.85).solid(
        body, tone, rings(700, 600), relief=relief, contrast=0.75, pitch=5, edge=3, halo=4
    )
    _trotter(plate, 94, 1044)
    _trotter(plate, 424, 1038)
    rng = random.Random(1)
    hide = body.grown(-4) - oval(250, 670, 180, 200) - oval(610, 700, 80, 90)
    plate.black(
        union(
            stroke([(x, y), (x - 6, y + 3), (x - 13, y + rng.uniform(8, 14))], 1.8)
            for x, y in hide.scatter(19)
        )
    )
    ridge = along("90,504 166,456 290,432 400,450 470,492", 7)
    plate.white(
        union(
            stroke([(x, y + 6), polar(x, y, t - 100, 10), polar(x, y, t - 120, rng.uniform(16, 30))], 3)
            for x, y, t in ridge
        )
    )
    plate.white(oval(660, 695, 23, 47, -8), edge=4, halo=2)
    plate.black(oval(651, 694, 5, 13, -4) | oval(669, 690, 4.5, 12, -12))
    plate.black(
        strokes(
            "630,750 574,746 530,764; 528,746 522,762 530,780; 626,650 618,680 626,720;"
            " 608,642 600,670 606,704; 592,626 586,644 586,666;"
            "494,720 502,780 552,820; 120,790 150,840 150,890; 386,850 378,880 382,916;"
            " 404,970 424,978 448,968;"
            "64,950 84,962 110,956; 530,668 548,676 568,668; 528,682 548,692 570,684",
            4.5,
        )
    )
    plate.white(poly("586,756 602,758 600,718"), edge=2)
    plate.black(blob("530,648! 548,640 570,654! 548,661") | stroke("520,640 548,632 576,652", 7))
    plate.white(oval(546, 653, 2.4))
    plate.shade(
        body,
        1 - (spot(546, 646, 40, 26) + spot(570, 800, 70, 24) + spot(606, 716, 30, 16)) * 0.62,
        60,
        pitch=4.2,
    )
    ear = blob("478,600! 470,540 500,480 566,426! 566,500 548,566 520,606!")
    plate.solid(ear, 1, 60, edge=3.5, halo=0, pitch=4.5, contrast=0.6)
    plate.flat(blob("502,600! 498,540 552,456! 544,530"), down((470, 0.5), (570, 0.1)), 70, pitch=4.5)


def _alderman(plate: Plate) -> None:
    """No outline: he is only a swelling in the hide, with the creases it pulls."""
    p = plate.at(250, 664, 1.02, -10)
    skull = oval(0, 10, 112, 156)
    relief = [
        (limb("0,-40 2,0 4,34", 22, 28, 48), 1.4),
        (oval(44, -26, 32, 22).paired(), -1),
        (oval(44, -22, 22, 13).paired(), 1),
        (limb("14,-54 46,-62 80,-46", 22).paired(), 0.9),
        (oval(66, 30, 32, 28).paired(), 0.7),
        (oval(2, 86, 36, 30), -1),
        (oval(2, 140, 36, 20), 0.8),
    ]
    hollows = spot(-40, -32, 28, 13) * 0.4 + spot(42, -32, 28, 14) * 0.4 + spot(10, 58, 28, 8) * 0.5
    p.solid(skull, 1 - hollows, -25, relief=relief, pitch=4.4, edge=0, halo=0, contrast=0.85)
    p.shade(oval(0, 20, 170, 210) - skull, 1 - spot(60, 120, 120, 110) * 0.95, rings(0, 10, 1.3), pitch=4.6)
    p.flat(
        blob("-34,90 -20,66 4,62 28,68 38,92 22,112 -16,112"),
        down((62, 0), (90, 0.15), (116, 0.6)),
        90,
        pitch=4,
        edge=3,
    )
    p.black(
        strokes("18,-22 42,-12 70,-20; 10,-66 40,-62 84,-38; 22,24 32,40 20,50", 7).paired()
        | oval(13, 48, 8, 4).paired()
    )
    p.black(
        strokes(
            "24,-4 46,4 72,-6; 30,34 56,66 58,112; 8,-50 6,-72 12,-92; -4,-100 36,-102 70,-84;"
            " -4,-118 30,-120 60,-106; -4,126 14,126 30,120; 96,50 84,110 40,156",
            3.4,
        ).paired()
    )
    p.shade(skull.grown(20), 1 - spot(-104, 70, 24, 80) * 0.6, -25, pitch=4.4)
    pulls = [
        stroke(
            [polar(0, 10, t, r), polar(0, 10, t + 2, r + 26), polar(0, 10, t + 7, r + 44 + t % 4 * 9)], 3.6
        )
        for t in range(0, 360, 13)
        for r in [128]
    ]
    p.black(union(pulls).scaled(0.86, 1.14, (0, 10)))
    for x, y, turn, flip in ((92, 690, -14, True), (372, 556, 22, False)):
        palm = plate.at(x, y, 0.8, turn, flip)
        fingers = [
            limb([(i * 10, 0), (i * 17, -40), (i * 21, -70 + abs(i) * 9)], 18, 15)
            for i in (-1.5, -0.5, 0.5, 1.5)
        ]
        hand = union([oval(0, 14, 30, 34), limb("16,26 44,6 54,-14", 20, 15), *fingers])
        palm.white(hand.grown(3))
        palm.shade(hand.moved(8, 7) - hand, 0.4, -25, pitch=3.6)
        palm.black((hand.moved(4, 2) | hand.grown(1.6) & rect(-60, -90, 70, 4)) - hand)
        palm.black(strokes("-20,4 0,12 18,2; 14,10 6,24 10,42", 2.2))


def _chain(plate: Plate) -> None:
    for i, (x, y, turn) in enumerate(along("432,466 442,560 438,660 452,760 488,836 522,884", 37)):
        p = plate.at(x, y, 1, turn)
        if i % 2:
            p.red(ring(0, 0, 22, 13, width=11), edge=2.5)
        else:
            p.red(rect(-19, -24, 19, 24), edge=3)
            p.black(ring(0, 0, 10, 13, width=2.5) | oval(0, 0, 4))
    plate.red(ring(528, 910, 10, 16, width=9), edge=2, halo=1)
    badge = oval(534, 968, 46) | union(oval(*polar(534, 968, turn, 46), 10) for turn in range(0, 360, 30))
    plate.white(badge.grown(3))
    plate.solid(badge, 0.95, red=True, depth=9, halo=0)
    plate.black(
        ring(534, 968, 36, width=3)
        | poly(
            "516,990 518,960 513,960 513,946 522,946 522,952 530,952 530,946 538,946 538,952 546,952"
            " 546,946 555,946 555,960 550,960 552,990"
        )
    )


def cut(plate: Plate) -> None:
    _yard(plate)
    _sow(plate)
    _alderman(plate)
    _chain(plate)
    # What she could not manage.
    plate.solid(
        blob(
            "176,1108! 214,1122 244,1118 258,1098! 280,1134 330,1148 356,1132! 330,1166 230,1162!"
            " 212,1158! 210,1170! 180,1170! 172,1140"
        ),
        0.15,
        halo=3,
    )
    plate.white(line("252,1122 274,1120 280,1142 258,1144 252,1122", 4))
