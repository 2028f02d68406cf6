"""The meek stand bowed and smiling, rank behind rank. One has brought a cudgel, and is peeping."""

import random

from woodcuts.fields import down, rings, spot
from woodcuts.parts import hands, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, stroke, strokes, union


def _hair(p: Plate, style: int) -> None:
    if style == 0:
        p.black(blob("-64,-30 -72,0 -62,22! -54,-6 -56,-44!").furry(8, 6, 100).paired())
        p.black(strokes("-56,-44 -20,-76 34,-72; -56,-36 -10,-64 44,-58; -56,-48 -30,-84 16,-84", 1.8))
    elif style == 1:
        mop = blob("-68,4! -72,-50 -40,-92 10,-98 56,-78 72,-36 68,4! 52,-26 0,-30 -52,-26")
        p.black(mop.furry(6, 7, 90), halo=1.2)
        p.white(
            union(
                stroke([(x * 0.15, -84), (x * 0.8, -62), (x, -28 + abs(x) * 0.1)], 1.8)
                for x in range(-62, 63, 9)
            )
        )
    elif style == 2:
        p.black(strokes("-36,-40 0,-34 36,-40; -30,-52 0,-47 30,-52", 1.6))
        p.black(
            union(oval(x, y, 0.9, 1.5) for x, y in (oval(0, -52, 54, 36) - oval(0, -30, 44, 26)).scatter(6))
        )
    else:
        cloth = blob(
            "0,-100 56,-80 76,-20 64,46 20,92! 52,34 54,-14 0,-44! -54,-14 -52,34 -20,92! -64,46"
            " -76,-20 -56,-80"
        )
        p.solid(cloth, 0.7, rings(0, 10), pitch=4, halo=0)
        p.white(limb("0,92 -26,112", 13, 18, 0) | limb("0,92 24,116", 13, 18, 0) | oval(0, 90, 9), edge=2)


def _face(p: Plate, style: int, rng: random.Random, peeping: bool) -> None:
    jaw, nose, smile = rng.uniform(36, 54), rng.uniform(50, 60), rng.uniform(28, 38)
    p.solid(oval(-62, 2, 9, 18, -18).paired(), 0.8, pitch=4, halo=0, edge=2)
    skull = blob(f"0,-88 48,-70 63,-20 58,22 {jaw},62 16,88 -16,88 {-jaw},62 -58,22 -63,-20 -48,-70")
    tone = 1 - (spot(-26, 12, 19, 13) + spot(26, 12, 19, 13)) * 0.36 - spot(6, nose + 2, 18, 8) * 0.5
    p.black(skull.grown(3).moved(2, 6))
    p.solid(skull, tone, rings(0, -90, 0.7), pitch=4, contrast=0.45, halo=0, edge=2.2)
    if style == 2:
        p.black(union(oval(x, y, 0.9) for x, y in (skull & rect(-60, 58, 60, 90)).scatter(4.5)))
    p.black(strokes("-10,-10 -26,-10 -48,2", 4.4).paired() | strokes("-24,-24 0,-20 24,-24", 1.6))
    p.black(
        strokes("-10,18 -26,25 -45,15", 4.4).paired()
        | strokes("-16,30 -30,32 -44,25; -45,15 -50,14 -55,9", 1.5).paired()
    )
    if peeping:
        p.white(blob("9,18! 24,4 47,12! 30,25"), edge=2)
        p.black(oval(26, 11, 7) | stroke("8,18 24,4 50,11", 5))
        p.white(oval(24, 11, 1.6))
    p.white(limb(f"0,8 -1,{nose - 8}", 7, 15))
    p.black(stroke(f"6,6 8,30 14,{nose - 12} 8,{nose - 2} 0,{nose + 1} -9,{nose - 3} -13,{nose - 12}", 3.4))
    p.black(stroke(f"{-smile},52 -16,66 0,69 16,66 {smile},50", 4.2) | stroke("-9,76 0,78 9,76", 2.6))
    p.black(strokes(f"-15,40 {-smile},46 {-smile - 4},60", 2.2).paired())
    _hair(p, style)


