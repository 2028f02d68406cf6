"""The drowned push a warship on cartwheels across the bed of the sea."""

import random

import numpy as np

from woodcuts.fields import across, contours, down, noise, spot
from woodcuts.geometry import along, points
from woodcuts.parts import (
    bones,
    buildings,
    ground,
    hands,
    props,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def _seabed(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.42), (330, 0.72), (620, 1)) + noise(240, 24) * 0.16, 0)
    plate.flat(
        poly("-40,760 -40,660 20,650 44,700 90,716 110,760")
        | poly("590,760 630,690 660,700 690,640 740,650 740,760"),
        0.35,
        80,
        texture="gouge",
        edge=2,
    )
    plate.white(ground.below("0,760 350,754 700,760"), edge=2)
    rng = random.Random(5)
    grid = [
        [
            (
                350 + (i + rng.uniform(-0.35, 0.35)) * (26 + j * 7),
                762 + (j + rng.uniform(-0.3, 0.3)) ** 2 * 2.8,
            )
            for i in range(-15, 16)
        ]
        for j in range(1, 15)
    ]
    cracks = []
    for j in range(13):
        for i in range(30):
            cracks.append(line([grid[j][i], grid[j][i + 1]], 0.8 + j * 0.14))
            if (i + j) % 2:
                cracks.append(line([grid[j][i], grid[j + 1][i]], 0.8 + j * 0.2))
    plate.black(union(cracks))
    plate.shade(rect(0, 762, 700, 1200), 0.86 + noise(70, 14) * 0.22, 0, texture="stipple")
    for rut in ("156,940 110,1060 -10,1220", "458,970 420,1100 320,1240"):
        plate.black(limb(rut, 24, 36, 56).ragged(5), halo=5)
        plate.white(stroke(rut, 5))
    plate.shade(rect(0, 840, 740, 1100), 1 - spot(440, 905, 230, 50) * 1.6, -8, pitch=5)


def _rig(plate: Plate) -> None:
    plate.solid(limb("420,700 396,20", 24, 13), 0.25, 90)
    plate.black(limb("600,680 690,560", 12, 6) | limb("580,660 574,420", 10, 6), halo=1.5)
    plate.black(strokes("400,60 560,330 690,564; 400,60 230,250 110,470; 574,430 630,500 686,566", 2.6))
    sail = blob(
        "170,168! 400,150 640,120! 622,250 634,400 606,560! 560,500 500,530! 440,470 340,500! 260,450"
        " 206,490! 208,330"
    )
    holes = blob("540,380 566,356! 574,410 552,446!") | poly("470,500 484,420 500,540")
    plate.solid(sail - holes, 0.88, 84, folds=62, red=True, depth=40, edge=3.5, halo=0, seed=2)
    plate.black(
        strokes(
            "190,180 250,236 320,168; 320,166 400,226 480,150; 480,150 550,206 626,134;"
            " 200,230 260,290 330,230; 490,216 550,262 616,200",
            4.5,
        )
    )
    plate.black(limb("140,170 400,146 670,114", 8, 18, 8), halo=2)
    plate.white(
        union(line([(x - 2, y - 8), (x + 2, y + 8)], 2.4) for x, y, _ in along("180,166 400,146 630,119", 28))
    )
    buildings.planks(plate, poly("358,62 440,58 428,108 372,110"), 0.35, 14)
    for foot in (470, 494, 518, 542):
        plate.black(line([(420, 150), (foot, 640)], 2.6))
    plate.black(
        union(
            line([(420 + k * 50, 150 + k * 490), (420 + k * 122, 150 + k * 490)], 2)
            for k in np.arange(0.2, 1, 0.04)
        )
    )
    plate.black(blob("396,16! 350,10 316,36 270,34 236,74! 276,52! 262,92! 320,60 356,38 398,42!"), halo=2)


def _wheel(plate: Plate, x: float, y: float, scale: float) -> None:
    rim = oval(x, y, 62 * scale, 100 * scale)
    plate.solid(rim.moved(-20 * scale, 0), 0.25, 0, halo=2.5)
    plate.black(rim)
    spokes = union(line("0,0 92,0", 12).rotated(turn) for turn in range(10, 370, 36))
    plate.white((spokes | ring(0, 0, 88, width=19)).scaled(0.62, 1).at(x, y, scale), edge=1.4)
    plate.solid(limb([(x, y), (x + 14 * scale, y)], 34 * scale), 0.8, pitch=4)


