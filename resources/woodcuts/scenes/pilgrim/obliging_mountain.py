"""A mountain hangs by nothing, summit down, over a crouching king."""

import random

from woodcuts.fields import down, noise, spot
from woodcuts.geometry import Point, points
from woodcuts.parts import birds, buildings, faces, figures, ground, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, oval, poly, rect, stroke, union

# Summit, height and snow of each peak, from the farthest to the nearest.
_PEAKS = (
    (362, 960, 1000, 330),
    (190, 640, 700, 170),
    (520, 620, 700, 170),
    (340, 500, 560, 150),
    (70, 380, 460, 0),
    (640, 350, 440, 0),
    (220, 270, 340, 0),
    (470, 240, 320, 0),
)


def _slope(rng: random.Random, x: float, y: float, height: float, lean: float) -> list[Point]:
    """A broken line from a summit towards the base, which here is upwards."""
    return [(x, y)] + [
        (x + rise * lean + rng.uniform(-1, 1) * min(20, rise / 5), y - rise + rng.uniform(-14, 14))
        for rise in range(40, int(height) + 60, 44)
    ]


def _peak(plate: Plate, x: int, y: int, height: int, snow: int) -> None:
    rng = random.Random(x)
    left, ridge, right = (_slope(rng, x, y, height, lean) for lean in (-0.52, 0.04, 0.52))
    mass, shadow = poly(left + right[::-1]).ragged(3, 12), poly(ridge + right[::-1])
    altitude = down((0, y), (y, 0)) + noise(16, 110, x) * 60
    bare = (
        altitude.through((snow - 1, 1), (snow + 10, 0.48), (snow + 300, 0.36))
        if snow
        else 0.42 + noise(30) * 0.15
    )
    plate.flat(mass, bare, 62, texture="gouge", pitch=5, edge=5, halo=3)
    p = plate.clipped(mass.grown(-2))
    p.flat(shadow, altitude.through((snow - 1, 0.42), (snow + 10, 0.14)) + noise(20, 60) * 0.1, 118, pitch=5)
    gullies = []
    for a, b in ridge[2:] + poly(left + ridge[::-1]).scatter(100, x):
        reach = rng.uniform(30, 90)
        gullies.append(
            poly(
                [
                    (a + 4, b + 10),
                    (a - reach * 0.4, b - reach * 0.4),
                    (a - reach * 0.55, b - reach * 1.2),
                    (a - reach * 0.22, b - reach * 0.5),
                    (a + 4, b - reach * 0.3),
                ]
            )
        )
    p.black(union(gullies))


def _mountain(plate: Plate) -> None:
    # Its firs and its chapel still point the way that they grew.
    for x, y in points("22,300 48,350 84,440 108,490 130,530 690,290 612,450 590,500"):
        trees.pine(plate.at(x, y - 30, 0.2 + x % 5 / 60, 180), 0, seed=int(x))
    chapel = plate.at(506, 716, 1.1, 180)
    chapel.black(
        poly("-46,70 -46,-34 -32,-96 -18,-34 -18,-26 14,-26 26,0 26,20")
        | rect(-33, -116, -31, -90)
        | rect(-39, -109, -25, -106),
        halo=3,
    )
    chapel.white(buildings.arch(-32, -12, 8, 18) | buildings.arch(-2, 2, 7, 14))
    for peak in _PEAKS:
        _peak(plate, *peak)


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole,
        down((200, 0.95), (480, 0.85), (700, 0.69), (900, 0.66), (990, 0.9)) + noise(300, 16) * 0.05,
        0,
        pitch=7,
    )
    plain = rect(-40, 1000, 740, 1240)
    plate.flat(plain, 0.88 - spot(360, 1110, 250, 50) * 1.1, 0, pitch=5, texture="gouge", edge=2)
    road = blob(
        "120,1240! 250,1150 330,1080 470,1030 560,1002! 570,1002! 500,1036 430,1090 440,1160 430,1240!"
    )
    plate.flat(road, 1 - spot(360, 1110, 200, 46) * 0.8, 0, edge=2)
    plate.black(union(oval(x, 998, 9 + x % 7, 5 + x % 5) for x in (24, 40, 61, 130, 143, 640, 668)))
    plate.black(poly("84,1002 84,984 90,962 96,984 96,990 114,990 114,1002"))
    ground.grass(plate, rect(0, 1170, 110, 1200) | rect(500, 1170, 700, 1200), 36, 40)
    _mountain(plate)
    plate.black(
        union(
            poly("0,-6 6,0 2,7 -6,3").at(x, y, s, y)
            for x, y, s in ((250, 870, 1.2), (236, 930, 0.7), (456, 880, 1), (470, 950, 0.6), (150, 720, 1.4))
        ),
        halo=2,
    )
    plate.black(union(stroke([(x, y - 50), (x, y - 14)], 2) for x, y in ((250, 870), (456, 880), (150, 720))))
    plate.black(oval(350, 1128, 84, 12))
    king = faces.Face("man", "stare", age=0.7, beard=0.5, fair=True, hat="crown", red_hat=True, gaze=(0, -1))
    crouch = "12,-47 6,-40 10,-38 24,-40 27,-53 -1,-38 6,-24 16,-33 -8,-16 14,-20 8,-3 -14,-14 8,-5 -16,-4"
    figures.figure(plate, 338, 1128, 255, crouch, "robe", king, tone=0.95, red=True, hands=("open", "point"))
    birds.flying_crow(plate, 80, 760, 56, turn=-10, flip=True)
    birds.flying_crow(plate, 130, 830, 36, flip=True, down=True)
