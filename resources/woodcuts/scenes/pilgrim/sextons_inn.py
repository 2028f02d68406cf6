"""An open grave from above, made up with a pillow and a turned-down blanket."""

import math
import random

from woodcuts.fields import down, noise, rays, rings
from woodcuts.geometry import along, points, polar
from woodcuts.parts import (
    bones,
    trees,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, ring, stroke, strokes, union

MOUTH = "130,190 500,160 560,1040 160,1080"
FLOOR = "205,310 445,290 484,960 228,984"


def _turf(plate: Plate) -> None:
    rng = random.Random(5)
    plate.flat(plate.whole, 0.9 + noise(120, seed=3) * 0.16, 70, texture="gouge")
    blades = []
    for x, y in plate.whole.scatter(33, 2):
        lean = -80 + 40 * math.sin(x / 90 + y / 130)
        for _ in range(5):
            angle, length = lean + rng.uniform(-36, 36), rng.uniform(20, 50)
            blades.append(
                stroke(
                    [
                        (x, y),
                        polar(x, y, angle, length / 2),
                        polar(x, y, angle + rng.uniform(-25, 25), length),
                    ],
                    2.6,
                )
            )
    plate.black(union(blades))


def _pit(plate: Plate) -> None:
    rng = random.Random(1)
    hole = poly(MOUTH).ragged(9, 20)
    plate.black(hole.grown(7), halo=4)
    p, upper, lower = plate.clipped(hole), points(MOUTH), points(FLOOR)
    for i, tone in enumerate((0.1, 0.24, 0.14, 0.02)):
        wall = poly([upper[i], upper[i - 3], lower[i - 3], lower[i]])
        p.flat(
            wall,
            tone + noise(30) * 0.1 + rings(345, 630, 2.3).through((300, -0.25), (520, 0.12)),
            rays(340, 640, 300),
            texture="gouge",
            pitch=5,
        )
    for x, y, a in poly(MOUTH).rim(110):
        p.white(trees.branch(x, y, a + 180 + rng.uniform(-40, 40), 36, 3.6, seed=int(x)))
    for x, y, a in poly(MOUTH).grown(12).rim(17):
        turn = a + 180 + rng.uniform(-50, 50)
        plate.white(stroke([(x, y), polar(x, y, turn, 14), polar(x, y, turn + 18, rng.uniform(18, 32))], 3.6))


def _worm(p: Plate, course: str) -> None:
    p.white(limb(course, 7, 12, 12, 6), edge=2)
    p.black(union(stroke("0,-6 2,0 0,6", 1.6).at(x, y, 1, a) for x, y, a in along(course, 6)))


def _bed(p: Plate) -> None:
    p.solid(blob("-118,-300! 118,-300! 124,0! -124,0!"), 0.36, 10, depth=20, halo=0)
    pillow = blob(
        "-124,-340! -60,-328 30,-332 122,-346! 112,-270 126,-186! 40,-192 -50,-188 -126,-180! -114,-260"
    )
    p.black(pillow.moved(4, 14))
    p.solid(
        pillow,
        1.05,
        rings(0, -258, 0.8),
        relief=[(oval(0, -258, 62, 48), -1.1)],
        contrast=0.8,
        pitch=4.5,
        halo=0,
    )
    p.black(
        strokes(
            "-114,-330 -84,-306 -62,-294; 112,-336 84,-312 60,-296;"
            " -116,-190 -88,-208 -64,-224; 116,-194 88,-210 66,-226",
            3,
        )
    )
    blanket = blob(
        "-132,-110! 0,-110 120,-10! 130,40 142,180 136,340! 40,332 -50,346 -136,340! -142,160 -128,10"
    )
    p.solid(
        blanket,
        0.8,
        60,
        depth=50,
        bump=0.5,
        red=True,
        halo=0,
        relief=[(limb("-100,60 -20,130 100,160", 8, 34, 6) | limb("-110,180 -30,214 60,214", 6, 26, 6), 1.2)],
    )
    q = p.clipped(blanket)
    q.black(
        union(
            limb([(-150, y), (-50, y + 7), (40, y - 3), (150, y + 4)], w)
            for y, w in ((252, 4), (270, 15), (288, 4))
        )
    )
    q.black(
        union(
            line([(x, y), (x + a * 11, y)], 2)
            for x, y, a in [(s * 133, y, -s) for s in (-1, 1) for y in range(-100, 340, 13)]
        )
    )
    q.black(
        strokes(
            "-130,40 -70,90 10,110 90,96; 130,70 90,130 30,160;"
            " -120,200 -40,226 60,206; 136,150 100,190 70,200",
            5,
        )
    )
    q.shade(poly("-80,120 -24,112 -18,172 -74,178"), 0.55, 0)
    q.shade(poly("-80,120 -24,112 -18,172 -74,178"), 0.6, 90)
    p.solid(blob("-40,-166! 128,-166! 136,20! 40,-40"), 0.62, -40, depth=10, halo=0)
    sheet = blob("-136,-160! -20,-162! 60,-70 140,10! 60,34 -20,52! -34,-30 -54,-84! -134,-90!")
    p.black(sheet.moved(-2, 12))
    p.solid(sheet, 1.05, 40, depth=18, halo=0, pitch=4.5)
    p.black(
        strokes("-22,-146 4,-60 -2,26; 24,-88 50,-30 48,14", 2.6)
        | union(oval(x, y, 2.6) for x, y, _ in along("-126,-102 -46,-96! -24,-30 -12,38! 116,4", 11))
    )
    _worm(p, "-20,-250 4,-272 26,-254 46,-276 70,-290")


def _spade(p: Plate) -> None:
    shaft = limb("0,-380 3,-100 0,150", 26, 24, 30) | (
        blob("0,-350 -42,-410 -44,-470! 44,-470! 42,-410")
        - blob("0,-386! -24,-418 -24,-446! 24,-446! 24,-418")
    )
    blade = blob("-18,110! 18,110! 22,160 66,168! 68,300 46,370 0,400! -46,370 -68,300 -66,168! -22,160")
    p.shade((shaft | blade).moved(16, 14), 0.3, 40, pitch=4.5)
    p.solid(shaft, 0.12, 90, texture="gouge", halo=5, edge=4, pitch=4)
    p.solid(blade, 0.16 + down((300, 0), (400, 0.5)), 80, depth=20, halo=5, edge=4, bump=0.3)
    p.white(
        stroke("-4,120 -6,200 0,290", 6)
        | strokes("-54,184 -56,290 -36,352; 20,330 26,350 22,372", 3)
        | oval(6, 130, 3)
        | oval(6, 150, 3)
    )


def _shoe(p: Plate) -> None:
    shoe = blob("0,-84! 24,-34 28,10 21,50 0,68 -21,50 -26,0 -20,-40")
    p.solid(shoe, 0.2, 0, halo=4)
    p.black(oval(0, 28, 15, 29), halo=2.5)
    p.white(strokes("-12,-10 0,-14 12,-22; -12,-22 0,-16 12,-10", 3))


def cut(plate: Plate) -> None:
    _turf(plate)
    heap = blob("-60,220 50,260 100,420 96,640 120,820 50,960 -60,980").ragged(10, 18)
    plate.solid(heap, 0.5, 30, texture="stipple", bump=1)
    for i, (x, y) in enumerate(heap.scatter(52)):
        plate.solid(oval(x, y, 9 + i % 4 * 3, 9, i * 50), 0.8, pitch=4, halo=0)
    _pit(plate)
    _bed(plate.at(344, 642, 1.03, -2.6))
    bones.skull(plate, 56, 520, 84, "side", turn=-50, jaw=False)
    bones.bone(plate, "30,700 90,810")
    _worm(plate, "40,380 70,366 82,400 60,424")
    _spade(plate.at(596, 650, 1.0, -3))
    _shoe(plate.at(330, 1136, 0.9, 74))
    _shoe(plate.at(470, 1122, 0.9, 104))
    stone = blob("200,172! 168,90 196,30 310,14 430,24 462,80 438,156!")
    plate.black(stone.grown(5).moved(9, 7), halo=3)
    plate.solid(stone, 0.74 + noise(40) * 0.12, 20, depth=14, bump=0.4, edge=4, halo=0, pitch=4.5)
    cross = line("304,36 312,150", 20) | line("262,76 352,70", 20)
    plate.black(cross, halo=2)
    plate.black(line("210,28 222,60 208,80 226,116", 3))
    key = ring(0, 0, 17, width=8) | line("0,17 0,92", 9) | line("0,66 24,66", 8) | line("0,86 24,86", 8)
    plate.black(key.at(400, 66, 0.8, 6) | oval(400, 50, 5), halo=2.4)
