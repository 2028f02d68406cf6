"""The back door of the court stands ajar at the foot of a wall with no top."""

import random

from woodcuts.fields import down, noise, rays, spot
from woodcuts.geometry import Point
from woodcuts.parts import birds, buildings, figures
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union

SILL = 850


def _on_wall(x: float, height: float) -> Point:
    """The wall leans away towards a point far overhead."""
    k = 1 / (1 + height / 1500)
    return 380 + (x - 380) * k, SILL - height * k + (x - 400) * 0.1 * (1 - k)


def _wall(plate: Plate) -> None:
    rng = random.Random(3)
    light = spot(410, 800, 260, 330)
    for row in range(11):
        x = -900 + rng.uniform(0, 200)
        while x < 1600:
            right, low, high = x + rng.uniform(230, 380), row * 200 + 4, row * 200 + 194
            corners = [
                _on_wall(x + 5, low),
                _on_wall(right - 5, low),
                _on_wall(right - 5, high),
                _on_wall(x + 5, high),
            ]
            x = right
            if corners[1][0] < -20 or corners[0][0] > 720:
                continue
            block = poly(corners).ragged(3, 24, row)
            tone = 0.15 + light * 0.26 + noise(22, seed=row) * 0.04 + rng.uniform(-0.03, 0.03)
            plate.flat(block, tone, rng.choice((60, 75, 115)), pitch=5)
            glint = 4.6 - row * 0.36
            plate.white(
                stroke(corners[:2], glint)
                | stroke(corners[1:3] if right < 400 else corners[::3], glint * 0.8)
            )


def _colossus(plate: Plate) -> None:
    """The arms of the court, carved as large as a barn."""
    p = plate.at(370, 250, 1.06, 2)
    beam = (
        limb("0,-40 90,-56 190,-36", 20, 15, 9).paired()
        | limb("0,-170 0,130", 0, 30, 0)
        | ring(0, -44, 28, width=12)
    )
    pans = (blob("116,150! 284,150! 256,190 200,204 144,190") | line("122,152 196,-36 278,152", 5)).paired()
    p.black((beam | pans).grown(7).moved(0, -5))
    p.solid(beam | pans, 0.56, 20, halo=0, edge=0, pitch=4.5, bump=0.2, contrast=0.7)
    for x in (-200, 200):
        birds.crow(p, x * 0.45, -62, 54, flip=x > 0)
    p.white(
        union(stroke([(x, 204), (x + 1, 230), (x, 240 + x % 50)], 2) for x in range(150, 260, 17)).paired()
    )


def cut(plate: Plate) -> None:
    plate.light = (0.1, 1)
    plate.black(plate.whole)
    _wall(plate)
    _colossus(plate)
    floor = rect(-40, SILL, 740, 1240)
    plate.flat(floor, 0.1 + spot(340, 960, 330, 150) * 0.22 + noise(60, 9) * 0.07, 0)
    opening = buildings.archway(plate, 420, SILL, 124, 236, tone=0.85)
    plate.red(opening)
    inside = plate.clipped(opening)
    inside.black(
        poly("372,820 372,716 380,700 388,716 390,770 416,770 416,820 409,820 409,784 380,784 380,820")
        | rect(350, 820, 440, 824)
    )
    leaf = blob("424,866! 424,650 440,622 466,632 484,676! 484,850!")
    buildings.planks(plate, leaf, 0.14, 15)
    plate.white(
        stroke("424,866 423,760 426,650", 4)
        | line("436,690 484,700", 4)
        | line("436,820 484,814", 4)
        | ring(440, 776, 7, width=3)
    )
    plate.white(poly("440,716 474,722 472,756 438,752"), edge=1)
    plate.black(strokes("444,730 468,734; 444,741 462,744", 3) | oval(457, 722, 2))
    beam = poly("358,850 424,850 424,868 560,1240 -60,1240")
    plate.flat(
        beam, down((850, 1), (1060, 0.85), (1240, 0.5)) + noise(70, 10) * 0.1, rays(400, 810, 360), red=True
    )
    for y, depth in ((876, 8), (912, 12), (960, 17), (1024, 22)):
        plate.black(line([(-40, y + 6), (740, y - 4)], depth).ragged(2, 20, y))
        plate.white(
            stroke([(0, y - depth / 2 + 3), (350, y - depth / 2 - 1), (700, y - depth / 2 - 5)], 3) - beam
        )
    plate.black(
        strokes("300,1036 280,1090 250,1200; 440,1036 450,1100 476,1200; 60,1130 300,1122 520,1126", 4)
    )
    plate.black(blob("306,1060! 342,1060! 330,1120 320,1240! 150,1240! 240,1130"))
    figures.pilgrim(plate, 326, 1066, 190, tone=0.05)
    # The dinner things have been put out.
    plate.solid(
        blob("540,850! 532,816 544,796 540,782! 566,782! 562,796 574,816 566,850!"), 0.8, 90, pitch=4, halo=0
    )
    plate.white(limb("566,794 586,802 572,828", 4) | oval(610, 848, 26, 5))
    plate.solid(limb("296,846 322,660", 5), 0.9, 90, edge=1, halo=0)
    plate.white(union(stroke([(300, 810), (278 + i * 6, 856)], 4) for i in range(7)))
