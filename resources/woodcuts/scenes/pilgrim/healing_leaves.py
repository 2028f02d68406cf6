"""The tree of healing has been picked and gnawed bare. One leaf hangs just above the tallest reach."""

import random

from woodcuts.fields import down, lines, noise
from woodcuts.geometry import along, polar
from woodcuts.parts import fire, hands, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, stroke, strokes, union

BOUGHS = (
    ("150,1240 176,980 130,780 160,580 230,440", (290, 190, 180, 150, 110)),
    ("210,480 290,330 390,250 500,236 580,190 720,170", (110, 84, 60, 42, 30, 14)),
    ("190,520 130,380 150,250 100,130 110,-30", (100, 74, 58, 40, 26)),
    ("270,350 280,220 340,120 330,-20", (56, 42, 30, 16)),
    ("130,700 60,610 40,500 -30,450", (80, 56, 40, 30)),
    ("470,240 500,290 486,340 496,376", (26, 17, 11, 7)),
)


def _leaf(p: Plate) -> None:
    blade = blob("0,14! 44,24 80,62 92,130 62,206 24,250 8,300! -24,244 -72,190 -90,116 -76,58 -40,24")
    blade = (
        blade
        | union(
            poly("0,-22 11,10 -10,8").scaled(side, 1).at(x * side, y, 1, side * (y - 110) / 4)
            for x, y, _ in along("72,50 88,116 70,186 26,244", 28)
            for side in (-1, 1)
        )
    ) - oval(46, 150, 9, 12)
    p.solid(blade, 0.9, 40, depth=30, contrast=0.7, red=True, halo=0, edge=4, pitch=5)
    veins = union(
        stroke([(0, y), (s * 38, y + 22), (s * (84 - y * 0.16), y + 64)], 4)
        for y in range(24, 220, 36)
        for s in (-1, 1)
    )
    p.black((veins & blade) | limb("0,-8 -2,120 2,220 13,290", 9, 7, 4, 1))


def cut(plate: Plate) -> None:
    rng = random.Random(3)
    plate.light = (0.8, -0.4)
    plate.flat(plate.whole, down((0, 0.6), (200, 0.85), (700, 1), (900, 0.6)) + noise(240, 26) * 0.1, 0)
    for x in range(290, 740, 44):
        top = rng.uniform(760, 850)
        plate.flat(
            limb([(x, 1100), (x + 6, 950), (x + rng.uniform(-14, 14), top)], 22, 12, 7)
            | trees.branch(x, top + 50, -90, 46, 8, x),
            0.3,
            0,
            pitch=4,
        )
    plate.shade(
        rect(200, 800, 740, 1240), down((800, 0.8), (880, 0.3), (960, 0)) + noise(14, 200) * 0.1, 0, pitch=4
    )
    twigs = (
        (400, 250, -70, 90),
        (560, 200, -80, 80),
        (600, 190, 40, 56),
        (146, 260, -160, 70),
        (120, 170, -40, 70),
        (320, 150, -20, 70),
        (50, 540, -80, 70),
    )
    plate.black(union(trees.branch(x, y, a, n, 15, x) for x, y, a, n in twigs), halo=2)
    tree = union(limb(course, *widths) for course, widths in BOUGHS) | limb(
        "210,620 266,590 290,556", 70, 44, 30
    )
    plate.solid(
        tree.ragged(6, 22), 0.2, lines(92) + noise(70, 130) * 16, bump=0.7, texture="gouge", halo=3, pitch=7
    )
    for course, widths in BOUGHS[:4]:
        stations = along(course, 24)
        for _ in range(26):
            start, share = rng.randrange(len(stations) - 4), rng.uniform(-0.4, 0.42)
            width = widths[start * len(widths) // len(stations)]
            path = [
                polar(x, y, h + 90, share * width * 0.8 + rng.uniform(-3, 3))
                for x, y, h in stations[start : start + 5]
            ]
            plate.clipped(tree.grown(-5)).white(stroke(path, 2.4 + share * 3))
    # As high as a mouth can reach, the bark is gone.
    peeled = blob(
        "50,800! 80,720! 100,770! 124,660! 150,750! 184,690! 214,790! 256,920 270,1060 290,1240!"
        " 30,1240! 84,990"
    )
    plate.black(tree & peeled.grown(30) & rect(0, 800, 400, 1240))
    plate.solid(
        peeled.ragged(7, 14) & tree.grown(-9), 0.7 + noise(7, 150) * 0.34, 88, contrast=0.7, halo=0, edge=3
    )
    for x, y in ((140, 812), (186, 890), (150, 960), (200, 1040), (140, 1110)):
        row = union(
            stroke([(u, -24 + u * u / 60), (u, -12 + u * u / 70), (u, 2)], 7) for u in range(-24, 25, 10)
        )
        bite = row | row.scaled(0.8, -0.7).moved(0, 14)
        plate.white(oval(x, y, 32, 28))
        plate.black(bite.at(x, y, 1, rng.uniform(-30, 30)))
    plate.solid(oval(176, 556, 36, 54, 16), 0.7, 80, bump=0.7, halo=0, pitch=4.5)
    plate.black(oval(174, 560, 24, 42, 16).ragged(4, 10))
    plate.white(oval(167, 552, 5, 3) | oval(184, 555, 5, 3))
    fire.radiance(plate, 504, 530, 150, 200, white=False)
    _leaf(plate.at(496, 376, 1, -5))
    for x, y, size, angle, tone, bony, flip in (
        (350, 930, 130, -66, 0.85, False, False), (640, 880, 140, -112, 0.85, False, True),
        (510, 868, 168, -90, 0.92, False, False), (420, 1030, 150, -76, 0.95, True, False),
        (612, 1060, 150, -104, 0.9, False, True), (290, 1120, 140, -62, 0.9, False, False),
    ):  # fmt: skip
        wrist, elbow = polar(x, y, angle, -20), polar(x, y, angle, -420)
        plate.black(limb([polar(x, y, angle, -50), elbow], size * 0.44, size * 0.8), halo=2)
        plate.solid(
            limb([wrist, elbow], size * 0.26, size * 0.6), min(tone, 0.7), angle + 80, pitch=4.5, halo=0
        )
        hands.hand(
            plate, x, y, size, "open" if x % 20 else "claw", angle, bony=bony, flip=flip, tone=tone, arm=0.3
        )
        p = plate.at(x, y, size / 140, angle + 90)
        p.solid(
            blob("-34,70! -20,96! -6,60! 10,92! 34,62! 46,200 64,420! -64,420! -46,200"),
            0.12,
            80,
            folds=22,
            halo=2.5,
        )
        p.white(strokes("-21,16 0,26 21,20; -22,32 0,36 22,28; -23,42 0,52 23,46", 13), edge=1.5)
