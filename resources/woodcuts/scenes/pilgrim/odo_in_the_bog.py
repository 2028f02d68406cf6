"""All that shows of Odo is his hat, and one finger raised to make a point."""

import random

from woodcuts.fields import contours, down, noise, rings, spot
from woodcuts.geometry import along
from woodcuts.parts import birds, ground, trees
from woodcuts.plate import Plate
from woodcuts.scenes.pilgrim.other_pilgrim import badge
from woodcuts.shapes import blob, limb, oval, rect, stroke, strokes, union


def _moss(plate: Plate) -> None:
    plate.flat(
        plate.whole, down((0, 0.15), (320, 0.9)) + noise(260, 24) * 0.16 - spot(580, 250, 190, 400) * 0.75, 0
    )
    for foot, size, seed in ((70, 0.5, 2), (210, 0.28, 5), (300, 0.16, 1)):
        trees.bare(plate.at(foot, 330, size, foot / 20 - 12), 0, seed)
    swirl = rings(330, 860, 0.45) + noise(90, 40, 3) * 12
    tone = (
        down((320, 0.8), (700, 0.7), (1200, 0.42))
        + noise(150, 22, 1) * 0.22
        + spot(300, 900, 380, 200) * 0.25
        - spot(600, 480, 170, 230) * 0.8
    )
    plate.flat(rect(-40, 320, 740, 1240), tone, swirl, pitch=8)
    rng = random.Random(6)
    for x, y in rect(0, 325, 430, 520).scatter(62):
        size = (y - 280) / 170
        tuft = oval(0, 0, 36, 6) | union(
            stroke([(k, 2), (k * 1.2, -12), (k * 1.7, -rng.uniform(14, 34))], 3) for k in range(-22, 24, 5)
        )
        plate.black(tuft.at(x, y, size))
    birds.heron(plate, 110, 560, 190, tone=0.3)


def _hand(p: Plate) -> None:
    index = limb("-44,-250 -52,-350 -56,-420 -52,-490", 62, 55, 47, 38)
    palm = blob("-52,40! -48,-60 -78,-140 -76,-260 0,-280 84,-240 88,-150 54,-60 58,40!")
    p.solid(palm | index, 0.95 - spot(20, -160, 50, 40) * 0.7, 20, halo=3, edge=3.5, pitch=5, contrast=0.7)
    p.black(
        strokes(
            "-74,-350 -52,-344 -30,-352; -72,-360 -52,-355 -34,-361; -74,-422 -56,-417"
            " -38,-423; 4,-160 14,-110 2,-66; -40,-50 0,-42 44,-52; -34,-34 0,-28 36,-36",
            3.6,
        )
    )
    for course, width in (
        ("76,-246 70,-206 56,-176", 40),
        ("42,-282 38,-226 26,-178", 47),
        ("2,-300 0,-240 -8,-190", 50),
    ):
        p.solid(limb(course, width, width, width * 0.8), 0.98, 10, pitch=4.5, halo=0, edge=3.5, contrast=0.7)
        x, y, a = along(course, 10)[-2]
        p.white(oval(x, y, 14, 11, a), edge=2)
    thumb = limb("-42,-110 -80,-190! -46,-232 -6,-246", 78, 56, 48, 38)
    p.clipped(rect(-200, -400, 200, -120)).solid(thumb, 0.98, 40, pitch=4.5, halo=0, edge=3.5, contrast=0.7)
    p.white(oval(-10, -246, 16, 12, -18), edge=2)
    p.black(strokes("-62,-240 -50,-228 -46,-212; -70,-232 -60,-222 -56,-208", 3))
    p.black(blob("-52,20! -50,-30! -36,-12 -24,-26 -10,-6 14,-20 34,-4 56,-26! 58,20!"))


def _finger(plate: Plate) -> None:
    plate.black(oval(548, 716, 124, 34).ragged(5, 16), halo=3)
    p = plate.clipped(rect(0, 0, 700, 716) | oval(548, 716, 80, 18))
    _hand(p.at(548, 630, 1, 5))
    cuff = blob("474,610! 544,630 622,616! 632,740! 460,740!")
    p.solid(cuff, 0.12, 80, folds=30, halo=3)
    badge(p.at(540, 678, 1.4), 0)


def _hat(p: Plate) -> None:
    brim = blob("-300,10 -240,-86 -60,-130 160,-110 290,-30 300,50 190,130 0,160 -200,120")
    for reach in (1.22, 1.1):
        p.white(brim.scaled(reach).moved(0, 16) - brim.scaled(reach - 0.035).moved(0, 16))
    p.black(brim.moved(4, 22))
    p.flat(
        brim,
        0.08 + spot(-190, 10, 110, 100) * 0.5 + spot(120, 130, 130, 30) * 0.3,
        rings(0, 0, 0.48),
        halo=3,
        edge=4,
    )
    p.white(union(oval(x, y, 5, 1.6, a) for x, y, a in along("-280,20 -190,106 0,144 180,116 282,46", 17)))
    crown = blob("-146,10! -142,-100 -106,-184 -10,-220 96,-190 142,-100 150,10! 0,62")
    p.solid(crown, 0.1, 85, halo=3, contrast=0.9, bump=0.3, texture="gouge")
    band = blob("-144,-72! 0,-26 146,-72! 154,12! 0,66 -150,12!")
    p.solid(band, 0.9, contours("-150,0 0,50 150,0"), red=True, depth=20, halo=0, edge=3)
    for tail in (
        "130,10! 210,30 250,110 236,200! 216,176! 192,196! 204,116 176,62 124,44!",
        "130,0! 220,-10 300,30 350,20! 336,44! 352,66! 290,64 216,28 130,34!",
    ):
        p.solid(blob(tail), 0.85, 60, red=True, depth=8, halo=0)
    p.red(oval(142, 10, 22, 28), edge=3)
    badge(p.at(-20, 6, 2.5, 4), 0)
    for kind, (x, y, _) in enumerate(along("-226,10 -160,80 -30,112 110,96", 70), 1):
        badge(p.at(x, y, 1.2, kind * 20 - 50), kind)


def cut(plate: Plate) -> None:
    _moss(plate)
    _finger(plate)
    _hat(plate.at(296, 850, 0.96, -9))
    for x, y, r in ((350, 1090, 40), (276, 1120, 24), (420, 1130, 19), (330, 1160, 13)):
        plate.black(oval(x, y + 2, r * 1.5, r * 0.45), halo=2)
        plate.flat(
            oval(x, y, r) & rect(0, 0, 700, y + r * 0.2),
            1.1 - rings(x - r / 3, y - r / 2) * (0.6 / r),
            rings(x - r / 3, y - r / 2),
            pitch=4,
            edge=2.5,
        )
    ground.reeds(plate, rect(-10, 1190, 90, 1230), 230, 22)
    ground.reeds(plate, rect(610, 1190, 710, 1230), 330, 24, seed=2)
