"""A pilgrim crosses cracking glass, and a far larger reflection presses up from below."""

import itertools
import random

from woodcuts.fields import down, noise, rings
from woodcuts.geometry import polar
from woodcuts.parts import faces, figures, hands
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, union

HUB = (390, 300)
RADII = (26, 62, 104, 150, 215, 370, 560, 780, 1100)


def _reflection(plate: Plate) -> None:
    plate.black(plate.whole)
    p = plate.lit(0.2, -0.8)
    p.solid(blob("-40,1240! 40,1090 250,1000 400,1010 640,1120 720,1240!"), 0.45, 20, folds=50, halo=0)
    face = faces.Face("man", "scream", 0.55, 1, hair="bald", gaze=(0.3, -1), tone=1)
    faces.head(p, 336, 826, 390, face, "front", turn=9)
    q = p.at(358, 706, 1, 9)
    q.solid(blob("-130,-20! -110,-110 0,-146 110,-110 130,-20!"), 0.6, 70, halo=0)
    q.solid(
        blob("-250,40! -190,-30 0,-66 190,-36 250,30! 130,14 0,6 -130,16"),
        0.8,
        rings(0, 80, 0.4),
        depth=14,
        halo=0,
        edge=5,
    )
    q.black(oval(0, -32, 40, 36))
    q.white(union(limb([(0, -4), polar(0, -4, a, 52)], 2, 12) for a in range(-138, -40, 16)))
    hands.hand(p, 100, 850, 260, "open", -92, flip=True, arm=1.8, tone=1)
    hands.hand(p, 596, 930, 270, "open", -84, arm=1.4, tone=1)
    plate.shade(plate.whole, 1.05 - rings(350, 810, 0.75).through((220, 0), (420, 0.95)), -32, pitch=7)
    plate.shade(plate.whole, 0.8 + noise(500, 50, 3) * 0.3, -32, pitch=7)
    plate.tint(plate.whole)


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.lighten(plate.whole, down((0, 0.3), (260, 0.34), (400, 0.1)) + noise(400, 40) * 0.06, -32, pitch=7)
    _reflection(plate.clipped(rect(-40, 420, 740, 1240)))
    rng = random.Random(66)
    spokes = [a + rng.uniform(-6, 6) for a in range(0, 360, 18)]
    web = [
        [polar(*HUB, a + rng.uniform(-2.5, 2.5), r * rng.uniform(0.82, 1.18)) for r in RADII] for a in spokes
    ]
    # Crushed glass is white, so the shards clear as they lie further from the walker.
    frosted = []
    for i, (one, other) in enumerate(itertools.pairwise([*web, web[0]])):
        reach = 3 + i % 2 * (i not in (3, 5))
        for j in range(reach):
            shard = poly([one[j], one[j + 1], other[j + 1], other[j]])
            tone = 1.15 - j * rng.uniform(0.02, 0.17) + noise(90, seed=i) * 0.12
            plate.flat(shard, tone, spokes[i] + rng.choice((10, 60, 100)), pitch=5, edge=1.3)
            frosted.append(shard)
        tip = polar(*HUB, spokes[i] + rng.uniform(0, 14), RADII[reach] * rng.uniform(1.6, 2.2))
        plate.flat(
            poly([one[reach], tip, other[reach]]), rng.uniform(0.55, 0.95), spokes[i], pitch=5, edge=1.3
        )
    for i, (one, other) in enumerate(itertools.pairwise([*web, web[0]])):
        for j in range(2, 8):
            plate.white(line(one[j : j + 2], (7.5 - j * 0.75) * (0.5 if i in (5, 6) else 1)))
            if rng.random() < 0.5 and not (4 <= i <= 6 and j in (5, 6)):
                plate.white(stroke([one[j], other[j]], 3.6))
            x, y = one[j]
            bend = polar(x, y, spokes[i] + rng.choice((-24, 24)), 50)
            plate.white(line([one[j], bend, polar(*bend, spokes[i], 50)], 1.4))
    cracks = union(line(one[j : j + 2], 2 + j * 0.9) for one in web for j in range(6))
    plate.clipped(union(frosted)).black(cracks)
    plate.white(oval(*HUB, 40, 34).ragged(8, 12))
    plate.black(union(stroke([polar(*HUB, a, 8), polar(*HUB, a + 4, 60)], 3) for a in spokes))
    plate.white(oval(390, 250, 36, 56))
    figures.pilgrim(plate, 390, 306, 124, tone=0.05)
