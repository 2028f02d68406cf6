"""An angel holds the breath for the last trumpet, his cheek blown out like a bladder."""

import random

import numpy as np

from woodcuts.fields import Field, across, contours, lines, rings, spot
from woodcuts.geometry import along, points, polar
from woodcuts.parts import fire, skies, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, ring, stroke, strokes, union


def _wing(plate: Plate) -> None:
    roots = along("40,760 20,560 70,380 150,270", 34)
    for reach, width, tone in ((400, 50, 0.42), (255, 46, 0.6), (135, 40, 0.78)):
        for i, (x, y, _) in enumerate(roots):
            length = reach * (0.62 + i * 0.012)
            p = plate.at(x, y, turn=-8 - i * 3.6)
            vane = blob(
                f"-60,-16! {length * 0.6},{-width / 2} {length},-14! {length * 0.8},{width * 0.4} -60,22!"
            )
            p.black(vane.grown(3))
            p.flat(
                vane,
                tone + across((0, -0.25), (length, 0.2)),
                contours("-60,0 400,0").through((-40, 30), (0, 0), (40, 30)) + lines(90) * 0.6,
                pitch=5,
            )
            p.white(stroke([(0, 0), (length * 0.6, -2), (length, -14)], 3.4))


def _lock(p: Plate, x: float, y: float, turn: float, size: float) -> None:
    q = p.at(x, y, size, turn)
    course = "0,0 34,-13 72,0 104,14 130,0 128,-22 110,-25 106,-11"
    lock = limb(course, 20, 38, 34, 26, 18, 12, 5)
    q.black(lock.grown(2).moved(0, 3))
    q.white(lock, edge=1.6)
    q.clipped(lock).black(
        union(
            stroke(course, 2.2).scaled(k, k, (116, -9)).moved(0, d)
            for k, d in ((1.06, 7), (1, 0), (0.95, -7), (1.12, 13))
        )
    )


def _head(p: Plate) -> None:
    face = blob(
        "-20,-250 100,-226 164,-150 186,-84 176,-52! 212,-14 256,24 246,44"
        " 204,54! 214,80 226,98! 224,150! 208,170! 218,204 204,240 168,252!"
        " 110,296 10,300 -70,240 -120,160 -190,20 -160,-170"
    )
    tone = (
        0.98
        - spot(126, -48, 74, 58) * 0.7
        - spot(20, -70, 40, 80) * 0.4
        - spot(196, 62, 26, 12) * 0.4
        - spot(190, -4, 14, 30) * 0.3
    )
    p.solid(
        face,
        tone,
        -20,
        depth=90,
        contrast=0.6,
        pitch=5,
        relief=[(limb("170,-50 224,22", 24, 54), 0.7)],
        halo=3,
    )
    p.black(
        strokes(
            "160,-146 120,-168 64,-160; 148,-172 108,-194 56,-186;"
            " 128,-200 96,-214 60,-210; 204,4 184,22 186,46 204,54",
            4.5,
        )
    )
    p.black(oval(216, 44, 13, 6, -14) | limb("182,-92 156,-126 112,-132 66,-100", 8, 19, 14, 2))
    p.black(
        strokes(
            "72,-52 84,-92 124,-110 166,-88; 74,-36 100,-4 146,0; 66,-56 46,-66 30,-68; 66,-44 46,-42 28,-34",
            5,
        )
    )
    p.black(oval(134, -52, 49, 44))
    p.solid(oval(138, -53, 44, 39), 1.1, rings(150, -60), contrast=0.5, pitch=4, edge=1.6, halo=0)
    p.black(union(trees.branch(96, -52, a, 22, 2.4, seed=a) for a in (-40, 5, 45)) & oval(138, -53, 44, 39))
    p.clipped(oval(136, -53, 50, 46)).solid(
        blob("80,-40! 90,-100 150,-110 186,-76! 130,-76"), 0.75, 0, pitch=4, halo=0, edge=4
    )
    p.black(oval(160, -54, 14, 18))
    p.white(ring(161, -54, 8, 11, width=1.4) | oval(157, -62, 4))
    p.black(stroke("22,-196 44,-160 26,-130 42,-98 22,-66", 5) | stroke("42,-160 58,-146 62,-124", 3.5))
    cheek = blob("60,24 136,44 176,100 182,170 160,244 104,292 10,296 -52,236 -62,140 -16,56")
    p.flat(
        cheek, rings(84, 112).through((50, 0.9), (120, 0.66), (200, 0.2)), rings(84, 112), pitch=6, red=True
    )
    # The flush thins into the face in strokes, or the cheek would be a ball held in front of it.
    flush = union(
        stroke([polar(62, 160, a - 16, 96), polar(62, 160, a - 6, 128), polar(62, 160, a + 10, 160)], 5.5)
        for a in range(130, 312, 4)
    )
    p.tint((flush & face) - oval(134, -52, 50, 46))
    p.black(
        union(trees.branch(x, y, a, 40, 2.4, seed=a) for x, y, a in ((-50, 120, 10), (-6, 56, 60))) & cheek
    )
    p.black(
        strokes(
            "194,60 176,76 184,104; 190,150 184,196 164,252; 200,112 180,104"
            " 164,90; 198,124 178,126 158,122; 198,136 180,148 168,164",
            5,
        )
    )
    for lip in ("192,122! 208,96 234,88 250,104 244,122!", "192,126! 244,126! 250,144 232,162 208,152"):
        p.solid(blob(lip), 0.95, 0, pitch=4, halo=0, edge=3.4)
    p.white(union(stroke([polar(84, 112, a, r) for a in (200 + r, 265, 330 - r)], 4.5) for r in (18, 27, 36)))
    rng = random.Random(3)
    for x, y, _ in along("-160,130 -190,20 -170,-120 -70,-230 50,-250", 38):
        _lock(p, x, y, 140 + (-y) * 0.16 + rng.uniform(-22, 22), rng.uniform(0.9, 1.15))
    for course in ("-100,130 -130,0 -100,-130 0,-220 90,-244", "-60,-20 -34,-100 10,-180 70,-222 124,-218"):
        for x, y, _ in along(course, 36):
            _lock(p, x, y, 135 - y * 0.24 + rng.uniform(-20, 20), rng.uniform(0.75, 1))
    p.solid(blob("-40,0 -62,-30 -96,-22 -106,20 -88,64 -62,74 -50,48"), 1, 40, pitch=4, halo=0, edge=3)
    p.black(strokes("-54,-4 -76,-14 -92,10 -80,48; -54,16 -72,16 -66,44", 7))
    for x, y in ((90, -150), (140, -140)):
        p.white(blob("0,-16! 7,4 0,12 -7,4").at(x, y, 1, 42), edge=2)


