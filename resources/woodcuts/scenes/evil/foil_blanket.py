"""A survivor sits wrapped in foil as the ambulance leaves."""

import random

from woodcuts.fields import down, spot
from woodcuts.parts import (
    faces,
    hands,
)
from woodcuts.plate import Plate
from woodcuts.shapes import line, oval, poly, rect, strokes


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.16), (300, 0.3)), 0, pitch=8)
    plate.flat(rect(-40, 300, 640, 640), 0.1 + spot(520, 360, 260, 170) * 0.5, -3, pitch=8, edge=3)
    plate.white(strokes("640,470 590,400; 570,374 548,346", 12))
    van = plate.at(502, 270, 0.95, 3)
    van.red(strokes("-30,-92 -54,-108; 0,-100 0,-128; 30,-92 54,-108", 11) | oval(0, -72, 17, 16))
    van.black(rect(-50, 40, -26, 70) | rect(26, 40, 50, 70), halo=2)
    van.white(poly("-48,-70 48,-70 58,-56 58,52 -58,52 -58,-56"), edge=3, halo=2)
    van.black(rect(-44, -54, -7, -20) | rect(7, -54, 44, -20) | line("0,-66 0,50", 3))
    van.white(oval(24, -34, 8, 10))
    van.flat(rect(-56, 4, 56, 26), 0.5, 55, pitch=12, red=True)
    foil = poly(
        "264,92 322,112 354,170 356,236 408,276 432,360 468,430 452,476 486,520 390,512 330,536 240,518"
        " 160,536 70,514 108,464 100,410 132,350 142,278 184,238 184,164 214,114"
    )
    plate.white(foil, halo=4)
    sheet = plate.clipped(foil)
    rng = random.Random(11)
    grid = [
        [(40 + i * 43 + rng.uniform(-17, 17), 50 + j * 56 + rng.uniform(-24, 24)) for i in range(12)]
        for j in range(10)
    ]
    for j in range(9):
        for i in range(11):
            for corner in (grid[j][i + 1], grid[j + 1][i]):
                facet = poly([grid[j][i], corner, grid[j + 1][i + 1]])
                sheet.flat(
                    facet,
                    rng.choice((1, 1, 1, 1, 0.05, 0.72, 0.62, 0.45 if i < 7 else 0.05, 1 if i < 6 else 0.3)),
                    rng.uniform(0, 180),
                    pitch=6,
                    edge=0.8,
                )
    plate.black(foil - foil.grown(-4))
    hood = poly("266,134 312,156 326,212 306,270 272,312 232,268 212,212 226,158")
    plate.black(hood.grown(5), halo=5)
    faces.head(
        plate.clipped(hood),
        268,
        208,
        138,
        faces.Face("woman", "stare", age=0.2, gaunt=0.7, hair="short", eyes="red"),
        "front",
        neck=False,
    )
    plate.black(poly("272,330 286,400 276,450 300,526 246,518 262,440 258,390"), halo=3)
    hands.hand(plate, 232, 376, 96, "grip", -48, arm=0.1)
    plate.white(poly("196,352 262,398 224,440 160,420"), edge=3)
    plate.flat(poly("196,352 224,440 160,420"), 0.55, 60, edge=2)
