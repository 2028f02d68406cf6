"""One ear of wheat grows from the eye of a skull, with a poppy beside it."""

import random

from woodcuts.fields import down, noise, rays, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import (
    figures,
    ground,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def _skull(plate: Plate) -> None:
    p = plate.at(318, 890, 1, -11)
    shape = blob(
        "-30,-214 80,-200 156,-140 182,-60 186,-24! 178,20 192,66 168,104 136,118! 134,176! 50,196 -30,180!"
        " -44,128! -100,116 -132,92! -160,116 -196,90 -236,0 -220,-110 -140,-190"
    )
    near = blob("-84,-14 -50,-40 6,-34 32,-4 22,46 -30,66 -78,46")
    far = blob("92,-10 120,-36 160,-32 168,14 152,56 112,50")
    relief = [
        (oval(-146, -4, 40, 76), -0.9),
        (near.grown(16) | far.grown(12), -0.35),
        (limb("-96,-36 -30,-60 50,-40", 30), 0.8),
        (limb("-150,74 -90,80 -40,92", 34), 1),
        (oval(-14, 124, 26, 24), -0.9),
        (oval(134, 100, 18, 22), -0.7),
    ]
    tone = (
        0.98
        - spot(-230, -40, 50, 150) * 0.55
        - spot(10, -110, 20, 110) * 0.42
        - spot(-20, -215, 150, 22) * 0.4
        - spot(-150, 20, 40, 56) * 0.55
        - spot(-190, 90, 50, 40) * 0.5
        - spot(-20, 122, 26, 22) * 0.4
        + spot(150, 40, 70, 140) * 0.25
    )
    p.solid(shape, tone, -40, relief=relief, bump=0.12, pitch=4.6, contrast=0.8, edge=4, halo=3)
    p.black(near.ragged(2) | far.ragged(2) | blob("62,34! 84,76 94,114 76,124 64,112! 48,126 30,112 42,70"))
    p.lighten(near.grown(-5), spot(-66, 44, 40, 26) * 0.6, 50, pitch=4.5)
    p.black(
        strokes(
            "-100,-10 -80,-50 -20,-58 40,-34; 84,-30 120,-56 170,-48; -104,0 -116,-70 -170,-110;"
            " -190,60 -130,58 -96,44;"
            "-132,92 -90,96 -44,126; 56,-24 52,4 44,36; 74,-20 76,10 84,40; -70,70 -30,82 14,68",
            4,
        )
        | oval(-10, 98, 4)
        | oval(136, 80, 3)
    )
    rng = random.Random(3)
    for seam in ("-30,-212 -90,-170 -130,-120 -150,-96", "-170,-110 -206,-60 -214,10"):
        p.black(line([(x + rng.uniform(-6, 6), y + rng.uniform(-5, 5)) for x, y, _ in along(seam, 6)], 2))
    p.black(
        line("-22,-36 -14,-70 -30,-92 -16,-124 -22,-150", 3)
        | line("-30,-92 -56,-106", 2)
        | line("-60,58 -70,84 -62,104", 2.4)
    )
    p.black(union(oval(x, y, 1.3) for x, y in (shape.grown(-14) & rect(20, -200, 200, -50)).scatter(17)))
    for i, (x, y, _) in enumerate(along("-22,164 50,178 126,162", 21)):
        p.black(stroke([(x + 10, y - 34), (x + 11, y - 16), (x + 10, y)], 3))
        tooth = blob("-8,0 0,-7 8,0 10,30! -10,30!").at(x, y, 1, rng.uniform(-5, 5))
        p.black(tooth.grown(2.5))
        if i != 5:
            p.solid(tooth, 1, 90, pitch=3.6, edge=0, halo=0, contrast=0.6)


def wheat(plate: Plate) -> None:
    for leaf in ("318,720 250,600 150,540 60,590", "312,790 380,660 470,620 530,660"):
        plate.solid(limb(leaf, 8, 34, 26, 0), 0.2, 60, halo=2.5)
        plate.white(stroke(leaf, 3))
    stalk = "296,930 304,800 326,660 344,560"
    plate.white(limb(stalk, 24, 20), edge=4, halo=2)
    plate.black(stroke("300,930 308,800 330,660 348,560", 5) | oval(315, 724, 14, 6, 10))
    plate.white(strokes("296,920 270,936 250,930; 298,920 316,938 336,930; 296,924 290,944 276,956", 5))
    grain = blob("0,6! -22,-22 -24,-60 -10,-88 0,-106! 10,-88 24,-60 22,-22")
    stations = along("344,590 362,450 396,320 446,206", 50)
    rng = random.Random(2)
    sizes = (0.95, 1.2, 1.3, 1.3, 1.26, 1.2, 1.1, 0.98, 0.82, 0.7)
    awns = []
    for i, (x, y, turn) in enumerate(stations):
        for side in (-1, 1):
            root = polar(x + side * 5, y + side * 9, turn + side * 35, 96 * sizes[i] - 4)
            spread = side * rng.uniform(25, 31) * (1 - i / 15)
            awns.append(
                limb(
                    [
                        root,
                        polar(*root, turn + spread, 110),
                        polar(*root, turn + spread * 1.15, 270 - i * 12),
                    ],
                    5.5,
                    3.2,
                    0.8,
                )
            )
    plate.black(union(awns))
    for i, (x, y, turn) in reversed(list(enumerate(stations))):
        size = sizes[i]
        for side in (-1, 1, 0):
            p = plate.at(x + side * 5, y + side * 9, size * (1 if side else 0.8), turn + 90 + side * 35)
            p.black(grain.grown(4))
            p.solid(grain, 0.62 if side else 0.85, 90, pitch=4.2, contrast=0.8, edge=0, halo=0, cross=False)
            p.black(stroke("0,0 5,-44 0,-96", 3.4))


def _poppy(plate: Plate) -> None:
    stems = limb("590,1090 610,960 586,850 590,780", 7) | limb("606,1090 650,980 660,910 636,900 630,930", 5)
    stems |= oval(629, 950, 12, 21)
    plate.white(stems.grown(2.5), edge=2.2)
    plate.black(
        union(line([(x, y), polar(x, y, turn, 10)], 1.3) for x, y, turn in stems.rim(7)) - stems
        | stroke("629,930 634,950 629,972", 5)
    )
    p = plate.at(586, 742, 1, 14)
    petal = blob("0,6! -46,-26 -62,-66 -30,-86 0,-82 34,-88 62,-62 44,-24").ragged(3, 11)
    for turn, size in ((-40, 1), (50, 1), (-130, 0.9), (140, 0.82)):
        q = p.at(0, 0, size, turn)
        q.flat(
            petal, 1 - spot(0, 0, 44) * 1.05 + noise(12) * 0.08, rays(0, 0, 44), pitch=4.6, red=True, edge=2.6
        )
    p.black(oval(0, 0, 22))
    p.white(
        union(oval(*polar(0, 0, turn, 24), 2) for turn in range(0, 360, 24))
        | union(stroke("0,0 6,0 14,0", 3).rotated(turn) for turn in range(0, 360, 45))
    )


def cut(plate: Plate) -> None:
    plate.flat(
        rect(-40, 880, 740, 1000),
        down((880, 0.8), (990, 0.5)) + noise(80, 8) * 0.15,
        0,
        texture="gouge",
        pitch=4.5,
    )
    plate.black(stroke("-40,884 300,878 740,886", 3))
    figures.silhouette(plate, 40, 888, 74, "stoop")
    earth = ground.below("0,990 120,970 400,990 700,970").ragged(9, 18)
    plate.flat(earth, 0.12 + noise(30, 18) * 0.2, -8, texture="gouge")
    _skull(plate)
    wheat(plate)
    _poppy(plate)
    rng = random.Random(6)
    for x, y in (poly("-20,1020 130,1030 300,1112 480,1090 720,1050 720,1220 -20,1220")).scatter(44):
        r = rng.uniform(12, 30)
        plate.solid(
            oval(x, y, r * 1.3, r * 0.8, rng.uniform(-30, 30)).ragged(4, 12, int(y)),
            0.14,
            -20,
            pitch=4.4,
            bump=0.8,
            halo=0,
            contrast=1.3,
        )
    # Her ring went in with him.
    plate.black(oval(150, 1136, 38, 27))
    plate.white(ring(150, 1136, 27, 16, width=8))
    plate.solid(limb("420,1170 450,1140 486,1160 520,1136 540,1110", 10, 14, 9), 0.75, 90, pitch=4, halo=0)
