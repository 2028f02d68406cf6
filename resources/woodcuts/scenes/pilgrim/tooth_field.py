"""A pair of jaws with no head runs down a traveller in the outer darkness."""

import random

import numpy as np

from woodcuts.fields import contours, down, noise, rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import bones, figures, skies
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, stroke, strokes, union

INCISOR = "-30,6 -16,-22 8,-26 28,0 38,56 36,98! 14,102! 8,92! 0,102! -36,98! -39,54"
FANG = "-30,6 -14,-26 12,-26 30,4 36,56 20,104 0,138! -26,96 -38,52"
MOLAR = "-38,0 -20,-18 20,-18 38,0 46,44 36,76 20,84 4,72! -14,86 -36,78 -46,42"
# Each tooth is its outline, x, y, scale and turn. The far ones come first.
UPPER = (
    (MOLAR, 330, 545, 0.5, -38), (MOLAR, 385, 500, 0.58, -34), (MOLAR, 445, 455, 0.66, -28),
    (MOLAR, 508, 400, 0.72, -22), (FANG, 572, 326, 0.8, -18), (INCISOR, 586, 252, 0.9, -16),
    (MOLAR, 74, 566, 0.66, -44), (MOLAR, 104, 494, 0.8, -40), (MOLAR, 146, 416, 0.9, -34),
    (MOLAR, 204, 342, 0.92, -26), (FANG, 270, 272, 1.2, -17), (INCISOR, 356, 232, 1.06, -7),
    (INCISOR, 534, 204, 1.16, -13), (INCISOR, 442, 204, 1.3, -5),
)  # fmt: skip
LOWER = (
    (MOLAR, 326, 690, 0.5, 200), (MOLAR, 380, 726, 0.56, 198), (MOLAR, 440, 764, 0.62, 196),
    (MOLAR, 502, 812, 0.68, 196), (FANG, 562, 884, 0.72, 198), (INCISOR, 574, 950, 0.82, 200),
    (MOLAR, 72, 730, 0.66, 214), (MOLAR, 108, 796, 0.8, 210), (MOLAR, 158, 864, 0.88, 205),
    (MOLAR, 222, 922, 0.88, 198), (FANG, 296, 984, 1.1, 190), (INCISOR, 512, 996, 0.96, 194),
    (INCISOR, 370, 1004, 0.94, 178), (INCISOR, 442, 1010, 1, 188),
)  # fmt: skip


def _tooth(p: Plate, outline: str, seed: int) -> None:
    rng = random.Random(seed)
    tooth = blob(outline)
    p.black(tooth.grown(4))
    stain = down((-26, 0.5), (16, 1), (100, 1.05)) + noise(9, 80, seed) * 0.12
    p.solid(tooth, stain, 90, pitch=4.4, depth=26, contrast=0.85, halo=0, edge=1.5)
    q = p.clipped(tooth)
    q.black(union(stroke([(x, 104), (x + 3, 84), (x - 1, rng.uniform(36, 66))], 2.2) for x in (-20, 7, 22)))
    q.black(strokes("-30,14 -6,-6 26,8", 2))
    if seed in (8, 12, 22):
        q.black(oval(14, 46, 12, 17).ragged(4, 7) | strokes("12,40 0,24 4,4; 12,52 -6,60 -12,80", 3.5))


def _gum(plate: Plate, outline: str, teeth: tuple[tuple[str, int, int, float, int], ...]) -> None:
    gum = blob(outline).ragged(5, 26)
    roots = [limb([(x, y), polar(x, y, t - 90, 84 * k)], 74 * k, 22) for _, x, y, k, t in teeth[6:]]
    relief = [(root, 0.8) for root in roots]
    plate.lit(0.8, -0.1).solid(
        gum, 0.92, -25, relief=relief, depth=46, bump=0.3, red=True, halo=0, pitch=5, contrast=0.8
    )
    plate.clipped(gum).black(
        union(
            strokes("-40,0 -36,-40 -22,-76; -30,-14 -16,-38 6,-42 30,-20", 4).at(x, y, k, t)
            for _, x, y, k, t in teeth[6:]
        )
    )
    plate.white(union(stroke("-14,-42 -12,-56 -6,-72", 6).at(x, y, k, t) for _, x, y, k, t in teeth[7:]))


def _stray(p: Plate) -> None:
    for course, side in (("-50,-2 -14,-30 48,-36", 0), ("-50,14 -10,34 44,40", 180)):
        p.flat(limb(course, 8, 20, 16), 0.45, 90, pitch=4)
        for x, y, heading in along(course, 14):
            p.white(blob(INCISOR).at(x, y, 0.17 + x / 1400, heading * 0.6 + side), edge=0.8)


def cut(plate: Plate) -> None:
    plate.light = (0.5, -0.6)
    skies.night(plate)
    earth = down((980, -0.1), (1110, 0.44), (1220, 0.3)) + noise(90, 12) * 0.1 - spot(380, 1130, 260, 40)
    plate.lighten(plate.whole, earth, contours("0,1080 350,1100 700,1040"), texture="gouge")
    for x, y, k, turn in ((92, 110, 1.05, 24), (236, 60, 0.55, 40), (60, 236, 0.5, 8), (76, 1050, 0.8, -14)):
        _stray(plate.at(x, y, k, turn))
    upper = "20,610 14,500 70,350 170,210 310,116 470,88 580,128 624,220 600,340 480,460 330,560 190,570"
    lower = "16,690 180,690 330,670 470,750 590,860 610,980 560,1080 430,1124 260,1076 110,950 26,820"
    plate.solid(limb("50,560 26,650 50,740", 60, 30, 60), 0.5, 90, folds=14, red=True, halo=0)
    _gum(plate, upper, UPPER)
    _gum(plate, lower, LOWER)
    palate = blob("100,580 200,390 380,260 560,260 520,390 330,540 210,530")
    ridges = rings(150, 640).through(*((r, 0.52 if r % 40 else 0.05) for r in range(120, 600, 20)))
    plate.flat(palate, ridges * down((330, 1), (560, 0.45)), rings(150, 640), pitch=5, red=True)
    plate.black(blob("90,700 130,590 230,520 300,570 300,690 420,780 530,900 420,950 230,860"))
    for x, y, turn in ((300, 820, 50), (400, 870, -20)):
        bones.bone(plate.at(x, y, 1, turn), "-50,0 50,0", 0.8)
    bones.skull(plate, 330, 850, 70, turn=-30, jaw=False)
    plate.flat(limb("310,546 440,450 560,340", 26, 44, 44), 0.6, -40, red=True, pitch=5)
    for i, (outline, x, y, k, turn) in enumerate(UPPER + LOWER):
        _tooth(plate.at(x, y, k, turn), outline, i)
    for x, y, foot in ((180, 490, 790), (252, 416, 846)):
        t = np.linspace(0, 1, 7)
        path = np.column_stack([x + np.sin(t * 3.1) * 16, y + (foot - y) * t])
        plate.white(limb(path, 13, 4, 2, 1.5, 2, 4, 12) | oval(x + 16, (y + foot) / 2 + x / 9, 4.5, 8))
    plate.white(limb("476,336 478,380 477,410", 10, 2, 2) | blob("477,400! 485,424 477,433 469,424"))
    runner = (
        "12,-90 8,-82 12,-79 25,-85 35,-96 2,-78 -12,-73 -22,-84 3,-50 23,-44 20,-21 -3,-50 -11,-29 -33,-32"
    )
    face = Face(mood="scream")
    figures.figure(
        plate, 562, 796, 280, runner, "rags", face, tone=0.9, hands=("open", "open"), look_back=True
    )
