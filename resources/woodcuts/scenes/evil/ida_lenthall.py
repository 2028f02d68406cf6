"""Ida Lenthall, in pearls and waved hair, keeps her place at the window."""

import numpy as np

from woodcuts.fields import across, down, noise, rings, spot
from woodcuts.geometry import curve
from woodcuts.parts import trees
from woodcuts.parts.faces import tresses
from woodcuts.parts.likeness import fingers
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    glass = rect(424, -20, 640, 470)
    plate.flat(glass, down((0, 0.6), (220, 1), (340, 0.95), (350, 0.4), (470, 0.8)), 0)
    plate.clipped(glass).black(
        trees.branch(610, 340, -120, 110, 13, 3) | blob("400,352! 470,326 540,342 640,320! 640,356!")
    )
    plate.black(line("520,0 520,470", 9) | line("420,190 620,176", 12))
    plate.white(line("414,0 414,476", 3) | poly("396,480 640,490 640,530 380,504"))
    plate.flat(blob("-20,-20! 110,-20! 90,200 40,380 70,640! -20,640!"), 0.25 + noise(12, 400) * 0.3, 88)
    plate = plate.lit(0.85, -0.3)
    p = plate.at(270, 186, 2.5, -3)
    skin = blob(
        "0,-48 24,-42 34,-26 37,-10 35.5,-3 41,7 47,17! 44,20 38,21.5! 39.5,28! 36,30.5! "
        "38,33 35,38 37,46 32,51 20,50"
        " 13,57 12,70 19,94! -30,94! -21,62 -19,36 -36,10 -34,-30"
    )
    tone = across((-26, 0.2), (-4, 0.6), (18, 1.05)) - spot(26, -1, 8, 5) * 0.6 - spot(14, 26, 9, 10) * 0.42
    tone += (
        spot(17, 11, 10, 5) * 0.3
        - spot(6, 51, 18, 6) * 0.65
        - spot(-6, 40, 7, 9) * 0.4
        - spot(14, -12, 6, 9) * 0.2
    )
    p.flat(skin, tone, rings(50, -20), pitch=4.2, edge=1)
    p.white(poly("23,1 30.5,-2 30,3"))
    p.black(
        oval(29.4, 0.5, 1.4, 2.3)
        | strokes("21,2 26,-1.5 33,-2; 35,-9 27,-11.5 17,-7; 38,30.5 32,30.5 27,33; 41,19 37,18 34,20", 1.6)
    )
    wrinkles = (
        "22,2 27,3.5 31,3; 20,-1 25,-5 32,-4.5; 20,5 25,8 31,6; 18,8 24,12 30,10; 20,1 16,0 "
        "12,1; 20,3 16,4 13,7;"
        "35,13 32,17 34,20; 32,14 26,23 24,34; 27,33 25,40 26,46; 22,18 19,28 20,42; 20,-21 28,-21 35,-19;"
        "18,-26 26,-27 33,-25; 35,38 32,37.5 30,39;"
        "-6,26 2,42 24,50; -10,40 -2,64 8,86; 10,54 6,66 8,78; -16,58 -10,70 -4,86"
    )
    p.black(strokes(wrinkles, 0.75))
    hair = blob("30,-36 20,-31 12,-20 6,-6 -6,2 -12,22 -28,30 -44,16 -48,-16 -34,-46 -2,-57 22,-51")
    p.solid(hair, 0.5, rings(30, 10), pitch=4.4, halo=1.2, cross=False)
    tresses(p, "24,-50 -6,-55 -36,-40 -47,-8 -36,26", "30,-36 14,-27 5,-10 -9,2 -16,28", True, 3, 6.5)
    troughs = strokes(
        "4,-55 6,-42 16,-28; -16,-54 -12,-34 4,-12; -36,-40 -28,-16 -9,2; -47,-12 -36,6 -14,18", 7
    )
    p.shade(troughs & hair, 0.3, -35, pitch=4)
    p.shade(hair, across((-50, 0.3), (-14, 0.9)), 60, pitch=4.2)
    p.solid(blob("-9,4 -3,1 0,8 -1,20 -6,20 -10,12"), 0.85, pitch=4, halo=0, edge=1.6)
    p.black(stroke("-3,5 -6,8 -4,15", 1.6))
    p.white(oval(-3, 23, 3), edge=1.5)
    dress = blob("216,336! 250,380 312,392! 350,470 360,640! 140,640! 146,460 174,384")
    plate.solid(dress, 0.08, 80, texture="gouge")
    plate.white(stroke("250,450 262,530 256,610", 3))
    for strand in ("218,334 240,362 272,378 304,378", "214,346 244,404 296,460 340,480"):
        path = curve(strand)
        run = np.cumsum(np.hypot(*np.gradient(path, axis=0).T))
        for x, y in path[np.searchsorted(run, np.arange(0, run[-1], 14))]:
            plate.white(oval(x, y, 7.5), edge=1.6)
    plate.solid(blob("436,490! 444,462 462,440! 508,440! 526,462 534,494!"), 0.8, red=True, cross=False)
    plate.solid(limb("438,434 456,420 514,420 532,434", 28, 13, 13, 28), 0.85, red=True, cross=False)
    plate.white(oval(485, 467, 17), edge=2)
    plate.black(union(oval(485, 457, 2.6).rotated(a, (485, 467)) for a in range(0, 300, 40)))
    plate.solid(limb("240,600 300,560 366,524", 62, 50, 36), 0.14, texture="gouge")
    fingers(
        plate,
        "360,510! 374,538! 408,526 420,506 402,494",
        "404,498 432,490 456,496; 410,506 442,502 466,510; 410,515 440,514 462,522; 404,523 428,526 446,532",
        11,
    )
