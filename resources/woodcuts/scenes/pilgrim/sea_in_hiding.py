"""One great wave rises from a village well, with a fish in its crest."""

import math
import random

import numpy as np

from woodcuts.fields import down, noise, rays, spot
from woodcuts.geometry import along, curve, polar
from woodcuts.parts import (
    buildings,
    ground,
    props,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, ring, stroke, union

BACK = "200,890 160,750 70,560 70,320 210,140 420,104 590,190 630,350 560,450"
FRONT = "500,890 450,790 350,670 300,530 330,410 410,356 490,364 530,400 540,450"


def _foam(p: Plate) -> None:
    claws = (
        limb("-20,0 16,-8 42,4 46,26", 30, 22, 11, 0)
        | limb("0,0 18,14 16,36", 18, 10, 0)
        | limb("6,-10 36,-24 60,-14", 16, 9, 0)
        | limb("-16,4 -8,20 -14,36", 16, 8, 0)
    )
    p.black(claws.grown(2.6))
    p.white(claws | oval(-22, -2, 15))


def _fish(p: Plate) -> None:
    fins = (
        blob("-84,0! -116,-24 -150,-48! -134,0! -152,44! -116,24")
        | blob("-50,-24! -46,-66! -26,-56! -14,-80! 4,-62! 20,-78! 44,-36!")
        | blob("-40,24! -54,58! -6,36!")
    )
    body = blob("-104,0 -50,-28 20,-46 80,-34 118,-10! 94,4! 114,20! 70,40 10,44 -50,24")
    p.white((fins | body).grown(3))
    p.flat(fins, 0.66, rays(-30, 0, 90), red=True, edge=3, pitch=7)
    p.solid(body, 1, 70, red=True, halo=0, edge=3, contrast=0.7)
    p.clipped(body).black(
        union(
            stroke("5,-7 -3,0 5,7", 2).moved(x, y + x % 24 / 2)
            for x in range(-72, 40, 12)
            for y in range(-48, 44, 14)
        )
        | stroke("60,-34 46,0 60,36", 4)
    )
    p.red(blob("44,12! 10,12 4,36! 28,30"), edge=2.4)
    p.white(oval(80, -13, 12), edge=2.4)
    p.black(oval(82, -12, 5))


def _wave(plate: Plate) -> None:
    rng = random.Random(4)
    back, front = curve(BACK), curve(FRONT)
    body = poly(np.vstack([back, front[::-1]]))
    plate.black(body, halo=5)
    for k in np.linspace(0.04, 0.96, 23):
        path = back + (front - back) * k
        start = rng.randrange(0, 6)
        while start < 72:
            end = start + rng.randrange(18, 36)
            plate.white(stroke(path[start:end:2], 1.6 + 7 * abs(math.cos(k * 8)) ** 6 * (1.1 - k * 0.7)))
            start = end - rng.randrange(0, 6)
    crest = "520,470 600,440 636,330 590,196 450,112 300,108 180,166 104,262"
    spume = limb(crest, 20, 44, 48, 40, 30, 20, 4)
    plate.black(spume.grown(3))
    for x, y, a in along(crest, 40):
        size = min(1, x / 320)
        _foam(
            plate.at(
                *polar(x, y, a + 90, 18 * size), rng.uniform(0.7, 1) * size, a + 140 + rng.uniform(-12, 12)
            )
        )
        _foam(plate.at(x, y, rng.uniform(0.8, 1.2) * size, a + 205 + rng.uniform(-20, 20)))
    plate.white(spume.grown(-5))
    plate.black(union(ring(x, y, 2 + x % 4, width=1.6) for x, y in spume.grown(-8).scatter(19)))
    plate.white(union(oval(x, y, rng.uniform(1.5, 5)) for x, y in (body & spume.grown(64)).scatter(15)))
    plate.black(
        union(
            blob("0,-14! 4,2 0,7 -4,2").at(x, y, rng.uniform(0.5, 1.2), 15)
            for x, y in oval(490, 560, 80, 70).scatter(30)
        )
    )


def _well(plate: Plate) -> None:
    drum = blob("150,890! 350,940 550,890! 556,1090! 470,1140 350,1156 230,1140 144,1090!")
    plate.black(drum, halo=3)
    rng = random.Random(2)
    for row in range(4):
        for step in range(-1, 7):
            first = max(0, (step + row % 2 / 2) * 28)
            last = min(180, (step + 1 + row % 2 / 2) * 28)
            if last - first > 8:
                arc = [polar(0, 0, a, 1) for a in np.linspace(first + 1, last - 1, 4)]
                top = [(350 + x * 204, 898 + row * 48 + y * 64) for x, y in arc]
                stone = poly(top + [(x, y + 43) for x, y in top[::-1]]).ragged(2, 14)
                plate.solid(
                    stone,
                    0.3 + first / 190 + rng.uniform(-0.08, 0.08),
                    50,
                    depth=9,
                    bump=0.5,
                    pitch=4.5,
                    halo=0,
                    edge=1,
                    seed=step + row,
                )


def _coping(plate: Plate, start: int) -> None:
    for angle in range(start, start + 180, 30):
        arc = [polar(0, 0, a, 1) for a in np.linspace(angle, angle + 30, 5)]
        outer = [(350 + x * 224, 876 + y * 76) for x, y in arc]
        slab = poly(outer + [(350 + x * 160, 870 + y * 42) for x, y in arc[::-1]])
        plate.flat(
            poly(outer + [(x, y + 22) for x, y in outer[::-1]]), 0.2 + angle / 300, 90, edge=2.4, pitch=4.5
        )
        plate.flat(slab, 0.84, texture="stipple", edge=2.4)


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.4), (260, 0.62), (520, 0.9)) + noise(260, 30, 4) * 0.1, 0)
    buildings.church(plate.at(610, 790, 0.4), lit=False)
    buildings.cottage(plate.at(40, 850, 0.62), lit=False)
    buildings.cottage(plate.at(490, 830, 0.42), lit=False, seed=2)
    buildings.cottage(plate.at(670, 860, 0.56, flip=True), lit=False, seed=1)
    ground.cobbles(plate, rect(-40, 846, 740, 1240), 62, 0.6)
    plate.shade(plate.whole, spot(400, 1100, 340, 130) * -1.2 + 1, 0)
    _well(plate)
    plate.black(oval(350, 872, 170, 50))
    _coping(plate, 180)
    _wave(plate)
    for x in range(490, 200, -24):
        _foam(plate.at(x, 908 - abs(x - 350) * 0.14, 0.6 + x % 5 * 0.08, -60 if x > 350 else 60, x <= 350))
    _coping(plate, 0)
    _fish(plate.at(340, 272, 1.15, -8))
    star = union(
        limb([(0, 0), polar(0, 0, a, 20), polar(0, 0, a + 14, 42)], 20, 11, 3) for a in range(0, 360, 72)
    )
    plate.black(star.grown(3).moved(420, 1040))
    plate.flat(star.moved(420, 1040), 0.76, texture="stipple")
    for x, y in ((210, 940), (250, 956), (300, 966)):
        plate.black(
            limb([(x, y - 20), (x - 4, y + 30), (x + 3, y + 60), (x - 2, y + 110)], 10, 4, 3).furry(16, 9),
            halo=1.5,
        )
    props.rope(plate, "150,910 96,990 110,1060 70,1100", 11)
    props.barrel(plate.at(96, 1176, 0.55, -8))