def _person(p: Plate, style: int, rng: random.Random, tilt: float, peeping: bool = False) -> None:
    smock = blob("0,-30 80,-10 122,60 134,330! -134,330! -122,60 -80,-10")
    p.solid(smock, 0.08, 20, folds=40, pitch=4.5, contrast=0.5, halo=1.5, seed=rng.randrange(50))
    _face(p.at(0, 0, 1, tilt), style, rng, peeping)
    if p.scale < 0.6:
        return
    q = p.at(0, 186, 1, tilt * -0.5, flip=style % 2 == 0)
    cap = blob("-62,16! -56,-24 -26,-62 20,-78 64,-66 88,-34! 44,-44! 54,-16 62,16!")
    q.solid(cap, 0.8, 20, pitch=4, folds=34, hang=110, contrast=0.6, halo=0, seed=style)
    q.black(strokes("44,-44 24,-50 4,-44; 44,-42 30,-30 24,-10", 4))
    q.white(oval(90, -28, 10).furry(6, 5, 90), edge=1.4)
    cuff = blob("-68,4! 0,14 68,4! 70,34! 0,46 -70,34!")
    q.white(cuff, edge=2.4)
    q.clipped(cuff).black(union(stroke([(x, 4), (x * 1.05, 26), (x, 50)], 3) for x in range(-60, 61, 8)))
    for side in (-1, 1):
        hands.hand(p, side * 104, 172, 68, "grip", -90 - side * 116, flip=side > 0)
        sleeve = blob("90,138! 118,128 116,80! 138,130 142,196 116,204 90,182!").moved(10, 6).scaled(side, 1)
        p.black(sleeve)
        p.white(
            strokes(
                "90,136 88,160 90,184; 92,138 116,128 114,60; 92,184 118,204 140,196; 104,146"
                " 110,168 106,186",
                3,
            )
            .moved(10, 6)
            .scaled(side, 1)
        )


def _cudgel(p: Plate) -> None:
    club = blob(
        "-15,60! -18,-120 -34,-230! -52,-256 -40,-280! -54,-370 -66,-400! -52,-424 -40,-480 6,-500"
        " 48,-470 54,-400! 70,-372 50,-344! 36,-240 18,-110 15,60!"
    )
    for x, y, turn in ((-44, -450, 200), (-46, -330, 175), (44, -440, -25), (36, -290, 5), (0, -490, -85)):
        p.black((poly("0,-4 44,-2 44,2 0,4") | oval(44, 0, 3, 9)).at(x, y, 1, turn), halo=2)
    p.solid(club, 0.85, 90, red=True, texture="gouge", bump=0.4, edge=4, halo=0)
    for x, y in ((-8, -410), (14, -320), (-10, -236)):
        p.black(oval(x, y, 10, 17) - oval(x, y, 6, 12) | oval(x, y, 2.5, 6))


def cut(plate: Plate) -> None:
    skies.daylight(plate, 260, clouds=0)
    rng = random.Random(64)
    plate.flat(rect(-40, 262, 740, 1240), down((262, 0.1), (300, 0)), 0)
    for y, size in ((244, 7), (256, 10), (276, 14)):
        for x in range(-10, 720, size * 2):
            p = plate.at(
                x + rng.uniform(-3, 3), y + rng.uniform(-4, 4) - x * 0.02, size / 10, rng.uniform(-20, 20)
            )
            p.black(oval(0, 20, 15, 22))
            p.white(oval(0, 0, 8, 11), edge=1.2)
            p.black(strokes("-6,1 -3,3 -1,1; 1,1 3,3 6,1; -4,6 0,8 4,6", 1.2))
    for y, scale, start in ((316, 0.33, 10), (392, 0.5, -10), (500, 0.74, 50)):
        for i, x in enumerate(range(start, 760, round(scale * 190))):
            _person(
                plate.at(x, y + rng.uniform(-10, 10) - x * 0.02, scale),
                (i * 3 + y // 8) % 4,
                rng,
                rng.uniform(-18, 18),
            )
    _cudgel(plate.at(432, 600, 1.05, 14))
    hands.hand(plate, 478, 626, 104, "grip", 204, flip=True, sleeve=0.1)
    for x, y, style, tilt in ((96, 664, 3, 14), (604, 670, 1, -16), (330, 630, 2, -8)):
        _person(plate.at(x, y, 0.98), style, rng, tilt)
    _person(plate.at(150, 892, 1.28, -2), 1, rng, 12)
    _person(plate.at(486, 852, 1.42, 2), 0, rng, -11, peeping=True)
