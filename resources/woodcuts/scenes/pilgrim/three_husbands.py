"""Dame Sib lies wide awake under one quilt with her three dead husbands."""

import math

from woodcuts.fields import rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import (
    bones,
    buildings,
    ground,
    hands,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, strokes, union


def _husband(p: Plate, gape: float, striped: bool) -> None:
    p.solid(blob("-20,50! 20,50! 58,76 64,170! -64,170! -58,76"), 0.7, 80, folds=24)
    p.black(poly("-20,46 20,46 0,104"))
    p.white(union(oval(0, y, 8, 3) for y in range(56, 92, 8)))
    bones.skull(p, 0, 0, 104, gape=gape)
    cap = blob("-40,-26! -36,-70 -10,-116 30,-134 66,-108 74,-62! 50,-92 32,-92! 38,-60 40,-26! 0,-34")
    p.solid(cap, 0.95, 10, pitch=4.5)
    if striped:
        p.clipped(cap.grown(-1)).black(
            strokes(
                "-60,-44 0,-56 56,-44; -56,-60 0,-74 44,-68; -46,-84 4,-92 40,-84; -26,-120"
                " 14,-108 36,-90; 28,-146 36,-116 34,-88; 80,-126 58,-108 42,-90",
                9,
            )
        )
    else:
        p.black(strokes("-20,-44 -12,-84 16,-114; 14,-44 16,-74 30,-94; 32,-94 40,-108 56,-100", 2.4))
    p.solid(limb("-38,-27 0,-35 38,-27", 15), 1, 90, pitch=4, halo=0)
    p.white(oval(75, -54, 9).furry(8, 4), edge=1.4)


def _sib(p: Plate) -> None:
    p.solid(blob("-40,40 40,40 84,76 96,170! -96,170! -84,76"), 0.95, 80, folds=26)
    horns = blob("-1,-52! 22,-62 48,-86 60,-128! 78,-84 68,-40 44,0! -1,0!").paired()
    p.solid(blob("-58,-122! 0,-84 58,-122! 66,-40 62,50! -62,50! -66,-40"), 0.5, 88, folds=16, pitch=4)
    p.solid(horns, 1, 50, pitch=4.5, contrast=0.6)
    p.clipped(horns).black(
        union(
            line([(x, 0), (x + 120, -130)], 1.1) | line([(x, 0), (x - 120, -130)], 1.1)
            for x in range(-190, 200, 13)
        )
    )
    face = blob("-1,-48! 26,-42 38,-18 45,12 46,34 36,56 18,68 -1,70!").paired()
    p.black(face.grown(3))
    p.solid(
        face,
        1.08 - spot(16, -3, 13, 9) * 0.3 - spot(-16, -3, 13, 9) * 0.3,
        -30,
        contrast=0.55,
        pitch=4,
        halo=0,
        relief=[(oval(25, 20, 16).paired(), 0.5)],
    )
    p.black(limb("-40,-14 -28,-40 0,-46 28,-40 40,-14", 9))
    p.white(union(oval(x, y, 2.4) for x, y, _ in along("-40,-14 -28,-40 0,-46 28,-40 40,-14", 7)))
    for x in (-16, 16):
        p.white(oval(x, -3, 9.4, 6.4), edge=1.6)
        p.black(oval(x + 4.4, -3, 3.6))
    p.black(strokes("5,-5 15,-10 28,-4; 5,-14 15,-20 30,-17", 2.6).paired())
    p.black(
        strokes(
            "7,5 16,9 27,4; 9,9 18,13 28,8; 6,14 9,19 6,23; 11,22 18,30 19,41;"
            " -3,56 16,54 30,44; -3,64 18,61 38,44; 2,-14 2,-19 3,-25",
            1.2,
        ).paired()
    )
    p.black(
        strokes(
            "-6,22 0,25 6,22; 4,-6 4,6 6,15; -13,36 -5,34 5,34 14,33; -5,39 0,40 5,39; -8,49 0,46 8,49", 2.1
        )
        | oval(-24, 36, 1.5)
    )
    p.shade(oval(29, 23, 10, 8).paired(), 0.68, 55, pitch=4)


def _quilt(plate: Plate) -> None:
    top = "-40,690 100,640 280,626 470,650 600,640 740,690"
    quilt = ground.below(top) & rect(-40, 0, 740, 1040)
    mounds = [
        (blob("270,640 390,740 390,900 350,1040 200,1040 150,880 160,730"), 0.9),
        (limb("100,700 50,1040", 80, 70) | limb("470,700 490,1040", 80) | limb("600,700 660,1040", 80), 0.8),
    ]
    plate.solid(quilt, 0.85, 20, relief=mounds, depth=40, red=True, halo=0)

    def at(u: float, v: float) -> tuple[float, float]:
        x = 350 + u * (58 + v * 5)
        return x, 690 + v * 42 + v * v * 1.6 - 52 * math.exp(-(((x - 272) / 110) ** 2)) + math.sin(
            u * 2.4
        ) * 7

    q = plate.clipped(quilt)
    for v in range(8):
        for u in range(-7, 7):
            corners = [
                at(u, v),
                at(u + 0.5, v),
                at(u + 1, v),
                at(u + 1, v + 1),
                at(u + 0.5, v + 1),
                at(u, v + 1),
            ]
            q.black(line(corners[:4], 2.2))
            if (u + v) % 2:
                q.black(
                    poly(
                        [
                            at(u + 0.5, v + 0.18),
                            at(u + 0.82, v + 0.5),
                            at(u + 0.5, v + 0.82),
                            at(u + 0.18, v + 0.5),
                        ]
                    )
                )
            else:
                q.black(
                    union(line([at(u + k, v + 0.12), at(u + k, v - 0.12)], 1.6) for k in (0.2, 0.4, 0.6, 0.8))
                )
    plate.solid(limb(top, 56, 62, 56), 1, 80, folds=50, hang=100, depth=16, halo=0)


def _foot(p: Plate, bony: bool) -> None:
    toes = ((-17, -112, 11), (0, -112, 7.5), (12, -106, 7), (22, -98, 6.4), (30, -87, 6))
    if bony:
        for x, y, r in toes:
            bones.bone(p, [(x * 0.4, -26), (x * 0.9, y + 28)])
            p.white(
                limb([(x * 0.9, y + 26), (x, y + 10)], r * 1.2)
                | limb([(x, y + 3), (x, y - 8)], r * 1.3, r * 0.7),
                edge=1.6,
            )
        p.solid(blob("-14,-32 14,-30 18,0 0,16 -18,0"), 1, pitch=4, halo=0)
        return
    for x, y, r in toes:
        p.solid(oval(x, y, r, r * 1.5), 1.1, pitch=4, halo=0, edge=2)
    p.solid(blob("-26,-90 0,-98 32,-76 30,-36 22,4 0,16 -20,0 -16,-42"), 1, 10, pitch=4, halo=0)
    p.black(strokes("-22,-62 -4,-58 6,-76; -12,-40 2,-36 16,-42; -12,-24 2,-27 16,-22", 1.8))


def cut(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.1, 70)
    cross = plate.at(500, 232, 1, 14)
    cross.solid(line("0,-50 0,56", 13) | line("-32,-18 32,-18", 13), 0.9, 90, depth=4, pitch=4, halo=0)
    for flip in (False, True):
        q = plate.at(700 * flip, 0, flip=flip)
        q.solid(
            blob("-40,-40! 270,-40! 200,130 100,250 30,310! 20,600! -40,600!"),
            0.36,
            110,
            folds=34,
            hang=122,
            depth=50,
            seed=flip,
        )
    for x in range(20, 760, 96):
        swag = blob("-50,-30! 50,-30! 48,44 0,80 -48,44").moved(x, x * 0.02)
        plate.white(swag.furry(16, 6), edge=1)
        plate.solid(swag, 0.25, rings(x, 0), halo=0)
    for x in (110, 350, 590):
        plate.solid(
            blob("-130,-80! 0,-66 130,-84! 122,20 134,150! -134,150! -122,20").moved(x, 500),
            0.3,
            0,
            depth=50,
            halo=1.5,
        )
    _husband(plate.at(606, 480, 1.25, 10, flip=True), 0.9, True)
    _husband(plate.at(88, 486, 1.3, 8, flip=False), 0.1, True)
    _husband(plate.at(468, 504, 1.35, -17, flip=True).at(0, 0, flip=True), 0.35, False)
    _sib(plate.at(282, 440, 1.85, -3))
    _quilt(plate)
    hands.hand(plate, 520, 624, 128, "limp", 128, bony=True, arm=0)
    hands.hand(plate, 50, 632, 118, "limp", 78, bony=True, arm=0)
    bottle = plate.at(318, 716, 1.15, 12)
    bottle.black(blob("-11,-72! 11,-72! 11,-40 36,-8 28,42! -28,42! -36,-8 -11,-40"), halo=2.4)
    bottle.white(rect(-9, -90, 9, -72), edge=2)
    bones.skull(bottle, 3, 6, 42, "front")
    hands.hand(plate, 208, 722, 104, "grip", -6)
    plate.solid(
        blob("150,572 196,580 186,640 178,676! 222,690! 218,752! 150,756 108,716 116,630"),
        1,
        30,
        pitch=4.5,
        halo=0,
        edge=3.4,
    )
    plate.black(
        strokes(
            "180,676 156,684 136,706; 178,668 154,660 134,668; 200,688"
            " 204,720 196,752; 160,596 146,620 142,646",
            3,
        )
    )
    plate.black(ground.below("-40,990 60,950 160,984 270,940 400,984 500,950 580,976 660,950 740,990"))
    for x, turn, bony in ((76, -6, True), (272, 0, False), (470, 4, True), (620, 10, True)):
        size = 1 if bony else 1.3
        _foot(plate.at(x + 26 * size, 1050, size, turn + 9), bony)
        _foot(plate.at(x - 26 * size, 1050, size, turn - 9, True), bony)
    board = ground.below("-40,1050 150,1062 350,1070 550,1068 740,1062")
    buildings.planks(plate, board, 0.25, 60, 1)
    plate.solid(limb("-40,1060 350,1078 740,1072", 32), 0.6, 0, texture="gouge")
    for x in range(56, 700, 98):
        leaf = union(oval(*polar(x, 1150, a, 17), 17) for a in range(0, 360, 90))
        plate.black(oval(x, 1150, 41), halo=2.5)
        plate.white(leaf - leaf.grown(-3) | oval(x, 1150, 6))
