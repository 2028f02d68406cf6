"""Dame Sib, a bride again, offers the loving cup at the church door."""

import random

from woodcuts.fields import noise, rings, spot
from woodcuts.geometry import along, points, polar
from woodcuts.parts import (
    bones,
    buildings,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, rect, ring, stroke, strokes, union


def _rose(plate: Plate, x: float, y: float, size: float) -> None:
    p = plate.at(x, y, size / 20, x)
    for reach in (1, 0.55):
        for turn in range(0, 360, 72):
            p.white(oval(*polar(0, 0, turn + reach * 80, 11 * reach), 10 * reach), edge=1.6)
    p.black(oval(0, 0, 3.4))


def _door(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.62, 50, seed=2)
    buildings.archway(plate, 350, 1240, 640, 1170, pointed=True)
    rng = random.Random(1)
    leaf = blob("0,0! 14,-9 38,0! 14,9")
    for course in ("14,620 30,400 130,190 350,44", "690,660 672,400 570,190 350,44"):
        plate.black(limb(course, 62).ragged(8))
        for x, y, turn in along(course, 9):
            p = plate.at(x, y, rng.uniform(0.8, 1.2), turn + 180 + rng.uniform(-85, 85))
            p.white(leaf, edge=1.8)
            p.black(stroke("2,0 16,0 32,0", 2.2))
        for x, y, _ in along(course, 105):
            _rose(plate, x + rng.uniform(-8, 8), y, 25)


def _headdress(p: Plate) -> None:
    veil = blob(
        "-160,-276! -226,-130 -236,80 -270,250! -100,230 100,230 262,240! 232,80 226,-130 160,-276!"
        " 120,-150 0,-120 -120,-150"
    )
    p.flat(veil, 0.34 + noise(13, 420) * 0.34, 90, pitch=5.5, edge=1, halo=2)
    horn = blob("0,-96! 56,-140 120,-186 158,-286! 198,-180 178,-66 116,20! 60,-40")
    for side in (horn, horn.mirrored()):
        p.solid(side, 0.9, 60, edge=3.5, halo=3, pitch=4.6)
    for flip in (False, True):
        net = p.at(0, 0, flip=flip).clipped(horn)
        net.black(
            union(stroke([(i - 70, -10), (i + 30, -110), (i + 90, -280)], 3.6) for i in range(10, 260, 30))
        )
        net.black(
            union(stroke([(20, i - 70), (130, i - 30), (240, i + 50)], 3.6) for i in range(-220, 80, 30))
        )
    band = "-120,30 -104,-56 -56,-104 0,-106 56,-104 104,-56 120,30"
    p.black(limb(band, 30), halo=2)
    p.white(union(oval(x, y, 6.5) for x, y, _ in along(band, 19)))


def _face(p: Plate) -> None:
    face = blob(
        "0,-96 62,-90 96,-44 106,10 122,66 112,124 70,172 6,190 -64,174 -110,126 -122,66 -106,10 -96,-44"
        " -60,-90"
    )
    relief = [
        (oval(66, 56, 42, 34).paired(), 0.8),
        (oval(44, -6, 30, 17).paired(), -0.6),
        (limb("4,-10 8,30 9,50", 16, 22, 36), 1.2),
        (oval(6, 142, 32, 20), 0.8),
    ]
    p.solid(face, 1.0 - spot(8, 170, 60, 7) * 0.5, -35, relief=relief, contrast=0.62, pitch=4.4, edge=3.2)
    for x in (-70, 74):
        p.shade(oval(x, 54, 38), 1 - spot(x, 54, 34, 27) * 0.48, rings(x, 10), pitch=4.2)
    for flip in (False, True):
        eye = p.at(3, 0, flip=flip)
        opening = blob("20,2! 32,-9 50,-11 70,-1! 50,4 34,4")
        eye.white(opening)
        eye.black(oval(44 + (5 if flip else -5), -5, 9.5) & opening)
        eye.black(stroke("17,3 32,-9 52,-11 76,1", 6))
        eye.black(
            strokes(
                "20,4 44,4 72,0; 22,-12 44,-22 70,-12; 24,14 48,14 76,8; 76,-2 86,-6 94,-12; 78,4 88,6 98,6",
                2.6,
            )
        )
        eye.black(stroke("16,-30 44,-54 80,-34" if flip else "16,-24 46,-38 80,-28", 4.5))
    p.white(oval(-49, -6, 2.2) | oval(39, -6, 2.2))
    p.black(strokes("16,-14 16,14 26,42; -12,42 -20,54 -10,63; 28,42 36,54 26,63; -8,60 8,68 24,60", 3.8))
    p.black(oval(-4, 60, 6, 3, 15) | oval(21, 60, 6, 3, -15))
    mouth = blob("-58,80! -24,90 6,92 36,88 68,74! 44,108 6,120 -32,112")
    p.black(mouth.grown(2))
    teeth = union(
        limb([(x, 86 - x * x / 300), (x, 100 - x * x / 300)], 10.5)
        for x in (-39, -27, -15, -3, 13, 25, 37, 49)
    )
    p.white(teeth & mouth.grown(-1))
    p.black(
        strokes(
            "-22,46 -54,62 -70,86 -64,108; 38,46 66,58 80,80 74,104; -22,126 6,132 34,124;"
            " -34,150 6,164 46,148;"
            "-88,116 -62,158 -10,178; 94,112 72,152 30,176",
            3.6,
        )
    )
    p.black(oval(-80, 96, 4))


def _cup(plate: Plate) -> None:
    p = plate.at(356, 810, 1, -4)
    handle = limb("100,30 150,2 190,34 176,104 120,146 84,140", 17, 21, 15).paired()
    p.solid(handle, 0.9, red=True, edge=3, halo=3)
    foot = blob(
        "0,170 26,176! 18,206 34,226 18,246 40,286 92,310! 0,328 -92,310! -40,286 -18,246 -34,226 -18,206"
        " -26,176!"
    )
    bowl = blob("-126,0! 126,0! 112,50 108,110 70,168 0,190 -70,168 -108,110 -112,50")
    p.solid(foot, 0.9, 0, red=True, edge=3.5, halo=3)
    p.solid(bowl, 0.95, 90, red=True, edge=3.5, halo=3, pitch=5)
    p.black(
        strokes("-114,40 0,66 114,40; -112,54 0,80 112,54; -34,226 0,234 34,226; -76,300 0,314 76,300", 4)
    )
    p.black(
        union(
            stroke([(x * 0.3, 184), (x * 0.85, 150 - abs(x) * 0.15), (x, 104 - abs(x) * 0.15)], 5)
            for x in range(-96, 97, 32)
        )
    )
    p.red(oval(0, 0, 128, 32), edge=3.5)
    p.black(oval(0, 2, 114, 23))
    # A fly has tried it first.
    p.white(
        oval(30, 6, 11, 5)
        | oval(44, 6, 4)
        | oval(20, 12, 12, 3, -20)
        | oval(18, 1, 12, 3, 15)
        | ring(32, 6, 44, 11, width=1.6)
    )
    p.white(strokes("24,2 20,-10 27,-14; 32,2 31,-12 38,-15; 39,2 42,-9 48,-11", 2.6))
    for flip in (False, True):
        fist = p.at(0, 0, flip=flip)
        fingers = [
            limb(
                [
                    (226, 50 + i * 19),
                    (190 - i * 2, 38 + i * 23),
                    (164 - i * i, 46 + i * 23),
                    (152 - i * i * 1.6, 58 + i * 22),
                ],
                27,
                23,
                19,
                15,
            )
            for i in range(4)
        ]
        back = blob("196,30 232,34 262,64 286,96! 262,140! 226,130 190,116")
        fist.solid(
            union([back, limb("226,46 196,12 164,-4", 36, 23, 16), *fingers]), 0.97, 60, pitch=4, contrast=0.7
        )
        for i in range(4):
            y = 26 + i * 23
            fist.black(
                stroke(
                    [(206 - i * 2, y + 3), (182, y + 2), (160 - i * i, y + 12), (146 - i * i, y + 26)], 3.4
                )
            )
            fist.black(stroke([(220, y + 14 - i * 2), (223, y + 19 - i * 2), (220, y + 24 - i * 2)], 2.2))
            if not flip and i < 3:
                fist.black(stroke([(190, y + 1), (194, y + 12), (190, y + 26)], 8) | oval(193, y + 12, 6))
        cuff = blob("262,52! 300,70 322,150 306,270 256,370! 246,250 226,140! 256,110")
        fist.solid(cuff, 1, 80, pitch=4.5, contrast=0.8)
        fist.black(
            union(
                blob("0,-11! 4,5 0,9 -4,5").moved(x, y)
                for x, y in points("284,96 262,150 298,160 278,206 262,252 292,248 270,304")
            )
        )


def cut(plate: Plate) -> None:
    _door(plate)
    head = plate.at(344, 424, 1.04, -6)
    _headdress(head)
    gown = blob(
        "240,590 120,640 50,760 20,960 90,1030! 60,1240! 650,1240! 620,1020! 686,950 650,740 580,620 460,580"
    )
    plate.black(gown, halo=3)
    damask = plate.clipped(gown.grown(-4))
    # The pattern on her gown is spiders.
    sprig = union(
        [
            ring(0, 0, 9, 12, width=2.4),
            oval(0, 0, 3, 5),
            strokes("0,-13 4,-20 0,-28; 2,14 16,10 22,-6; 2,16 12,22 20,20", 3.4).paired(),
        ]
    )
    damask.white(
        union(
            sprig.at(x + row % 2 * 31, y, 1, (350 - x) / 22)
            for row, y in enumerate(range(630, 1240, 44))
            for x in range(10, 700, 62)
        )
    )
    damask.black(
        strokes(
            "170,700 140,860 190,1000; 530,690 570,860 520,1000; 250,1000 220,1130 190,1260;"
            " 460,1000 490,1130 530,1260",
            34,
        )
    )
    damask.shade(gown, 1 - spot(390, 1000, 210, 170) * 1.7, 80, pitch=4)
    chest = blob("236,570! 196,630! 250,730 356,780 460,720 516,616! 470,560!")
    plate.white(chest.grown(30) & rect(0, 596, 700, 900), edge=2.5)
    plate.black(
        union(
            stroke([(x, y - 8), (x + 1, y), (x, y + 9)], 6)
            for x, y, _ in along("182,640 236,740 356,796 476,730 530,626", 27)
        )
    )
    plate.solid(chest, 0.98 - spot(370, 630, 130, 26) * 0.6, 10, contrast=0.5, pitch=4.4, halo=0)
    plate.black(stroke("366,716 360,750 362,790", 5))
    beads = "250,620 290,680 360,700 430,672 466,610"
    plate.black(union(oval(x, y, 5) for x, y, _ in along(beads, 11)))
    for x, y in ((300, 700), (362, 716), (424, 692)):
        bones.skull(plate, x, y, 38, "front")
    _face(head)
    _cup(plate)