def _trumpet(p: Plate) -> None:
    tube = limb("0,0 470,0", 17, 36) | blob(
        "380,-15! 520,-27 600,-62 640,-122! 640,122! 600,62 520,27 380,15!"
    )
    p.solid(
        tube,
        0.8,
        Field(lambda x, y: y / (1 + np.maximum(x - 470, 0) ** 2 / 9000)),
        contrast=1.4,
        pitch=4.5,
        halo=2,
    )
    p.white(oval(644, 0, 44, 126), edge=3, halo=2)
    p.flat(oval(647, 0, 34, 114), spot(664, -70, 40, 70) * 0.7, rings(620, 0, 3), pitch=5, edge=2)
    for x, r in ((4, 25), (30, 15), (150, 24), (350, 28), (500, 33)):
        p.solid(
            oval(x - 15, 0, 5, r * 0.8) | oval(x + 15, 0, 5, r * 0.8) | oval(x, 0, 12, r)
            if x > 100
            else oval(x, 0, 8, r),
            0.95,
            90,
            pitch=4,
            halo=0,
        )


def _cobweb(plate: Plate) -> None:
    hub = np.array([440, 500])
    ends = points("516,510 540,390 420,400 284,490 356,560 410,640 494,620")
    plate.white(line("284,490 420,400 550,330", 1.5))
    plate.white(union(line(np.array([hub, end]), 1.5) for end in ends))
    for k in np.linspace(0.14, 0.8, 7):
        for a, b in zip(ends - hub, np.roll(ends, 1, 0) - hub, strict=True):
            plate.white(limb([hub + a * k, hub + (a + b) * k * 0.45, hub + b * k], 1.2))
    spider = (
        oval(0, 0, 9, 12)
        | oval(0, 14, 6)
        | strokes("0,10 18,-4 22,-22; 0,12 22,6 32,-4; 0,14 22,18 28,32; 0,16 12,28 12,44", 3.4).paired()
    )
    plate.black(oval(440, 504, 20))
    plate.white(spider.at(440, 496, 0.9, 15))


def cut(plate: Plate) -> None:
    plate.light = (0.3, -0.8)
    skies.night(plate)
    _wing(plate.at(-6, -50, 0.95, 0))
    plate.black(oval(130, 730, 296))
    fire.radiance(plate, 130, 730, 200, 276)
    plate.white(ring(130, 730, 284, width=9))
    _cobweb(plate)
    neck = blob("130,880 380,860 400,980 440,1090 300,1180 120,1100")
    plate.solid(neck, 0.9 - spot(300, 960, 150, 60) * 0.8, 20, relief=[(limb("190,940 330,1120", 44, 26), 1)])
    robe = blob("-40,1050! 100,1030 220,1096 350,1110 440,1050! 560,1130 600,1240! -40,1240!")
    plate.solid(robe, 0.6, 20, folds=54, hang=75, depth=60)
    plate.solid(limb("90,1030 220,1100 350,1114 440,1056", 34), 0.95, 90, depth=8)
    plate.black(
        union(
            poly("-9,0 0,-8 9,0 0,8").at(x, y, 1, a)
            for x, y, a in along("96,1034 220,1100 350,1114 436,1060", 26)
        )
    )
    _head(plate.at(215, 790, 0.98, -40))
    _trumpet(plate.at(478, 722, 0.98, -79))
    sleeve = blob("596,770! 700,690! 760,800 760,1240! 560,1240! 600,1120 570,1010 606,900")
    plate.solid(sleeve, 0.55, 10, folds=60, hang=108, depth=60, seed=3)
    plate.black(blob("590,780! 640,716 710,690! 660,760"), halo=3)
    back = blob("540,520 590,528 636,580 660,650 700,716! 640,760! 604,690 556,650 530,600")
    plate.solid(back, 0.82, 40, pitch=4.5, halo=0)
    plate.solid(limb("592,782 650,756 712,692", 26), 0.9, 60, depth=8, halo=0)
    plate.black(strokes("572,548 606,600 634,660; 562,578 590,620 620,668; 616,700 640,690 664,668", 2.6))
    for i in range(4):
        q = plate.at(520 - i * 4, 514 + i * 31, 1 - i * 0.05, 16)
        q.solid(limb("52,8 14,-8! -26,2", 36, 33, 27), 1, 80, pitch=4, halo=0, edge=3)
        q.black(strokes("8,-18 4,-8 8,4; 18,-17 15,-8 18,2; -32,-5 -20,-4 -18,2 -22,10", 2.2))
