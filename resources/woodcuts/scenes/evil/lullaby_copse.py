"""Pale trunks, all bent towards one red light."""

from woodcuts.fields import down
from woodcuts.parts import ground
from woodcuts.parts.night_road import (
    beacon,
    glow,
    lattice,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, rect, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    glow(plate, 300, 300, 150, 0.7)
    plate.black(lattice(300, 400, 120, 26, 3), halo=1)
    beacon(plate, 300, 116, 12, 2)
    plate.black(ground.below("0,410 300,396 600,410"))
    plate.flat(blob("294,398! 308,398! 350,470 420,620! 170,620! 290,480"), down((400, 0.4), (600, 0.95)), 0)
    for k, (x, foot, width) in enumerate(((214, 430, 12), (168, 460, 19), (104, 520, 30), (24, 620, 52))):
        for side in (-1, 1):
            at = 300 + side * (300 - x) + k * 5
            trunk = limb(
                [
                    (at, foot),
                    (at + side * 8, foot * 0.6),
                    (at - side * 20, foot * 0.25),
                    (at - side * (50 + k * 26), -20),
                ],
                width,
                width * 0.55,
            )
            plate.lit(-side, -0.2).solid(
                trunk, 0.6 + k * 0.08, 0, bump=0.5, halo=0, edge=3, cross=False, seed=k
            )
            plate.black(union(oval(u, v, width * 0.3, 2.5) for u, v in trunk.scatter(36, k)))
    ground.grass(plate, rect(0, 500, 170, 600) | rect(420, 500, 600, 600), white=True)
