"""A worm in spectacles rears out of the Book of Life."""

from woodcuts.fields import across, contours, noise, rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import fire
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, stroke, strokes, union


def _book(plate: Plate) -> None:
    plate.flat(poly("-40,760 740,690 740,1240 -40,1240"), 0.3 + noise(300, 14) * 0.12, -6, texture="gouge")
    cover = poly("10,790 650,730 750,1070 400,1120 370,1138 330,1128 -40,1160")
    plate.black(cover.moved(6, 24))
    plate.flat(cover, 0.1, 0, edge=3, halo=3)
    edges = blob("-20,1050! 720,970! 730,1050! 560,1052 440,1070 358,1112! 260,1088 130,1108 -26,1136!")
    plate.flat(
        edges, 0.62, contours("-20,1060 130,1024 260,1010 356,1066 440,990 560,972 720,976"), pitch=6, edge=3
    )
    left = blob("40,770! 150,730 250,722 326,764! 356,1070! 260,1012 130,1026 -24,1062!")
    right = blob("326,764! 390,700 500,690 630,706! 724,976! 560,974 440,992 356,1070!")
    plate.flat(left, across((220, 1), (350, 0.45)), 85, edge=3, pitch=5)
    plate.flat(right, across((330, 0.5), (400, 1)), 84, edge=3, pitch=5)
    plate.shade(left, 1 - spot(200, 880, 150, 60) * 0.6, -12, pitch=5)
    plate.black(
        oval(-6, 960, 50, 44).ragged(7, 14)
        | oval(36, 930, 26).ragged(5, 10)
        | oval(670, 800, 44, 40).ragged(7, 14)
    )
    for page in ("60,790 160,756 290,770! 306,990! 140,980 30,1006!", "600,730! 670,946! 540,948 400,1000!"):
        plate.black(limb(page, 1.6))
    for x, y, r in ((110, 830, 24), (210, 930, 32), (230, 800, 14), (96, 960, 12)):
        plate.flat(oval(x, y - 3, r + 8, r * 0.6 + 8).ragged(3, 8), 0.6, rings(x, y, 0.6), pitch=4, edge=1.5)
        plate.black(oval(x, y, r, r * 0.6).ragged(3, 8))
    ribbon = blob(
        "316,764! 340,762! 346,900 368,1010 372,1080 410,1140 470,1172!"
        " 436,1174! 440,1200! 366,1160 326,1090 322,1010 312,900"
    )
    plate.solid(ribbon, 0.92 - spot(350, 1105, 50, 18) * 0.6, 0, depth=6, red=True, halo=0)
    hole = oval(484, 862, 132, 84, -6).ragged(10, 18)
    plate.flat(hole.grown(10), 0.6, rings(460, 870, 0.5), pitch=4, edge=2)
    plate.black(hole)


def _face(p: Plate) -> None:
    p.solid(
        blob("0,-112 76,-90 112,-20 102,60 54,116 -10,130 -76,96 -110,20 -86,-70"),
        1,
        10,
        bump=0.5,
        halo=0,
        edge=5,
        contrast=0.6,
    )
    p.black(
        strokes("-64,-76 0,-94 62,-76; -50,-64 0,-78 52,-64; -90,36 -76,76 -44,108; 88,36 74,78 44,106", 4)
    )
    p.black(
        union(stroke([polar(-4, 72, a, 36), polar(-4, 72, a + 4, 62)], 3) for a in range(0, 360, 15))
        | oval(-4, 72, 54, 42)
    )
    p.white(union(poly("37,-6 37,6 23,0").rotated(a).scaled(1.3, 1).moved(-4, 72) for a in range(0, 360, 24)))
    for x in (-54, 50):
        p.black(oval(x + 3, -14, 50))
        p.white(oval(x, -20, 47), edge=8, halo=2)
        p.flat(oval(x, -20, 36), 1 - spot(x, -50, 60, 26) * 0.6, 0, pitch=4)
        p.black(
            limb([(x - 28, -18), (x, -26), (x + 28, -20)], 3, 7, 3)
            | (oval(x - 6, -16, 13) & oval(x, 0, 40, 25))
        )
        p.black(strokes("-26,-14 0,0 26,-16; -20,2 0,9 22,0", 3).moved(x, 0))
        p.white(oval(x - 10, -17, 3))
    p.black(
        limb("-14,-38 -2,-50 10,-38", 9) | limb("94,-28 114,-34", 7) | strokes("-40,-62 -30,-40 -16,-32", 2)
    )
    scrap = poly("-16,84 12,86 22,140 8,186 -10,166 -38,178 -28,124").ragged(3, 9)
    p.flat(scrap, 1 - spot(-10, 84, 26) * 0.6, 30, pitch=4, edge=3, halo=0)


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, spot(90, 520, 170, 210) * 0.75, rings(90, 500), pitch=8)
    # Shelves of the volumes that it has finished.
    for top in (20, 250, 480):
        for i, left in enumerate(range(440, 720, 46)):
            spine = poly(
                [
                    (left, top + i * 37 % 40),
                    (left + 38, top + i * 37 % 40),
                    (left + 40, top + 200),
                    (left + 2, top + 200),
                ]
            )
            plate.flat(spine, across((left, 0.34), (left + 40, 0.1)), 90, pitch=5)
            plate.black(strokes("0,70 20,74 42,70; 0,160 20,164 42,160", 9).moved(left, top))
    plate.solid(oval(92, 730, 66, 20) | limb("92,724 92,676", 44, 26, 56), 0.5, 0, contrast=1.4)
    fire.candle(plate.at(92, 680, 1.25), 110, lit=False)
    plate.white(blob("92,540 76,514 86,484 98,452! 102,486 108,516"), edge=3)
    _book(plate)

    p = plate.clipped(poly("-40,-40 740,-40 740,880 -40,880") | oval(478, 872, 118, 56, -6))
    stations = along("470,920 496,770 430,650 410,540 492,420 510,290 430,200 320,210", 33)
    for i, (x, y, turn) in enumerate(stations):
        girth = 80 + 2.5 * min(i, 8)
        segment = oval(x, y, 44, girth, turn)
        p.lit(-0.9, 0.1).solid(
            segment, min(0.88, 0.3 + i * 0.14), turn, pitch=4.6, halo=0, edge=3.5, bump=0.3, seed=i
        )
        p.white(
            union(
                stroke([(0, side * girth), (6, side * (girth + 12)), (2, side * (girth + 24))], 3)
                for side in (-1, 1)
            ).at(x, y, 1, turn)
            & poly("0,0 700,0 700,690 0,690")
        )
    _face(plate.at(268, 262, 1.22, 16))
    plate.white(
        union(poly("0,0 14,3 9,14 -3,9").at(x, y, 1, y) for x, y in ((236, 530), (256, 590), (222, 660))),
        edge=1,
    )
