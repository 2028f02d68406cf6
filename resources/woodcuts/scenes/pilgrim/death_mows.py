"""Death in a straw hat swings his scythe through tall hay."""

import random

from woodcuts.fields import noise, rays, rings
from woodcuts.geometry import along, polar
from woodcuts.parts import (
    bones,
)
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, stroke, strokes, union


def _hay(plate: Plate, area: Shape, height: float, spacing: float, seed: int, pale: bool) -> None:
    rng = random.Random(seed)
    stalks = []
    for x, y in area.scatter(spacing, seed):
        tall, lean = height * rng.uniform(0.6, 1.1), rng.uniform(-0.1, 0.34)
        top = x + tall * lean, y - tall
        stalks.append(stroke([(x, y), (x + tall * lean * 0.3, y - tall * 0.55), top], rng.uniform(2, 4.2)))
        if rng.random() < 0.4:
            seeds = (
                stroke([(0, -i * 8), (side * 7, -i * 8 - 8), (side * (17 - i * 2.5), -i * 8 - 9)], 2.2)
                for i in range(5)
                for side in (-1, 1)
            )
            stalks.append(union(seeds).at(top[0], top[1] + 26, 1, lean * 90))
    (plate.white if pale else plate.black)(union(stalks))


def _sun(plate: Plate) -> None:
    plate.flat(plate.whole, rings(400, 340).through((290, 1), (480, 0.5)), rays(400, 340, 380), pitch=8)
    flame = blob("255,-17! 292,-14 322,4 368,0! 326,18 290,10 255,17!")
    plate.black(union(flame.at(400, 340, 1, turn) for turn in range(0, 360, 15)), halo=3)
    tone = rings(380, 320).through((120, 0.9), (300, 0.52)) + noise(60) * 0.05
    plate.flat(oval(400, 340, 268), tone, rings(400, 340), red=True, edge=4)


def _hat(plate: Plate) -> None:
    p = plate.at(376, 232, 1, 13)
    brim = blob("-172,22 -110,-22 0,-36 120,-24 176,14 110,16 0,8 -100,28")
    p.black(brim.moved(0, 9))
    p.flat(brim.furry(16, 7, 90), 0.68, rings(0, -24, 0.28), pitch=6, edge=2.5)
    p.shade(brim, 0.68, rays(0, -40, 110), pitch=9)
    crown = blob("-70,-16! -62,-70 -30,-100 20,-98 56,-72 68,-14! 0,-6")
    p.solid(crown, 0.8, 0, pitch=7, halo=0, edge=3)
    p.shade(crown, 0.7, rays(0, -150, 100), pitch=9)
    for x, turn in ((-50, -26), (-22, -8), (8, 12)):
        letter = p.at(x, -34, 1, turn)
        letter.white(rect(-16, -56, 16, 0), edge=2.5)
        letter.black(line("-15,-55 0,-36 15,-55", 2) | oval(0, -36, 5))
    p.black(limb("-68,-28 0,-20 66,-26", 19))


def _scythe(plate: Plate) -> None:
    snath = "136,470 200,560 380,690 520,840 650,1090"
    plate.solid(limb(snath, 22, 27, 25), 0.3, 48, texture="gouge", pitch=4.5, edge=2.5, halo=5)
    for x, y, turn in ((186, 546, 52), (486, 796, 50)):
        fist = plate.at(x, y, 1, turn)
        for i in range(4):
            fist.white(limb([(i * 12 - 18, -22), (i * 12 - 20, -2), (i * 12 - 16, 19)], 13, 14, 10), edge=2.4)
            fist.black(line([(i * 12 - 25, 0), (i * 12 - 14, 0)], 1.8))
    blade = blob(
        "668,1086! 640,1150! 480,1166 300,1140 130,1056 20,900! 150,1030 320,1090 480,1104 610,1078!"
    )
    plate.black(blade.grown(11))
    plate.white(blade)
    plate.shade(blade - blade.moved(4, -16), 0.42 + noise(50, 20) * 0.2, 70, pitch=4.5)
    plate.black(stroke("150,1058 304,1126 480,1150 640,1134", 4))
    plate.black(poly("232,1062 238,1082 250,1068") | poly("410,1098 418,1116 428,1100"))
    plate.solid(line("620,1074 662,1056", 22), 0.7, depth=6)
    plate.black(oval(634, 1106, 5) | oval(612, 1112, 5))


def cut(plate: Plate) -> None:
    _sun(plate)
    _hay(plate, rect(-40, 730, 740, 780), 150, 13, 1, pale=False)
    plate.black(poly("-40,700 300,720 740,680 740,1240 -40,1240").ragged(14, 9))
    _hay(plate, rect(-40, 790, 110, 920) | rect(550, 780, 740, 960), 200, 23, 2, pale=True)
    _hay(plate, rect(130, 790, 540, 900), 100, 40, 6, pale=True)
    plate.white(
        union(line([(x, y), (x + x % 7 - 3, y - 16)], 2) for x, y in rect(0, 960, 700, 1100).scatter(22))
    )
    rags = blob(
        "330,350 250,340 160,366 60,340! 104,392 30,420! 110,440 56,510! 150,490 150,580! 210,540 240,660!"
        " 330,640 400,520 420,400"
    )
    plate.solid(rags, 0.13, 160, folds=40, hang=150, halo=0)
    pose = (
        "5,-88 1,-78.5 10,-73 13,-55 14,-35 -9,-76 -27,-73 -20,-61 -2,-46 15,-30 9,-7 -10,-46 -13,-27 -22,-12"
    )
    bones.skeleton(plate, 340, 1056, 900, pose, hands=("fist", "fist"))
    bones.skull(plate, 384, 284, 172, turn=15, gape=0.5)
    plate.white(stroke("392,350 450,352 510,330", 5), edge=1)
    plate.white(
        union(oval(x, y, 9, 4, turn + 30) for x, y, turn in along("496,337 516,327 536,312", 9)), edge=1.4
    )
    _hat(plate)
    rng = random.Random(4)
    swathe = [(x, y, rng.uniform(-28, -4)) for x, y in rect(-90, 1090, 700, 1220).scatter(17)]
    plate.white(
        union(stroke([(x, y), polar(x, y, t - 6, 45), polar(x, y, t, 95)], 3.4) for x, y, t in swathe)
    )
    _scythe(plate)
    plate.white(strokes("60,930 84,900 124,884; 150,990 176,950 170,910; 300,1020 310,990 340,970", 5))
