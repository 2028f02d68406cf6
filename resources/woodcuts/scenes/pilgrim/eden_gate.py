"""A sword burns upright in the gap of Eden's hedge. The hedge has grown over the sentry."""

import random

from woodcuts.fields import down, rays, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import beasts, ground
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, stroke, strokes, union

GAP = "130,1060! 110,700 130,360 220,130 350,60 480,130 570,360 592,700 570,1060!"


def _garden(plate: Plate) -> None:
    plate.flat(plate.whole, 0.5 + spot(350, 560, 300, 420) * 0.3, rays(350, 620, 260), pitch=7)
    ground.hill(plate, "0,900 200,870 480,900 700,860", 0.95, 0.7)
    beasts.stag(plate, 200, 1000, 56, tone=0.1)


def _hedge(plate: Plate) -> None:
    hedge = rect(-40, -40, 740, 1070) - blob(GAP)
    plate.black(hedge)
    rng = random.Random(3)
    for course in (
        "40,1060 80,800 30,560 90,300 60,100 200,20",
        "660,1060 630,820 680,560 610,300 640,120 500,20",
    ):
        plate.solid(limb(course, 26, 12), 0.5, 0, pitch=4, halo=0)
        plate.white(
            union(
                poly("-6,6 4,30 6,6").at(x, y, 1, a + i % 2 * 180)
                for i, (x, y, a) in enumerate(along(course, 30))
            )
        )
    for x, y in hedge.grown(8).scatter(31):
        p = plate.at(x, y, rng.uniform(0.8, 1.25), rng.uniform(0, 360))
        leaf = blob("-22,0! -6,-13 12,-9 26,0! 12,9 -6,13")
        veins = strokes("-20,0 22,0; -10,0 2,-9; -10,0 2,9; 2,0 12,-6; 2,0 12,6", 1.5)
        if rng.random() < 0.07:
            p.white(leaf, edge=1.8)
            p.black(veins)
        else:
            p.black(leaf, halo=0.8)
            p.white(veins)


def _flame(plate: Plate) -> None:
    rng = random.Random(8)
    for spread, tone in ((150, 0.5), (104, 0.95)):
        for y in range(250, 830, 62):
            for side in (-1, 1):
                reach = spread * rng.uniform(0.75, 1.15) * (0.55 + 0.5 * min(1, y / 560)) * side
                course = [
                    (0, y),
                    (reach * 0.7, y - 50),
                    (reach * 0.78, y - 120),
                    (reach * 1.1, y - 176),
                    (reach, y - 230),
                ]
                plate.flat(limb(course, 40, 66, 40, 18, 0), tone, 90 + side * 16, red=True, edge=2.4, pitch=5)
                plate.black(stroke(course[:4], 3))
    plate.red(limb("0,260 -14,150 14,70 -4,-10", 90, 60, 26, 0), edge=2.4)


def _sword(p: Plate) -> None:
    left = blob("0,110! -26,190 -36,500 -40,830! 0,830!")
    p.black(left.paired().grown(4))
    p.white(left)
    p.flat(left.mirrored(), down((110, 0.8), (830, 0.45)), -50, pitch=5)
    p.black(stroke("0,130 0,900", 5) | union(poly("0,0 12,6 0,12").moved(-38, y) for y in (520, 660)))
    p.solid(limb("0,850 0,1010", 40, 46, 34), 0.3, 20, pitch=9, halo=3)
    guard = limb("0,846 80,850 140,830 156,796 132,784 124,804", 40, 28, 24, 20, 14, 8).paired()
    p.black(guard.grown(4), halo=2)
    p.solid(guard, 0.9, 90, pitch=4.5, halo=0)
    for y in (846, 1030):
        p.solid(oval(0, y, 40), 0.9, 30, pitch=4, edge=3.5)
    p.black(blob("-28,846! 0,830 28,846! 0,862"))
    p.white(oval(0, 846, 10) - oval(0, 846, 5))
    p.black(union(stroke([polar(0, 1030, a, 5), polar(0, 1030, a, 32)], 6) for a in range(0, 360, 45)))


def _sentry(plate: Plate) -> None:
    hand(plate, 440, 966, 170, "grip", 184, flip=True, arm=0.3)
    plate.solid(
        blob("464,936! 560,900 720,800! 720,960! 580,1020 470,1004!"), 0.75, 60, folds=34, hang=160, halo=3
    )
    rng = random.Random(1)
    for x, y in blob("570,880 720,780 720,1000 600,1030 620,950").scatter(26):
        leaf = plate.at(x, y, 1, rng.uniform(0, 360))
        leaf.black(blob("-22,0! -6,-13 12,-9 26,0! 12,9 -6,13"), halo=1.2)
        leaf.white(strokes("-20,0 22,0; -6,0 6,-8; -6,0 6,8", 1.8))
    plate.black(oval(640, 562, 56, 36))
    for x in (614, 666):
        eye = plate.at(x, 560 + (x - 602) / 8, 1, 7)
        eye.white(
            blob("-22,0! 0,-8 22,0! 0,12")
            | strokes("-18,14 0,21 18,13; -14,24 0,30 14,23; -20,-10 0,-17 20,-10", 2.6)
        )
        eye.black(oval(-5, -1, 8))


def cut(plate: Plate) -> None:
    _garden(plate)
    _hedge(plate)
    plate.flat(ground.below("0,1060 350,1030 700,1060"), spot(350, 1080, 330, 130) * 1.1, 0)
    plate.black(oval(360, 1084, 90, 18))
    p = plate.at(384, 20, 1, 2)
    _flame(p)
    _sword(p)
    _sentry(plate)
    beasts.serpent(plate, "720,1130 640,1170 560,1126 490,1160 420,1150", 30, tone=0.8, gape=False)
    core = plate.at(170, 1130, 1, -20)
    core.black(oval(14, 40, 56, 12, 20))
    core.white(blob("-32,-26! 0,-42 32,-26! 11,-6 12,12 32,26! 0,42 -32,26! -12,12 -11,-6"), edge=3)
    core.black(
        blob("-32,-26! 0,-42 32,-26! 0,-22")
        | blob("-32,26! 0,42 32,26! 0,24")
        | limb("0,-38 6,-60", 5)
        | oval(0, 2, 3, 6),
        halo=1,
    )
