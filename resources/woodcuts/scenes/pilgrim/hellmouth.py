"""The mouth of Hell is propped open, and three devils keep a picket on its lip."""

import math

from woodcuts.fields import across, down, noise, rays, rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import (
    fire,
    props,
    skies,
    trees,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union

UPPER = "250,690 300,560 420,430 560,350 676,300"
LOWER = "250,690 270,850 380,980 540,1010 690,960"


def _tooth(p: Plate, x: float, y: float, angle: float, length: float) -> None:
    p.at(x, y, length / 100, angle).solid(
        blob("-14,-20! 40,-17 100,10! 44,13 -14,22!"), 1, 90, pitch=4, halo=0, edge=3
    )


def _devil(p: Plate, arms: str, legs: str) -> None:
    body = blob("-8,-98 12,-96 18,-72 20,-52 6,-40 -14,-46 -18,-76") | blob(
        "-8,-116 6,-124 18,-116 30,-106! 19,-104 20,-92! 4,-98 -8,-104! -22,-118!"
    )
    body |= limb("0,-120 -8,-136 0,-150", 8, 6, 0) | limb("11,-120 20,-134 16,-148", 7, 5, 0)
    body |= limb("-12,-50 -36,-40 -42,-62 -36,-78", 5, 3) | poly("-44,-76 -28,-90 -29,-70")
    body |= union(limb(leg, 17, 8, 5, 8) for leg in legs.split(";")) | union(
        limb(arm, 8, 6, 5) for arm in arms.split(";")
    )
    p.white(body.grown(2.2))
    p.black(body)
    p.white(
        oval(12, -112, 3.4, 2, 15)
        | strokes("0,-84 8,-80 14,-82; 0,-76 8,-72 15,-74; 2,-68 9,-64 16,-66", 1.8)
    )


def _picket(plate: Plate) -> None:
    stand = "-4,-48 8,-28! -6,-14! 0,0; 8,-48 22,-30! 10,-14! 17,0"
    _devil(plate.at(362, 956, 1.15, 8), "4,-90 22,-74! 46,-84; 0,-88 18,-64! 44,-72", stand)
    plate.black(
        line("650,960 640,690", 6)
        | limb("618,668 620,704 642,712 662,702 660,666", 1, 6, 6, 1)
        | stroke("640,720 639,690 638,650", 6),
        halo=2,
    )
    _devil(plate.at(634, 968, 1.15, -4, True), "-4,-90 -24,-80! -18,-100; 4,-90 20,-70! 6,-62", stand)
    _devil(
        plate.at(536, 988, 1.05, 0, True).at(0, 20),
        "4,-90 24,-70! 46,-82",
        "0,-48 28,-58! 22,-34! 32,-18; -4,-46 16,-48! 6,-30! 14,-18",
    )
    fire.flames(plate, 446, 910, 62, 96, red=False)
    plate.black(
        poly("410,906 482,906 470,956 422,956") | line("426,950 414,990", 6) | line("466,950 480,1000", 6),
        halo=2.4,
    )
    plate.white(union(oval(x, y, 3.4) for x in (428, 440, 452, 464) for y in (920, 938)))


def cut(plate: Plate) -> None:
    plate.light = (0.3, -0.8)
    skies.night(plate)
    plate.flat(
        blob(f"{UPPER}! 560,560 560,800 690,960! 380,1000 250,850"),
        across((260, 0.05), (420, 0.32), (560, 0.1)),
        rings(150, 720, 1.2),
        pitch=13,
    )
    spines = [plate.at(x, y, 1, a - 82) for x, y, a in along("-10,390 80,300 180,244 310,190", 52)]
    for p in spines:
        p.flat(blob("-30,-62! 150,-72! 116,-36 160,0! -30,4!"), across((0, 0.1), (150, 0.5)), 0, pitch=5)
    for p in spines:
        p.solid(limb("-20,0 100,0 210,-26", 24, 14, 0), 0.95, 90, halo=0, pitch=4)
    tongue = blob(
        "240,700 300,690 380,740 460,760 540,716 560,640 530,580!"
        " 596,612 622,700 590,810 500,890 400,950 260,880"
    )
    plate.solid(tongue, 1.15, rings(470, 620), red=True, halo=0)
    plate.black(union(stroke("-4,0 0,-4 4,0", 2).moved(x, y) for x, y in tongue.grown(-8).scatter(17)))
    plate.black(stroke("290,750 400,816 520,790 584,700 566,620", 7))
    for i, (x, y, a) in enumerate(along(UPPER, 46)[1:]):
        _tooth(plate, x, y, a + 105, (60, 86, 66)[i % 3] + i * 5)
    for x, y, a in along(LOWER, 44)[1:6]:
        _tooth(plate, x, y, a - 90, 56)
    head = blob(
        "-40,400! 80,290 220,220 320,160 400,170 470,200 560,170 620,130 676,170"
        " 690,240 676,300! 560,350 420,430 300,560 250,690 270,850 380,980 540,1010"
        " 690,960! 680,1050 560,1130 380,1150 180,1110 -40,1130!"
    )
    tone = (
        0.76
        - spot(0, 760, 110, 400) * 0.3
        - spot(300, 340, 130, 120) * 0.5
        + noise(50) * 0.1
        + down((900, 0), (1000, -0.14), (1120, 0.14))
    )
    warts = union(oval(x, y, 6 + x % 6) for x, y in (head.grown(-26) & rect(400, 0, 700, 1200)).scatter(44))
    plate.solid(
        head,
        tone,
        rings(640, 690, 0.9),
        depth=70,
        bump=0.5,
        relief=[(oval(300, 310, 110), 0.6), (oval(130, 700, 100, 190), 0.5)],
        halo=2,
    )
    plate.black(warts - warts.moved(2, -4))
    plate.black(
        strokes(
            "200,560 190,720 214,890 330,1030 520,1074; 250,500 216,600 206,700;"
            " 240,980 340,1070 480,1100; 540,1070 620,1050 670,1014",
            6,
        )
    )
    q = plate.clipped(head)
    for row, y in enumerate(range(1150, 230, -24)):
        for x in range(-20 + row % 2 * 19, 620, 38):
            if x < 150 + abs(y - 660) * 0.2 + 30 * math.sin(y):
                q.black(
                    stroke("12,-17 -8,-12 -15,0 -8,12 12,17", 4.6).at(x, y, 1, (y - 700) * 0.05)
                    | strokes("-4,-5 4,-6 14,-7; -4,4 4,5 14,6", 1.6).moved(x, y)
                )
    for x in (0, 44, 88):
        gill = f"{x + 40},560 {x - 4},660 {x},780 {x + 56},890"
        plate.white(stroke(gill, 44).moved(8, 0))
        plate.black(stroke(gill, 24))
    lip = f"676,300 560,350 420,430 300,560 {LOWER}"
    plate.solid(limb(lip, 34, 44, 40, 50, 40), 0.95, rays(560, 690, 300), halo=0, edge=4)
    plate.black(
        strokes(
            "420,370 500,310 600,272; 440,330 500,280 560,256; 470,216 480,250"
            " 470,290; 500,204 514,236 508,262; 532,192 546,220 542,246;"
            " 210,400 280,440 360,410; 220,440 270,470 320,458",
            6,
        )
    )
    plate.black(limb("652,236 624,236 610,208 628,188 646,200", 6, 26, 16, 4))
    plate.black(oval(304, 322, 88, 80))
    plate.solid(oval(306, 324, 68, 62), 1.1, rings(320, 330), contrast=0.5, halo=0)
    plate.black(
        union(trees.branch(*polar(306, 324, a, 68), a + 180, 17, 2.4, seed=a) for a in range(40, 220, 30))
    )
    plate.flat(oval(322, 334, 36), 0.68, rays(322, 334, 30), pitch=5, edge=4)
    plate.black(stroke("322,296 322,334 322,372", 20))
    brow = blob("190,250! 250,214 330,226 400,280 430,350! 350,304 270,272")
    plate.black(brow.moved(-3, 10))
    plate.solid(brow.furry(30, 24, -150), 0.9, 35, halo=0, edge=4, bump=0.5)
    plate.solid(
        limb("600,1110 590,1160 530,1176 480,1160", 22, 14, 2) | limb("640,1080 660,1140 690,1170", 18, 3),
        0.95,
    )
    prop = blob("556,1006! 540,800 512,600 482,400! 524,384! 548,580 578,790 602,1002!")
    plate.black(prop.grown(4))
    plate.flat(prop, 0.62 + noise(14, 90) * 0.2, 83, texture="gouge", pitch=4.5)
    plate.black(oval(530, 560, 6, 13, -8) | line("566,760 552,730 556,700 540,664", 3))
    props.rope(plate, "530,720 570,712", 10)
    props.rope(plate, "532,734 572,726", 10)
    _picket(plate)
