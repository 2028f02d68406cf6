"""The dead wait in a line that winds to the skyline, behind one who is very bored."""

import random

from woodcuts.fields import contours, down, noise, rings
from woodcuts.geometry import along
from woodcuts.parts import bones, ground, hands, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union

COURSE = (
    "560,170 440,184 330,204 400,232 560,262 610,312 480,366 270,400 120,470 130,580 330,650 540,740 640,900"
)


def _waiting(plate: Plate, x: float, y: float, size: float, rng: random.Random, flip: bool) -> None:
    p = plate.at(x, y, size / 100, rng.uniform(-5, 5), flip)
    shroud = blob("-4,-84 10,-80 15,-60 13,-12! -15,-10! -16,-60 -14,-76")
    if size < 60:
        p.black(shroud | line("-5,-12 -5,0", 4) | line("5,-12 6,0", 4), halo=0.6)
        p.white(oval(2, -89, 9, 10), edge=1)
        p.black(oval(0, -89, 2.4) | oval(6, -89, 2.2))
        return
    p.shade(oval(12, 0, 26, 4), 0.3, 0, pitch=4)
    if size > 130 and rng.random() < 0.4:
        p.black(blob("-2,-84 13,-80 17,-50 15,-6! -16,-6! -19,-50 -14,-80").ragged(1.5, 5), halo=1.4)
        bones.skeleton(p, 0, 0, 100, "stand")
        return
    p.white(line("-5,-14 -5,-1 2,0", 3.4) | line("5,-14 6,-1 13,0", 3.4), edge=1.2)
    p.solid(
        shroud.ragged(1.5, 5), rng.choice((0.1, 0.15, 0.3, 0.85)), 80, folds=9, pitch=4, halo=1.4, seed=int(x)
    )
    p.black(oval(1, -89, 10.5, 12))
    bones.skull(p, 3, -88, 20, turn=rng.uniform(-15, 25), gape=rng.choice((0, 0, 0.9)))
    p.white(limb("-8,-72 -6,-56! 10,-60", 3.6), edge=1.1)
    hat = rng.choice(
        (
            "-7,-96 -8,-110 -2,-103 3,-112 7,-103 13,-110 12,-96",
            "-7,-96 -7,-108 3,-122 12,-108 12,-96",
            "-14,-95 -6,-98 -4,-107 9,-107 11,-98 20,-95",
            "",
        )
    )
    if hat:
        p.flat(poly(hat), rng.choice((0, 1)), edge=1.4, halo=1)


def _first(plate: Plate) -> None:
    cloak = blob("150,820 300,850 420,900 480,1020 520,1240! -40,1240! -40,980 40,880")
    plate.solid(cloak, 0.04, 80, folds=50, halo=4)
    plate.black(blob("150,860 330,880 350,1140 130,1140"))
    plate.white(union(oval(232 - i * 2, 860 + i * 17, 20, 6, 8) for i in range(5)))
    bones.ribcage(plate, 216, 920, 230, 4)
    bones.bone(plate, "206,946 70,930")
    bones.bone(plate, "226,946 360,950")
    plate.solid(
        blob("-40,1130! 300,1112 600,1122 620,1240! -40,1240!"),
        0.3,
        4,
        depth=14,
        texture="gouge",
        bump=0.5,
        halo=3,
    )
    plate.black(line("120,1124 140,1160 126,1180 150,1210", 3))
    for ends in (
        "376,950 440,1122",
        "56,940 20,1110",
        "20,1110 200,1124",
        "452,1124 350,968",
        "432,1128 334,978",
    ):
        plate.black(line(ends, 26))
        bones.bone(plate, ends)
    hands.hand(plate, 200, 1120, 150, "limp", 12, bony=True, arm=0)
    p = plate.at(262, 746, 1, 17)
    p.black(blob("0,-136 90,-100 102,10 80,110 24,148 -64,104 -100,0 -96,-96"))
    bones.skull(p, 0, 0, 280, gape=0)
    # Lids of bone, half down, are what make a skull bored.
    for x, half in ((-24, 38), (76, 22)):
        p.black(oval(x, 4, half, 26))
        p.white(oval(x + 5, 7, 9) & rect(-200, 5, 200, 40))
        p.flat(oval(x, 2, half, 27) & rect(-200, -40, 200, 0), 0.62, rings(x, 30, 0.7), pitch=4, edge=1.6)
    plate.black(blob("270,910 330,880 376,830 392,860 370,980 330,990"))
    hands.hand(plate, 338, 972, 168, "cup", -88, bony=True, arm=0)
    p.solid(
        blob("-96,-80! -104,-170 -60,-226 40,-232 96,-186 100,-80!"),
        0.9,
        80,
        red=True,
        folds=60,
        halo=0,
        edge=4,
    )
    p.black(blob("-100,-130! 0,-142 100,-134! 100,-100! -100,-96!"))
    p.solid(
        blob("-190,-40! -140,-96 0,-116 130,-110 196,-70! 120,-62 0,-72 -110,-58"),
        0.9,
        0,
        red=True,
        halo=0,
        edge=4,
    )
    quill = "-70,-118 -120,-176 -176,-180 -212,-130 -214,-70"
    barbs = [strokes("0,0 10,12 26,24; 0,0 12,-10 28,-18", 7).at(x, y, 1, a) for x, y, a in along(quill, 8)]
    p.black(union(barbs).grown(2.4), halo=2)
    p.white(union(barbs).grown(-1))
    p.black(stroke(quill, 4))


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.05), (70, 0.35), (150, 0.95)) + noise(300, 16) * 0.2, 0)
    ground.hill(plate, "0,186 200,168 400,180 560,164 700,178", 0.85, 0.8)
    for i, ridge in enumerate(
        ("0,270 140,240 330,290 700,350", "0,380 200,330 420,300 700,230", "0,520 300,500 520,460 700,420")
    ):
        plate.shade(
            ground.below(ridge),
            contours(ridge).through((0, 0.55), (44, 0.9)),
            contours(ridge),
            pitch=5,
            texture="gouge",
        )
        trees.bare(plate.at((90, 670, 630)[i], (246, 240, 520)[i], (0.16, 0.12, 0.3)[i]), 0, seed=i)
    plate.shade(plate.whole, down((700, 0.95), (1100, 0.25)), -5, texture="gouge")
    rng, wait = random.Random(3), 0.0
    for x, y, heading in along(COURSE, 2):
        size = 9 + (y - 165) * 0.36
        wait -= 2
        if wait < 0:
            _waiting(plate, x, y + rng.uniform(-2, 2), size, rng, abs(heading) > 90)
            wait = size * 0.27
    _first(plate.at(0, 10))
