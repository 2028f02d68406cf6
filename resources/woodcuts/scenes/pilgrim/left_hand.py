"""A black goat rears on a crag, in the lightning."""

import random

from woodcuts.fields import across, noise, rays, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import ground
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, stroke, strokes, union


def _horn(plate: Plate, course: str, width: float, tone: float) -> None:
    stations = along(course, 15)
    girths = [width * (1 - i / len(stations)) ** 0.7 for i in range(len(stations))]
    knurls = union(
        oval(x, y, 6, w / 2 + 3, turn) for (x, y, turn), w in zip(stations[:-3], girths, strict=False)
    )
    plate.solid(
        limb(course, width, width * 0.82, width * 0.6, width * 0.36, 2) | knurls,
        tone,
        20,
        pitch=4,
        edge=4,
        halo=4,
    )
    plate.black(
        union(
            stroke([(0, -w / 2), (6, 0), (0, w / 2)], 4).at(x, y, 1, turn)
            for (x, y, turn), w in zip(stations, girths, strict=True)
        )
    )


def _locks(area: Shape, sweep: float, length: float, seed: int) -> Shape:
    rng, hairs = random.Random(seed), []
    for x, y in area.scatter(30, seed):
        lie = sweep + rng.uniform(-12, 12)
        for i in range(4):
            root, reach = (x + i * 6, y + i * 3), length * rng.uniform(0.6, 1)
            hairs.append(
                stroke([root, polar(*root, lie + 14, reach / 2), polar(*root, lie, reach)], 2.8 - i * 0.4)
            )
    return union(hairs)


def _storm(plate: Plate) -> None:
    flash = spot(350, 540, 380, 470) * 1.75 + noise(110, 50, 3) * 0.14
    plate.flat(plate.whole, flash - 0.2, rays(620, -200, 800) + noise(90) * 5, pitch=7)
    bolt = limb(
        "690,-10! 610,110! 660,130! 590,290! 660,300! 606,520! 672,600! 590,770! 630,800! 560,1010!",
        30,
        24,
        16,
        4,
    )
    bolt |= limb("610,110! 540,90! 500,30!", 12, 2) | limb("630,800! 680,860! 660,930!", 10, 2)
    plate.shade(rect(500, -40, 740, 1100), across((540, 1), (640, 0.12)) + noise(50, 90) * 0.12, 96, pitch=7)
    plate.black(bolt.grown(6))
    plate.white(bolt)
    ground.mountains(plate, "380,1120 480,1020 540,1070 630,990 740,1090", 1240, 0.8)


def cut(plate: Plate) -> None:
    plate.light = (0.8, -0.5)
    _storm(plate)
    crag = poly(
        "-40,960 60,990 150,1000 250,984 370,972 452,990 410,1050 424,1090 360,1150 380,1240 -40,1240"
    )
    plate.black(crag, halo=4)
    ground.cliff(plate, crag, 0.5, 64, seed=4)
    plate.white(
        poly("-40,956 60,984 150,992 250,978 370,966 452,990 330,1006 240,1026 120,1030 -40,1000"), edge=3
    )
    plate.shade(oval(230, 1000, 150, 18), 0.35, 0, pitch=5)

    hoof = blob("-13,-8! 13,-8! 30,30! 12,30! 6,14! 4,32! -16,30!")
    far = limb("250,760 322,800! 272,890! 312,956", 96, 56, 27, 24) | hoof.at(314, 960)
    far |= limb("400,540 500,500 562,480! 580,564", 70, 40, 28, 20) | hoof.at(580, 570, 0.9, 10)
    plate.solid(far, 0.08, 40, halo=4)
    _horn(plate, "432,236 420,140 350,66 250,50 180,92", 46, 0.45)
    trunk = blob(
        "350,270 316,370 282,470 220,560 140,650 104,740 140,820 220,830"
        " 290,780 370,700 432,600 456,500 446,400 440,330"
    )
    tail = limb("130,690 84,660 66,606", 40, 30, 4)
    legs = limb("180,760 226,838! 148,904! 176,972", 130, 66, 30, 25) | hoof.at(178, 978) | oval(144, 902, 19)
    legs |= (
        limb("370,560 456,592 522,580! 500,676", 90, 46, 30, 21)
        | hoof.at(497, 684, 0.95, 35)
        | oval(524, 580, 20)
    )
    relief = [(oval(190, 750, 70, 95, -20), 0.6), (oval(372, 540, 55, 85), 0.6)]
    plate.solid(
        (trunk | tail).furry(44, 15, 115, 2) | legs,
        0.06,
        115,
        relief=relief,
        texture="gouge",
        halo=4,
        contrast=0.6,
    )
    plate.white(
        _locks(trunk.grown(-22) - oval(190, 790, 80, 70) - oval(440, 400, 90, 80), 112, 62, 5) & trunk
    )
    plate.white(
        strokes(
            "200,670 256,730 262,800 240,846; 330,540 350,600 420,612; 222,850"
            " 190,880 168,906 186,960; 450,578 490,574 520,566",
            4,
        )
    )

    beard = blob("470,384! 516,404! 512,440 492,484! 484,450 470,470! 462,420").furry(14, 9)
    plate.black(beard, halo=2.5)
    plate.white(strokes("480,404 480,430 474,454; 498,412 498,440 492,466", 2.6))
    plate.solid(blob("370,262! 310,256 246,300! 310,310 366,296!"), 0.1, 0, halo=3)
    plate.white(strokes("356,278 310,280 266,297; 346,288 316,294 290,298", 4))
    skull = blob(
        "356,260 392,222 444,220 474,256 506,312 548,358 552,380 534,392!"
        " 490,378! 526,404! 506,418 456,396 396,372 358,326"
    )
    plate.solid(
        skull,
        0.02,
        55,
        relief=[(oval(420, 268, 36, 26), 0.6), (oval(400, 335, 36), 0.5)],
        halo=2.5,
        contrast=0.5,
        pitch=4.5,
    )
    plate.white(
        strokes(
            "518,354 530,364 542,364; 464,362 478,374 494,379; 384,268 412,254"
            " 452,280; 440,318 466,334 484,356; 392,312 414,322 436,316",
            4,
        )
    )
    plate.white(
        union(line([(x, y), (x - 2, y + 10)], 6) for x, y in ((506, 382), (515, 385), (524, 388))), edge=1
    )
    plate.white(_locks(blob("366,290 400,320 450,350 440,380 380,350"), 140, 34, 2) & skull)
    plate.white(strokes("456,262 484,300 520,342; 448,276 476,310 506,346; 398,322 420,328 444,320", 3))
    eye = blob("388,280! 402,264 428,264 444,284 450,304! 424,312 398,304")
    plate.white(eye.grown(3))
    plate.red(eye, edge=1.5)
    plate.black(line("402,284 434,291", 11))
    plate.black(blob("380,276! 400,252 436,256 458,300! 436,276 410,268"))
    plate.white(stroke("378,268 410,250 440,262 458,294", 5))
    _horn(plate, "396,236 350,150 260,112 160,146 108,240 126,340 176,384", 62, 0.85)
    # The hurdle that pens it would not hold a hen.
    plate.white(
        line("24,1004 18,890", 9)
        | line("88,1010 96,900", 9)
        | line("0,920 112,934", 7)
        | line("0,966 108,968", 7),
        edge=2,
        halo=1,
    )
