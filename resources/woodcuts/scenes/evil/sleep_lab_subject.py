"""A sleeper wired to a chart, who has lain long enough to gather cobwebs."""

import math

from woodcuts.geometry import points
from woodcuts.parts import (
    faces,
    skies,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, strokes, union


def cut(plate: Plate) -> None:
    skies.night(plate)
    for row in range(11):
        trace = [
            (x, row * 56 + 20 + math.sin(x * 0.73 + row) * 24 * math.sin(x / 70 + row * 2) ** 3)
            for x in range(-10, 620, 6)
        ]
        plate.white(line(trace, 2.4))
    pillow = blob(
        "62,130! 110,140 200,112 330,92 440,92 500,70! 502,130 530,240"
        " 548,380 572,450! 400,490 250,510 90,540! 96,470 76,360 76,200"
    )
    plate.black(pillow.grown(10))
    plate.solid(pillow, 0.97, 80, depth=34)
    plate.black(
        strokes(
            "70,138 110,170 150,186; 494,80 460,120 420,140; 90,320 130,318 175,335; 92,380 140,366 190,368",
            5,
        )
    )
    bed = plate.at(295, 295, 1, -12)
    bed.solid(blob("-50,150! 50,150! 170,205 220,380! -220,380! -170,205"), 0.3, 90, folds=36)
    bed.black(oval(0, -18, 118, 138))
    faces.head(bed, 0, 0, 290, faces.Face("man", "asleep", 0.5, 0.9, "bald", 0.9), "front")
    wires = (
        ("-58,-72 -110,-120 -120,-210 -70,-360", -58, -72),
        ("-20,-104 -36,-170 -10,-250 -40,-360", -20, -104),
        ("24,-104 50,-170 30,-250 -10,-360", 24, -104),
        ("60,-70 120,-110 110,-210 20,-360", 60, -70),
        ("-76,-8 -150,-20 -190,-150 -100,-360", -76, -8),
        ("76,-8 160,-30 185,-160 50,-360", 76, -8),
    )
    for path, x, y in wires:
        bed.white(oval(x, y, 18), edge=3)
        bed.red(limb(path, 11) | oval(x, y, 11), edge=1.8)
    bed.solid(
        blob("-380,230! -150,205 60,215 380,190! 380,420! -380,420!"), 0.9, 10, folds=50, hang=15, edge=4
    )
    ends = ((398, 262), (470, 215), (526, 270), (540, 380), (490, 478), (410, 490), (385, 360))
    web = [line([(462, 345), end], 2.6) for end in ends]
    for share in (0.2, 0.4, 0.6, 0.8):
        loop = (points(ends) - (462, 345)) * share
        for i in range(len(ends)):
            sag = (loop[i - 1] + loop[i]) * 0.44
            web.append(limb(points([loop[i - 1], sag, loop[i]]), 2.4).moved(462, 345))
    plate.black(union(web), halo=1.5)
    legs = strokes("0,6 22,-12 28,-34; 0,8 28,2 38,-10; 0,10 26,18 34,34; 0,12 14,28 14,46", 5).paired()
    plate.black((oval(0, -4, 13, 17) | oval(0, 17, 8) | legs).at(462, 340, 1, 30), halo=2)
    plate.black(strokes("20,585 200,545 420,520; 250,590 420,550 590,535", 5))
