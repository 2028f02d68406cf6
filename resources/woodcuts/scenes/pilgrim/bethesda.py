"""An angel tries the pool with one toe, and the fastest of the lame has left his crutches behind."""

import random

from woodcuts.fields import down, noise, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import buildings, figures, ground
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, ring, stroke, strokes, union

FOOT = (
    "150,-60! 140,80 100,200 76,320 96,420 138,490 140,560 118,650 140,750 240,806 340,774 376,680 356,570"
    " 352,480 366,440! 460,420 560,370 640,300 700,200 690,90 630,-60!"
)
# Each toe is its root, the middle of its nail, and its width.
TOES = (
    (650, 230, 672, 372, 72),
    (584, 300, 606, 462, 84),
    (500, 350, 524, 540, 92),
    (410, 390, 432, 616, 102),
)
SPRINT = "20,-85 14,-78 17,-75 31,-72 42,-82 8,-75 -7,-76 -14,-64 3,-50 25,-48 20,-25 -3,-50 -15,-31 -37,-36"


def _crutch(p: Plate) -> None:
    wood = limb("0,0 0,-80", 7, 8) | limb("0,-70 -11,-110 -15,-160", 7).paired() | line("-11,-112 11,-112", 6)
    p.black(wood.grown(3.4))
    p.white(wood)
    p.solid(limb("-29,-168 0,-160 29,-168", 13, 17, 13), 1, 70, pitch=4, halo=0, edge=2.4)
    p.black(strokes("-14,-170 -10,-153; -2,-168 2,-151; 10,-170 14,-153", 2.4))


def _foot(plate: Plate) -> None:
    foot = blob(FOOT)
    for u, v, x, y, width in TOES:
        toe = limb([(u, v), ((u + x) / 2 + 12, (v + y) / 2), (x, y)], width, width * 0.92, width * 0.84)
        plate.solid(
            toe | oval(x, y, width * 0.54, width * 0.5), 0.95, 0, halo=0, edge=4, pitch=5, contrast=0.8
        )
        p = plate.at(x, y, width / 100)
        p.white(blob("-26,-4 0,-16 26,-4 26,20! 0,25 -26,20!"), edge=3)
        p.black(
            strokes(
                "-22,16 0,20 22,16; -26,-46 2,-54 30,-46; -22,-92 6,-102 34,-94; -22,-80 8,-84 32,-80", 3.6
            )
        )
    tendons = [
        (limb(f"{x},-60 {u},{v}", 16, 40), 0.45)
        for x, u, v in ((320, 240, 430), (380, 404, 390), (440, 494, 350), (500, 580, 290))
    ]
    ends = union(oval(u + 6, v + 56, width * 0.4, 44) for u, v, _, _, width in TOES)
    plate.clipped(plate.whole - ends).solid(
        foot,
        0.97,
        8,
        relief=[*tendons, (oval(250, 510, 100, 66), 0.35), (oval(160, 340, 76, 100), 0.4)],
        depth=90,
        bump=0.12,
        halo=0,
        edge=4.5,
        pitch=5,
        contrast=0.8,
    )
    hollows = (
        spot(330, 340, 24, 110) * 0.55
        + spot(450, 340, 16, 70) * 0.5
        + spot(540, 300, 16, 60) * 0.45
        + spot(150, 460, 40, 40) * 0.5
    )
    plate.shade(foot, 1 - hollows - spot(380, 236, 300, 34) * 0.6 - spot(250, 570, 90, 14) * 0.4, 20, pitch=5)
    plate.black(
        strokes(
            "300,-20 290,50 250,110; 420,-20 436,40 420,110; 436,40 490,80 520,130;"
            " 180,20 240,40 330,36; 500,30 560,24 620,0",
            4,
        )
    )
    plate.black(
        strokes(
            "176,486 250,462 330,484; 166,506 250,494 344,506; 180,526 254,536 330,524;"
            " 206,550 256,560 306,548; 204,460 250,442 300,456; 110,250 126,300 160,340",
            5,
        )
    )
    plate.black(
        union(
            stroke("0,0 -5,14 -2,30 6,42", 2.6).at(x, y, 1, (250 - x) * 0.8 + y % 20)
            for x, y in oval(240, 370, 60, 40).scatter(19)
        )
    )
    nail = blob(
        "180,630 210,596 256,588 304,598 330,634 332,730! 300,756! 284,744! 274,764! 220,762 182,732!"
    )
    plate.black(stroke("168,680 176,606 254,572 334,608 344,680", 5))
    plate.solid(
        nail, 0.9 + noise(6, 200) * 0.14, 90, depth=50, red=True, halo=0, edge=5, contrast=0.8, pitch=5
    )
    plate.black(strokes("206,622 254,644 304,622; 186,720 254,742 328,720; 284,746 280,710 286,684", 4))
    plate.white(stroke("204,640 200,676 204,708", 9))
    strap = "110,126 260,196 480,180 700,90"
    plate.solid(
        limb(strap, 74) & foot.grown(10) | limb("362,462 368,320 384,200", 22, 34, 48),
        0.08,
        80,
        depth=8,
        halo=0,
    )
    plate.white(
        union(
            stroke("-7,0 0,0 7,0", 4).at(x, y + d, 1, h)
            for x, y, h in along(strap, 20)[2:]
            for d in (-24, 24)
        )
    )
    plate.solid(ring(384, 196, 44, 52, width=15) | limb("340,198 414,194", 11), 0.95, 30, pitch=4, halo=0)