def _hull(plate: Plate) -> None:
    _wheel(plate, 144, 900, 0.92)
    side = blob(
        "366,452! 450,500! 452,580! 520,640 580,640! 584,590! 650,610! 640,720 590,830 420,930! 330,930!"
        " 400,720"
    )
    plate.flat(side, across((380, 0.16), (660, 0.28)), contours("340,800 500,780 680,690"), pitch=8, halo=2.5)
    plate.white(
        strokes(
            "404,700 520,716 646,660; 410,770 520,776 630,716; 400,850 510,830 606,780;"
            " 376,520 410,540 452,570",
            6,
        )
    )
    for x, y in points("456,742 520,746 578,728"):
        plate.white(ring(x, y, 9, 13, width=3))
    stern = blob("110,440! 240,424 372,448! 380,600 420,740 400,860 250,950! 100,850 70,730 104,590")
    plate.flat(
        stern,
        0.1 + spot(110, 690, 150, 70) * 0.6,
        contours("40,760 240,800 440,770"),
        pitch=5,
        texture="gouge",
        edge=3,
        halo=3,
    )
    plate.clipped(stern).black(
        union(stroke([(40, y), (240, y + 40), (440, y + 10)], 5) for y in range(690, 920, 27))
    )
    for x, y in (stern & rect(0, 880, 700, 960)).scatter(19, 3):
        plate.white(ring(x, y, 3 + x % 3, width=2.6))
    for top, left, right, count in ((470, 104, 378, 6), (574, 90, 392, 5)):
        deck = plate.at(left, top, 1, 1.5)
        span = right - left
        deck.flat(rect(0, 0, span, 86), across((0, 1), (span, 0.62)), 90, pitch=4.5, edge=3)
        for i in range(count):
            x = span * (i + 0.5) / count
            deck.black(buildings.arch(x, 72, span / count * 0.62, 58, pointed=True))
            deck.white(line([(x, 24), (x, 72)], 2) | line([(x - 14, 48), (x + 14, 48)], 2))
        deck.solid(limb([(-10, 88), (span / 2, 94), (span + 10, 88)], 17), 0.85, 70, pitch=4)
    scroll = stroke("-16,8 -6,-8 8,-8 10,4 2,4", 4)
    plate.white(union(scroll.moved(x, 690 + (x - 90) / 30) for x in range(100, 400, 30)))
    plate.solid(poly("236,690 262,690 276,930 222,950 226,800"), 0.3, 90, depth=7, texture="gouge")
    plate.black(union(rect(222, y, 274, y + 9) for y in (730, 800, 870)))
    _wheel(plate, 604, 846, 0.72)
    _wheel(plate, 466, 916, 1.12)


def _admiral(plate: Plate) -> None:
    plate.black(
        blob("236,450! 244,384 272,366 304,380 316,450!")
        | oval(278, 350, 16, 19)
        | limb("298,386 330,380 322,352", 17, 11),
        halo=2.5,
    )
    plate.black(
        blob("244,340! 262,330 276,314 294,326 314,334! 280,342") | limb("292,350 366,338", 7, 14), halo=2
    )
    plate.white(blob("270,343! 292,341! 299,356! 292,358! 290,370 274,366"), edge=1.5)
    plate.black(oval(286, 348, 2) | stroke("280,362 288,360 296,364", 4))
    plate.white(line("296,348 366,337", 6), edge=1.2)
    plate.white(strokes("274,318 254,300 232,310; 250,392 280,420 308,436", 6))
    plate.black(
        limb("106,432 240,422 374,440", 10)
        | union(line([(x, y), (x, y + 40)], 6) for x, y, _ in along("110,432 240,422 370,440", 20)),
        halo=1.5,
    )
    plate.black(limb("110,450 84,420 66,384 40,392", 7), halo=1.5)
    props.lantern(plate.at(40, 392, 0.5), red=False)


def _drowned(p: Plate) -> None:
    """A sailor leaning into his work, dripping. He stands on the origin."""
    p.shade(oval(-20, 0, 150, 30), 1 - spot(-20, 0, 90, 11) * 1.4, 0, pitch=4.5)
    legs = limb("-20,-110 -50,-62! -92,-16", 36, 20, 11) | limb("-12,-112 26,-76! 2,-12", 36, 21, 11)
    legs |= poly("-100,-24 -86,-20 -80,-6 -64,2 -88,2") | poly("-6,-16 8,-14 30,2 -8,2")
    shirt = blob(
        "-44,-116! -22,-170 22,-206 52,-196 44,-156 6,-104! -4,-84! -14,-102! -28,-78! -34,-100! -52,-84!"
    )
    p.solid(limb("40,-190 84,-200 108,-236", 15, 10), 1, pitch=4, edge=1.6)
    p.black(legs | shirt, halo=3)
    p.clipped(shirt.grown(-2)).white(
        union(
            stroke([(x - 26, y - 22), (x, y - 4), (x + 22, y + 24)], 5)
            for x, y, _ in along("-20,-120 2,-156 36,-190", 15)
        )
    )
    p.black(oval(50, -226, 30))
    bones.skull(p.lit(0.8, -0.3), 52, -224, 54, "side", turn=12, gape=0.6)
    p.solid(limb("28,-182 72,-160! 110,-180", 18, 12, 9), 1, pitch=4, edge=1.6)
    hands.hand(p, 108, -179, 36, "open", -64)
    hands.hand(p, 107, -234, 34, "open", -70)
    drop = blob("0,-9! 3.4,0 0,4 -3.4,0")
    p.black(
        union(drop.moved(x, y) for x, y in points("-28,-60 -27,-34 -6,-64 50,-120 52,-84 50,-40 72,-140")),
        halo=1.2,
    )


def cut(plate: Plate) -> None:
    _seabed(plate)
    ship = plate.at(30, 14, 0.94)
    _rig(ship)
    _hull(ship)
    _admiral(ship)
    _drowned(plate.at(108, 1010, 0.86))
    _drowned(plate.at(246, 1040, 1))
    plate.white(oval(590, 1120, 96, 36))
    fish = plate.at(586, 1124, 1, -12)
    fish.black(
        limb("-70,0 0,-6 50,0", 4)
        | poly("-66,0 -94,-22 -86,0 -94,22")
        | blob("40,-24! 66,-16 90,4! 62,6! 84,16! 40,22!")
    )
    fish.black(
        union(
            stroke([(x - 9, -26 + abs(x) / 4), (x, -4), (x - 9, 22 - abs(x) / 4)], 4)
            for x in range(-50, 40, 12)
        )
    )
    fish.white(oval(58, -7, 5))
