"""A skeleton in a shawl and mittens bursts from a snowdrift with her arms spread."""

import math
import random

from woodcuts.fields import contours, down, noise, rays, rings
from woodcuts.geometry import along
from woodcuts.parts import (
    bones,
    faces,
    ground,
    props,
    skies,
    trees,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, ring, stroke, strokes, union


def mitten(p: Plate) -> None:
    shape = blob(
        "-32,0! -40,-40 -70,-56 -92,-82 -76,-98 -36,-80! -38,-120"
        " -62,-150 -46,-176 0,-170 38,-136 50,-90 40,-44 32,0!"
    )
    p.white(shape.grown(4))
    p.solid(shape, 0.95, 20, red=True, halo=0, edge=3.4, contrast=0.8)
    p.clipped(shape).black(
        union(line("-4,-3 0,3 4,-3", 1.5).moved(x, y) for x in range(-90, 50, 12) for y in range(-170, 0, 11))
    )
    p.flat(blob("-36,-12! 36,-12! 36,26! 0,30 -36,26!"), 0.55, 90, pitch=8, red=True, edge=3)


def _shawl(plate: Plate) -> None:
    hem = "30,470 60,640 150,760 230,900"
    other = "500,900 560,730 650,580 676,390"
    for course in (hem, other):
        plate.black(
            union(
                limb(
                    [
                        (x, y),
                        (x + (x - 350) * 0.05, y + 26),
                        (x + (x - 350) * 0.06 + math.sin(y) * 9, y + 58),
                    ],
                    8,
                    5,
                    1,
                )
                for x, y, _ in along(course, 12)
            ),
            halo=1.4,
        )
    cloth = blob(
        "30,470! 130,560 250,540 450,510 570,490 676,390! 650,580 560,730"
        " 500,900 500,1040! 230,1040! 230,900 150,760 60,640"
    )
    plate.solid(cloth, 0.1, rays(360, 520, 240), halo=4)
    for course in ("52,530 84,636 170,748 250,890", "480,890 540,720 626,574 654,460"):
        plate.white(
            union(
                (ring(0, 0, 8, width=2.6) | oval(0, 0, 2.4) | oval(13, 0, 2.4)).at(x, y, 1, a)
                for x, y, a in along(course, 26)
            )
        )
    plate.white(
        strokes(
            "250,660 200,680 140,660; 250,710 210,740 176,726; 470,640"
            " 520,650 580,600; 470,700 500,706 540,680",
            4,
        )
    )


def shawled_head(p: Plate) -> None:
    hood = blob("0,-190 100,-150 146,-40 136,90 70,190 0,220! -70,190 -136,90 -146,-40 -100,-150")
    p.solid(hood, 0.16, rings(0, 20, 1.2), halo=4)
    p.white(
        union(
            oval(x, y, 11) - oval(x, y, 4.5)
            for x, y, _ in along("-104,70 -114,-40 -76,-120 0,-148 76,-120 114,-40 104,70", 21)
        )
    )
    bones.skull(p, 0, 0, 240, "front", gape=1.15)
    for flip in (False, True):
        q = p.at(0, 0, flip=flip)
        faces.tresses(q, "0,-104 50,-84 80,-40 88,40", "0,-126 64,-112 98,-50 100,60", True, 4, 10)
        q.white(oval(38, 8, 4.5))
        q.black(stroke("8,-8 40,-26 74,-34", 9))
    p.black(oval(-20, 78, 5, 9) | oval(14, 78, 10, 9) | oval(-5, 130, 9, 9) | oval(24, 126, 5, 9))
    p.solid(
        blob("0,214! -50,250 -70,310! -10,270") | blob("0,214! 56,240 90,290! 16,268") | oval(0, 222, 24, 20),
        0.3,
        60,
        halo=2.4,
        pitch=4.5,
    )


def cut(plate: Plate) -> None:
    rng = random.Random(8)
    plate.flat(
        plate.whole,
        rings(350, 560, 1.2).through((240, 0.98), (440, 0.66), (640, 0.15)) + noise(200, 40) * 0.14,
        -14,
    )
    skies.snowfall(plate, 52)
    trees.treeline(plate, 900, 80, 4)
    ground.snow(plate, "0,890 300,910 700,880", 3)
    props.gravestone(plate.at(620, 960, 0.7, 14), cross=True)
    plate.black(oval(362, 1010, 200, 56).ragged(14, 26))
    p = plate.at(360, 1000, 1, 3).at(-372, -1000)
    _shawl(p)
    for x, y, a in along("364,790 372,900 360,1040", 25):
        p.solid(
            blob("-9,-17! 0,-14 9,-18! 4,-30! 10,0 4,30! 9,18! 0,14 -9,17!").at(x, y, 1, a),
            0.95,
            pitch=4,
            halo=0,
            edge=1.4,
        )
    bones.ribcage(p, 356, 630, 270, -3)
    for ends in (
        "270,650 120,570",
        "444,630 586,520",
        "112,570 74,400",
        "134,562 92,394",
        "592,520 604,330",
        "572,514 586,330",
    ):
        p.black(line(ends, 20))
        bones.bone(p, ends)
    mitten(p.at(84, 394, 1.12, -12, True))
    mitten(p.at(594, 322, 1.12, 4))
    shawled_head(p.at(344, 420, 1.05, -14))
    plate.flat(
        ground.below("-40,1090 110,1040 200,1010 280,1050 380,1060 480,1030 560,1010 740,1080"),
        down((1040, 1), (1200, 0.62)) + noise(160, 24) * 0.2,
        contours("0,1080 350,1020 700,1080"),
        edge=3,
    )
    slabs = (
        (170, 1010, 1.3, -50),
        (560, 1000, 1.4, 44),
        (240, 1056, 1, -24),
        (490, 1060, 1.1, 28),
        (320, 1078, 0.7, -8),
        (400, 1084, 0.85, 14),
        (110, 1050, 0.7, -70),
        (630, 1050, 0.6, 60),
    )
    for x, y, size, turn in slabs:
        q = plate.at(x, y, size, turn, x > 360)
        q.flat(
            poly("-44,20 -36,-30 -12,-44 0,-70 26,-50 46,-52 50,16").ragged(3, 9),
            down((-50, 0.2), (20, 0.8)),
            70,
            pitch=4.5,
            edge=2.4,
        )
        q.white(poly("-48,26 -34,-26 -10,-40 1,-64 18,-42 28,-20 30,26").ragged(3, 9))
    for course in (
        "200,970 130,880 50,840",
        "520,960 590,830 670,770",
        "250,990 210,900 150,850",
        "470,990 510,880 560,820",
    ):
        for i, (x, y, _) in enumerate(along(course, 36)):
            plate.solid(
                oval(x + rng.uniform(-14, 14), y + rng.uniform(-14, 14), 19 - i * 2.6).ragged(3, 8),
                1.1,
                pitch=4,
                halo=0,
                edge=2,
            )
    plate.black(line("96,1150 170,1084", 4) | line("100,1090 176,1150", 4), halo=1)
    plate.solid(oval(136, 1130, 32), 0.55, rings(100, 1100), pitch=6)
    plate.black(limb("160,1150 230,1170 290,1144 350,1166 420,1150", 3))