def cut(plate: Plate) -> None:
    x: float
    rng = random.Random(4)
    buildings.masonry(plate, plate.whole, 0.06, 46)
    for x in (30, 620):
        buildings.archway(plate, x, 740, 100, 230 if x < 100 else 200, tone=0.45)
    plate.flat(rect(-40, 740, 740, 1240), down((740, 0.25), (900, 0.6), (1040, 1)) + noise(70, 12) * 0.14, 0)
    plate.solid(oval(330, 890, 384, 178), 0.95, 0, depth=12, bump=0.3, halo=0, edge=4)
    plate.black(
        union(line([(0, 0), polar(0, 0, a, 384)], 5) for a in range(4, 360, 11))
        .scaled(1, 178 / 384)
        .moved(330, 890)
    )
    pool = oval(330, 880, 346, 144)
    plate.black(pool)
    for r in (126, 146, 172, 204, 240, 284, 330, 380):
        arcs = union(
            stroke([polar(0, 0, a + t, r) for t in (0, 22, 44, 66)], 11 - r / 60)
            for a in range(r, r + 350, 72)
        )
        plate.clipped(pool.grown(-6)).white(arcs.scaled(1, 0.4).moved(256 + r * 0.1, 780 + r * 0.2))
    for a in (*range(-70, 20, 13), *range(160, 240, 15)):
        x, y = polar(0, 0, a, 356)
        _crutch(plate.at(330 + x, 890 + y * 0.45, 0.9 + y / 1200, rng.uniform(-20, 20)))
    _foot(plate)
    plate.white(
        strokes(
            "160,790 136,760 110,750; 190,806 170,780 160,750; 340,796 372,764 400,756;"
            " 310,810 340,786 352,756; 150,786 250,818 362,786",
            10,
        ),
        edge=1.4,
    )
    plate.shade(rect(-40, 1070, 740, 1240), down((1070, 1), (1200, 0.66)) + noise(80, 10) * 0.16, 0, pitch=5)
    for x, y, k, turn in (
        (26, 1090, 1.3, -4),
        (680, 1060, 1.2, 6),
        (116, 1140, 1.3, 7),
        (216, 1168, 1.3, -9),
        (306, 1160, 1.2, 5),
    ):
        ground.shadow(plate, x + 20, y, 36, 6)
        _crutch(plate.at(x, y, k, turn))
    ground.shadow(plate, 530, 1168, 110, 12)
    leader = Face(mood="scream", hair="bald", beard=1, age=0.9, fair=True)
    figures.figure(
        plate, 540, 1216, 370, SPRINT, "bare", leader, flip=True, tone=0.15, hands=("claw", "fist")
    )
