"""The lower half of a miller hangs from a cloud, and his dinner goes up by rope."""

import random

from woodcuts.fields import down, noise, rays, rings, spot
from woodcuts.geometry import points, polar
from woodcuts.parts import birds, figures, ground, props
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def _billow(plate: Plate, x: float, y: float, radius: float) -> None:
    rng = random.Random(int(x + y))
    lobes = [
        oval(*polar(x, y, a + x, radius * rng.uniform(0.5, 0.8)), radius * rng.uniform(0.22, 0.42))
        for a in range(0, 360, 33)
    ]
    puff = union([oval(x, y, radius * 0.7), *lobes]).scaled(1.25, 0.8, (x, y))
    tone = down((y - radius * 0.4, 1), (y + radius * 0.8, 0.5))
    relief = [(lobe.scaled(0.8, 0.55, (x, y)), 0.5) for lobe in lobes[::2]]
    plate.lit(-0.3, -0.9).solid(
        puff, tone, rings(x, y - radius, 0.7), pitch=4.6, relief=relief, halo=0, edge=2.4, contrast=0.7
    )


def _boot(p: Plate, holed: bool) -> None:
    boot = blob(
        "-44,0! 46,0! 36,70 34,110 66,150 110,184 116,214 84,226 20,196"
        " -14,182! -20,194! -56,172! -48,130 -38,90"
    )
    p.solid(boot, 0.2, 10, bump=0.5, halo=3, contrast=1.1)
    p.white(strokes("-34,84 -6,100 30,92; -36,106 -6,118 34,112; -30,60 0,72 30,64", 4))
    p.white(limb("-50,164 -12,174 24,188 84,216 112,208", 9), edge=1.5)
    p.solid(
        blob("-54,-18! 0,-6 56,-20! 62,36! 20,38 4,24! -10,42 -60,34!"),
        0.25,
        80,
        depth=20,
        halo=2,
        edge=3,
        bump=0.7,
    )
    if holed:
        p.solid(oval(110, 196, 19, 14, 35), 0.95, 0, red=True, pitch=4)


def _country(plate: Plate) -> None:
    ground.hill(plate, "0,1110 160,1090 380,1130 700,1100", 0.8, 0.15, 110)
    mill = plate.at(270, 310, 0.75)
    mill.black(poly("70,1110 82,1030 102,1010 122,1030 134,1110"), halo=2)
    sails = union(
        (
            line("0,0 76,0", 3)
            | union(line([(x, 0), (x, 17)], 2) for x in range(22, 77, 7))
            | line("22,17 76,17", 2)
        ).at(102, 1030, 1, a)
        for a in (30, 120, 210, 300)
    )
    mill.black(sails, halo=1.5)
    plate.black(oval(230, 1160, 90, 10))
    figures.silhouette(plate, 590, 1170, 120, "reach", halo=2.5)


def cut(plate: Plate) -> None:
    plate.flat(
        rect(-40, -40, 740, 420),
        1 - spot(330, -20, 420, 260) * 0.85 + noise(9, 200) * 0.1,
        rays(330, 330, 260),
        pitch=7,
    )
    _country(plate)
    for x, y, radius in ((130, 250, 84), (540, 230, 90), (230, 150, 96), (420, 140, 100)):
        _billow(plate, x, y, radius)
    right = blob("310,400 470,380 490,500 476,600 460,650 478,720 460,820! 380,820! 358,730 366,650 330,560")
    left = blob(
        "160,390 330,400 320,520 276,620 262,660 268,740 244,870! 166,864! 140,760 156,660 140,610 134,500"
    )
    for leg, x, y in ((right, 420, 630), (left, 200, 640)):
        plate.solid(
            leg,
            0.8 - spot(310, 450, 260, 60) * 0.7,
            12,
            bump=0.25,
            relief=[(oval(x, y, 36, 40), 0.5)],
            red=True,
            halo=0,
            edge=4,
        )
        plate.black(strokes("-44,36 -4,54 46,38; -36,56 0,68 36,58; -30,-30 -6,-42 26,-34", 4).moved(x, y))
    plate.black(
        union(
            line([(176 + i * 9, 530), (182 + i * 9, 582)], 2)
            | line([(170, 538 + i * 9), (226, 530 + i * 9)], 2)
            for i in range(6)
        )
    )
    plate.black(
        limb("366,690 416,706 470,690", 12)
        | strokes("468,692 500,680 496,704 468,694; 470,694 488,730 482,764", 8)
    )
    _boot(plate.at(420, 806, 1, -4), True)
    _boot(plate.at(206, 846, 1, -6, flip=True), False)
    plate.black(blob("128,400! 500,400! 494,456! 310,484 126,470!"))
    figures.drapery(plate, "170,260 130,360 112,462", "460,250 500,350 516,446", 0.9, seed=5)
    plate.solid(limb("140,350 310,384 494,342", 24), 0.15, 80, pitch=4, halo=0)
    plate.white(ring(300, 383, 15, 20, width=7), edge=1.5)
    purse = plate.at(88, -14)
    purse.black(strokes("400,362 392,410 398,440; 410,360 412,410 404,440", 6))
    purse.solid(
        blob("380,420! 422,420! 412,444! 446,490 430,530 380,534 356,494 390,444!"),
        0.8,
        70,
        bump=1,
        pitch=4,
        halo=0,
        edge=4,
    )
    purse.black(limb("388,444 414,444", 5) | strokes("396,450 380,480 378,510; 406,450 412,480 410,500", 3))
    for (x, y), radius in zip(
        points("310,200 110,300 520,290 200,270 420,262 312,280"), (90, 54, 58, 70, 72, 60), strict=True
    ):
        _billow(plate, x, y, radius)

    plate.black(stroke("630,270 668,600 662,900 642,1066", 4))
    props.rope(plate, "590,290 594,420 590,560", 9)
    _billow(plate, 608, 262, 54)
    pail = plate.at(588, 640, 1, 6)
    pail.black(limb("-56,0 -44,-56 0,-80 44,-56 56,0", 5) | oval(0, 0, 58, 15))
    pail.solid(limb("22,10 28,-26 32,-58", 32, 30, 10, 12), 0.2, 90)
    pail.solid(oval(-18, -8, 30, 24, -30), 0.9, 0, pitch=4)
    pail.black(strokes("-36,-18 -28,-12 -24,-2; -22,-26 -14,-18 -10,-8", 3))
    pail.solid(blob("-60,0! 0,14 60,0! 46,100! 0,112 -46,100!"), 0.8, 90, texture="gouge", edge=3)
    pail.black(
        limb("-56,24 0,38 56,24", 8)
        | limb("-48,80 0,93 48,80", 8)
        | strokes("-30,10 -27,60 -23,108; 0,14 0,60 0,112; 30,10 27,60 23,108", 3)
    )
    birds.flying_crow(plate, 70, 600, 96, turn=-14)
