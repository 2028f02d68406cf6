"""Heaven's gate on a bank of wool, held up by props."""

import random

from woodcuts.fields import across, noise
from woodcuts.geometry import along, points, polar
from woodcuts.parts import (
    bones,
    buildings,
    fire,
    interiors,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def _glory(plate: Plate) -> None:
    plate.black(plate.whole)
    rng = random.Random(1)
    beams = []
    for i in range(150):
        turn, wide = -215 + i * 1.6, 0.95 if i % 6 == 0 else 0.34
        root = polar(290, 540, turn, 150 if i % 6 == 0 else rng.uniform(230, 360))
        beams.append(poly([root, polar(290, 540, turn - wide, 700), polar(290, 540, turn + wide, 700)]))
    plate.white(union(beams))
    plate.black(poly("480,1000 500,560 570,540 600,570 624,570 626,470 664,470 666,590 740,560 740,1000"))
    fire.smoke(plate, "646,466 654,400 690,320 700,240", 26, 90, 0.15)
    plate.white(strokes("626,480 646,484 666,480; 628,510 646,514 664,510; 628,540 646,544 664,540", 3))


def _turret(p: Plate, height: float, half: float) -> None:
    shaft = rect(-half, -height, half, 0)
    p.black(shaft.grown(6))
    buildings.masonry(p, shaft, 1, 26)
    p.shade(shaft, across((0, 1), (half, 0.35)), 90, pitch=4.5)
    for y in range(120, int(height) - 50, 150):
        p.black(buildings.arch(-3, -y, half * 0.5, 64, pointed=True))
    roof = blob(
        f"{-half},{-height - 30}! {-half * 1.05},{-height - 76}"
        f" {-half * 0.36},{-height - 130} 0,{-height - 200}!"
        f" {half * 0.36},{-height - 130} {half * 1.05},{-height - 76} {half},{-height - 30}!"
    )
    p.black(roof.grown(6))
    p.solid(roof, 0.97, 90, pitch=4.5, edge=0, halo=0)
    p.black(
        union(
            stroke(
                [
                    (half * k, -height - 30),
                    (half * k * 1.05, -height - 80),
                    (half * k * 0.25, -height - 136),
                    (0, -height - 180),
                ],
                3,
            )
            for k in (-0.55, 0, 0.55)
        )
    )
    star = poly([polar(0, -height - 214, turn, 8 if turn % 90 else 26) for turn in range(0, 360, 45)])
    p.black(oval(0, -height - 214, 28))
    p.white(star)
    crown = rect(-half - 12, -height - 22, half + 12, -height + 16) | union(
        rect(x - 8, -height - 40, x + 8, -height) for x in (-half - 4, -half / 3 - 1, half / 3 + 1, half + 4)
    )
    p.black(crown.grown(4))
    p.flat(crown, across((0, 1), (half + 12, 0.5)), 90, pitch=4.5)
    p.black(union(buildings.arch(half * k, -height + 16, 12, 22) for k in (-0.9, -0.3, 0.3, 0.9)))


def _gate(plate: Plate) -> None:
    p = plate.at(280, 930, 0.92, -2.5)
    _turret(p.at(0, -470), 210, 44)
    wall = poly("-170,0 -170,-430 0,-580 170,-430 170,0")
    p.black(wall.grown(7))
    buildings.masonry(p, wall, 1, 30, seed=2)
    p.black(line("-176,-420 0,-574 176,-420", 22))
    p.white(union(oval(x, y, 7) for x, y, _ in along("-160,-434 0,-574! 160,-434", 19)))
    p.black(oval(0, -476, 42))
    p.white(
        union(oval(*polar(0, -476, turn, 23), 13, 6.5, turn) for turn in range(0, 360, 45)) | oval(0, -476, 6)
    )
    opening = buildings.arch(0, 0, 216, 380, pointed=True)
    p.white(opening.grown(38), edge=3)
    p.black(opening.grown(27))
    p.white(
        union(
            oval(x, y, 9) for x, y, _ in along("-122,0 -122,-190 -96,-300 0,-396! 96,-300 122,-190 122,0", 23)
        )
    )
    p.flat(opening, 0.8 + noise(7, 120) * 0.22, 90, texture="gouge", red=True, pitch=5)
    doors = p.clipped(opening)
    doors.black(union(line([(x, 0), (x, -400)], 2) for x in range(-81, 100, 27)))
    hinge = (
        limb("112,0 60,0 34,0", 13, 8, 3)
        | limb("80,0 58,-22 42,-20 46,-10", 7, 3)
        | limb("80,0 58,22 42,20 46,10", 7, 3)
    )
    doors.black(union(hinge.moved(0, y).paired() for y in (-70, -250)) | ring(-34, -160, 13, width=5))
    doors.black(poly("-3,-390 4,-390 20,0 -6,0"))
    # The porter's fingers, and one eye.
    doors.white(oval(5, -214, 9, 5))
    doors.black(oval(5, -214, 2.6))
    for i in range(4):
        doors.white(
            limb([(14, -176 + i * 14), (30, -180 + i * 15), (44 - abs(i - 1.3) * 4, -176 + i * 15)], 15, 13),
            edge=2,
        )
    _turret(p.at(-204, 0), 500, 50)
    # The side turret is a painted board, and shows its edge.
    p.flat(poly("252,0 252,-480 274,-466 274,0"), 0.5, 90, texture="gouge", edge=2.5, pitch=4)
    _turret(p.at(200, 0), 470, 50)


def _wool(plate: Plate) -> None:
    rng = random.Random(5)
    curl = stroke("-9,-4 -6,7 5,8 10,0 4,-5", 2.8)
    puffs = [
        (x, y, rng.uniform(44, 68))
        for x, y in (rect(-30, 910, 150, 1110) | rect(410, 930, 520, 1120)).scatter(54, 2)
    ]
    for x, y, r in puffs:
        puff = oval(x, y, r * 1.15, r * 0.8)
        plate.solid(
            puff | union(oval(a, b, 13) for a, b, _ in puff.rim(20)), 1, 10, pitch=4.5, contrast=0.7, halo=0
        )
        plate.black(union(curl.at(a, b, 1, a * 9 % 80) for a, b in puff.grown(-8).scatter(27, int(y))))


def cut(plate: Plate) -> None:
    _glory(plate)
    plate.flat(rect(-40, 900, 740, 1240), 0.1 + noise(70, 14) * 0.2, 0, texture="gouge")
    for ends in ("510,520 672,1090", "516,740 596,1110", "520,890 626,866"):
        interiors.beam(plate, ends, 26, 0.8)
    plate.white(line("690,1060 676,1130", 15) | line("614,1084 600,1150", 15), edge=2)
    plate.black(union(oval(x, y, 4) for x, y in points("610,870 556,882 524,560 526,776")))
    _gate(plate)
    interiors.stairs(plate, (310, 1200, 400), (280, 926, 216), 7)
    _wool(plate)
    for x, y, flip in ((200, 1130, False), (240, 1134, False), (390, 1178, True), (350, 1176, True)):
        plate.black(
            blob("-18,-44! -4,-38 10,-46! 7,-20 20,-10 42,-10! 30,2 -14,2! -12,-20").at(x, y, 1, 0, flip),
            halo=2,
        )
    bones.bone(plate, "570,1180 660,1162")
