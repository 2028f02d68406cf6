"""A huge hailstone, bearded with icicles, drops from a cloud on to a crowned head."""

import math
import random

from woodcuts.geometry import polar
from woodcuts.parts import faces, skies
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, strokes, union


def cut(plate: Plate) -> None:
    chance = random.Random(2)
    skies.night(plate)
    for x, y in plate.whole.scatter(95):
        size = chance.uniform(6, 14)
        plate.white(limb([(x + 18, y - 95), (x + 3, y - 20)], 1, 5) | oval(x, y, size).ragged(2, 8))
    plate.white(union(limb([(x + 35, 90), (x, 380)], 2, 14) for x in range(200, 560, 48)))
    for x, y, width in ((90, 110, 380), (620, 120, 380), (360, 130, 460)):
        skies.cloud(plate, x, y, width, 0.75, seed=x)

    plate.solid(
        blob("-20,1250! 60,1080 220,1020 480,1020 640,1080 720,1250!").furry(12, 16),
        0.85,
        80,
        texture="gouge",
        halo=3,
    )
    plate.black(
        union(
            limb([(x, y), (x, y + 32)], 3, 13)
            for x, y in ((90, 1120), (160, 1070), (180, 1150), (530, 1075), (600, 1130), (510, 1150))
        )
    )
    face = Face(mood="scream", age=0.6, gaunt=-1, beard=0.5, gaze=(0, -1))
    faces.head(plate, 345, 925, 370, face, "front", turn=-5, neck=False)
    crown = poly(
        "200,860 95,745 195,775 185,690 275,755 335,680 395,745 490,670 485,755 590,715 485,835 340,830"
    )
    _stone(plate)
    plate.solid(crown, 0.8, 90, depth=22, red=True, edge=4, halo=0)
    plate.black(line("185,835 340,803 500,812", 5))
    plate.white(union(oval(x, y, 10) for x, y in ((225, 805), (335, 775), (450, 782))), edge=2)
    for x, y, turn in ((55, 700, -60), (650, 680, 60), (90, 860, -110), (615, 840, 110)):
        plate.white(poly("-16,30 0,-50 18,18 4,40").at(x, y, 1, turn), edge=2, halo=0)


def _stone(plate: Plate) -> None:
    chance = random.Random(8)
    for x, length in ((108, 170), (145, 200), (190, 150), (520, 130), (562, 190), (600, 180)):
        top = 650 - abs(x - 355) * 0.4
        plate.solid(
            poly([(x - 25, top - 60), (x + 25, top - 60), (x, top + length)]), 0.95, 90, depth=8, halo=3
        )
    rings = [
        [
            polar(355 - lit, 490 - lit, step * 24 + chance.uniform(-7, 7), far * chance.uniform(0.9, 1.08))
            for step in range(15)
        ]
        for far, lit in ((262, 0), (205, 12), (140, 30))
    ]
    plate.white(poly(rings[0]), edge=3, halo=4)
    for depth in (0, 1):
        outer, inner = rings[depth], rings[depth + 1]
        for step in range(15):
            tone = 0.8 + depth * 0.15 - 0.38 * math.cos(math.radians(step * 24 - 55))
            for facet in (
                [outer[step - 1], outer[step], inner[step]],
                [outer[step - 1], inner[step - 1], inner[step]],
            ):
                plate.flat(poly(facet), tone + chance.uniform(-0.2, 0.2), chance.uniform(0, 180), edge=1.5)
    frost = strokes("0,0 0,-125; 0,-80 -26,-110; 0,-80 26,-110; 0,-45 -30,-78; 0,-45 30,-78", 8)
    plate.black(union(frost.at(325, 460, 1, turn) for turn in range(10, 370, 60)))
