"""Lazarus takes his ease in a propped coffin, among the bean rows."""

import math
import random

from woodcuts.fields import down, noise, spot
from woodcuts.geometry import along, points
from woodcuts.parts import birds, buildings, faces, ground, hands
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, oval, poly, rect, stroke, strokes, union


def _beans(plate: Plate) -> None:
    rng = random.Random(4)
    for x, top, foot, size in (
        (400, 250, 700, 0.6),
        (480, 190, 720, 0.75),
        (570, 110, 750, 0.9),
        (680, 30, 790, 1.1),
        (30, 40, 700, 0.9),
    ):
        for lean in (-1, 1):
            pole = [(x + lean * 50 * size, foot), (x - lean * 10 * size, top)]
            growth = [limb(pole, 7 * size, 4 * size)]
            veins = []
            for i, (a, b, _) in enumerate(along(pole, 36 * size)[:-2]):
                turn = 90 + (-1) ** i * rng.uniform(40, 110)
                growth.append(blob("4,0! 8,-12 24,-13 46,0! 24,13 8,12").at(a, b, size, turn))
                veins.append(stroke("8,0 22,1 40,0", 2.2).at(a, b, size, turn))
                if i % 3 == 0:
                    growth.append(stroke("0,0 -14,26 -12,66", 7).at(a, b, size, 0, lean > 0))
            plate.black(union(growth), halo=1.5)
            plate.white(union(veins))


def _bands(plate: Plate, course: str, width: float, within: Shape) -> None:
    """Turns of linen, each with a shadow under its edge, and here and there a gap."""
    rng, half, p = random.Random(len(course)), width * 0.66, plate.clipped(within)
    for i, (x, y, turn) in enumerate(along(course, 19)):
        q = p.at(x, y, 1, turn + 14 * math.sin(i * 0.9) + rng.uniform(-4, 4))
        arc = [(0, -half), (half * 0.3, 0), (0, half)]
        q.shade(limb(arc, 9).moved(5, 0), down((-half, 0.4), (half * 0.6, 0.8)), 0, pitch=3.8)
        q.black(limb(arc, 2.6))
        if i % 4 == 2:
            q.black(
                stroke([(half * 0.1, -half * 0.8), (half * 0.27, -half * 0.3), (half * 0.3, half * 0.2)], 9)
            )


def _wound(
    plate: Plate, course: str, *widths: float, shape: Shape | None = None, joined: bool = False
) -> None:
    """A limb in grave-bands. One that is joined has no outline at its root."""
    form = (shape or limb(course, *widths)).ragged(1.6, 14)
    x, y = points(course)[0]
    p = plate.clipped(plate.whole - oval(x, y, widths[0] * 0.56)) if joined else plate
    p.black(form.grown(2.5))
    p.solid(form, 0.95, 40, pitch=4.2, halo=0, edge=1, contrast=0.8, bump=0.4)
    _bands(p, course, max(widths), form)


def _foot(p: Plate) -> None:
    sole = blob("-20,-22 14,-24 38,-36 66,-60 92,-46 80,-20 48,0 26,10 10,30 -16,24")
    toes = union(oval(76 + i * 5, -64 + i * 11, 16 - i * 2, 9 - i, -40) for i in range(5))
    p.solid(sole | toes, 1, 30, pitch=4, edge=3, contrast=0.6)
    p.black(
        strokes(
            "68,-48 80,-57 94,-66; 74,-38 86,-46 98,-52; 78,-28 88,-35 100,-40; 0,-24"
            " 16,-2 18,20; 16,-26 32,-10 36,6; 32,-34 46,-20 52,-2",
            3,
        )
    )


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.66), (260, 0.95)) + noise(300, 18) * 0.06, 0, pitch=7)
    ground.furrows(plate, rect(-40, 700, 740, 1240), 300, 480, 2)
    _beans(plate)
    plate.shade(rect(-40, 700, 740, 1240), 1 - spot(300, 1040, 330, 130) * 1.3, 0)
    buildings.masonry(plate, poly("-40,740 200,730 360,1010 -40,1030"), 0.2, 50, 2)
    plate.flat(poly("-40,706 190,700 220,740 -40,756"), 0.9, 0, texture="gouge", edge=3)
    buildings.planks(plate, poly("96,250 60,290 50,540 400,1120 450,1090 100,500"), 0.6, 24, 60)
    rim = poly("96,250 250,190 420,380 610,1010 450,1090 100,500")
    plate.flat(rim, 0.9, 60, texture="gouge", edge=3.5, halo=3)
    plate.flat(rim.grown(-17), 0.03 + spot(430, 500, 50, 300) * 0.16, 68, texture="gouge")
    plate.black(union(oval(x, y, 3) for x, y, _ in along("105,270! 109,498! 450,1074!", 70)))

    _wound(plate, "290,446 392,548! 470,480", 58, 52, 42, 44, 30)
    _foot(plate.at(500, 1010, 1, 14))
    _wound(plate, "340,750 480,790! 494,1000", 92, 80, 58, 60, 34)
    trunk = blob(
        "146,470 170,432 226,414 306,420 336,510 350,610 400,690 400,790 316,806 262,750 244,660 190,570"
    )
    _wound(plate, "226,410 276,590 340,800", 190, shape=trunk)
    _foot(plate.at(596, 880, 0.9, -4))
    _wound(plate, "330,740 490,672! 592,870", 104, 88, 60, 64, 34, joined=True)
    hands.hand(plate, 122, 700, 116, "limp", 86)
    _wound(plate, "186,472 104,584! 122,700", 60, 54, 42, 44, 30, joined=True)
    plate.white(limb("596,850 580,930 620,1010 600,1100 660,1160", 16, 8, 18, 8, 16), edge=2.4)

    _wound(plate, "216,360 236,430", 54, 58)
    head = plate.at(206, 326, 1, -18)
    _wound(head, "0,-76 0,70", 130, shape=oval(-4, -2, 64, 84))
    face = faces.Face("man", "grin", age=0.9, gaunt=1, hair="bald", gaze=(-0.8, 0), nose=1.2)
    faces.head(head, 4, 4, 146, face, neck=False)
    _wound(head, "0,-84 0,-30", 130, shape=blob("-62,-16! -54,-62 0,-84 50,-64 60,-30! 0,-40"))
    head.white(
        blob("0,-80! -34,-104 -26,-116!") | blob("0,-80! 14,-116 34,-108!") | oval(0, -82, 10, 8), edge=2.4
    )

    cup = blob("-52,-110! 52,-110! 44,-60 12,-30 9,30 38,52! -38,52! -9,30 -12,-30 -44,-60").at(
        500, 386, 1.1, 8
    )
    plate.solid(cup, 0.95, 90, red=True, edge=3.5, halo=7)
    plate.black(oval(517, 267, 55, 11, 8))
    plate.black(strokes("464,286 508,304 558,300", 3))
    hands.hand(plate, 468, 482, 96, "cup", -14)
    for x, y in ((350, 200), (386, 256), (400, 150)):
        plate.black(oval(x, y, 5, 3.5))
        plate.white(oval(x - 4, y - 6, 3.5, 6, -30) | oval(x + 4, y - 6, 3.5, 6, 30), edge=1.2)
    birds.crow(plate, 228, 198, 130)
    ground.grass(plate, rect(0, 1040, 340, 1180), 44, 90, white=True)
