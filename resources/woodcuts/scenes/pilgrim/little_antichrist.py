"""A small boy with a candle throws the shadow of the Beast."""

from woodcuts.fields import noise, rings, spot
from woodcuts.geometry import along, points
from woodcuts.parts import buildings, faces, fire, hands, interiors
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, strokes, union


def _claw() -> Shape:
    fingers = (
        "-20,-20 -84,-30! -128,-72! -134,-124",
        "-18,-56 -56,-130! -58,-190! -30,-240",
        "0,-60 -4,-146! 16,-208! 58,-244",
        "18,-54 46,-128! 84,-172! 132,-184",
        "24,-36 76,-84! 120,-102! 158,-88",
    )
    return union([oval(0, -34, 34, 54), *(limb(finger, 26, 15, 23, 12, 18, 9, 0) for finger in fingers)])


def _shadow(plate: Plate) -> None:
    trunk = blob(
        "400,1030! 410,900 380,780 330,670 320,560 370,470 350,380 440,260"
        " 540,320 620,430 640,570 600,720 600,880 650,1030!"
    )
    skull = blob(
        "450,220 380,180 310,196! 270,236 180,256 130,246! 112,290! 130,310! 220,316 330,336!"
        " 260,390 170,420! 176,446! 150,500! 220,462 330,440 420,400 470,320"
    )
    teeth = union(
        poly("-9,-4 9,-4 3,26").at(x, y, 1 + (x < 150) * 0.8, turn)
        for x, y, turn in along("134,306 220,314 296,328", 23)
    )
    teeth |= union(
        poly("-8,4 8,4 3,-24").at(x, y, 1, turn) for x, y, turn in along("180,420 230,404 270,384", 23)
    )
    tongue = limb("320,360 230,362 150,372 100,352 60,372", 14, 10, 7, 0)
    horns = limb("340,210 270,150 240,80 280,20", 54, 40, 24, 0) | limb(
        "430,230 530,190 570,110 520,24", 66, 50, 28, 0
    )
    ear = blob("450,250! 520,236 600,230! 540,286 470,310!")
    crown = poly("340,200 330,110 364,156 386,84 404,156 446,108 432,220")
    spines = union(
        poly("-20,6 20,6 14,-46").at(x, y, 1, turn)
        for x, y, turn in along("540,326 616,430 636,570 606,690", 44)
    )
    arm = limb("400,540 290,640! 190,610", 110, 56, 60, 34) | poly("270,650 320,720 316,640")
    tail = limb("420,980 290,990 160,950 150,880 210,876", 54, 28, 15, 8) | poly(
        "198,850 256,892 192,902 208,878"
    )
    beast = union(
        [
            trunk.furry(26, 20, 100),
            skull,
            teeth,
            tongue,
            horns,
            ear,
            crown,
            spines,
            arm,
            _claw().at(200, 606, 0.88, -128, True),
            tail,
        ]
    )
    plate.shade(beast.grown(4), 0.5, 60, pitch=4)
    plate.black(beast)
    # The courses of the wall show through, so that it stays a shadow.
    joints = union(
        line([(0, y), (700, y - 8)], 1.6)
        | union(line([(x, y - 4), (x, y + 50)], 1.6) for x in range(y % 108, 700, 108))
        for y in range(4, 1030, 54)
    )
    plate.lighten(joints & beast.grown(-8), 0.75 + noise(40) * 0.7, 45, pitch=4)
    plate.shade(joints - beast, 0.5 + noise(60) * 0.7, 45, pitch=4)
    plate.white(blob("286,268! 316,244 362,234! 336,268") - oval(322, 254, 4, 16))


def _boy(plate: Plate) -> None:
    for leg, flip in (("546,1090 536,1130 534,1160", True), ("590,1090 598,1130 604,1164", False)):
        x, y = points(leg)[-1]
        foot = blob("-10,-10 9,-10 16,2 34,9 32,17 -11,16").at(x, y, 1, 0, flip)
        plate.solid(limb(leg, 26, 23, 16) | foot, 0.95, 0, pitch=4)
    hands.hand(plate, 470, 922, 58, "claw", -112)
    shirt = blob(
        "546,916! 516,940 494,948! 482,916! 456,928! 476,984! 524,982! 516,1040 498,1108! 540,1118"
        " 580,1110 632,1116! 618,1040! 646,1040! 646,1012! 628,1004! 616,948 588,920!"
    )
    folds = (
        "540,990 532,1050 524,1110; 566,980 566,1050 560,1112; 590,1030 598,1070"
        " 602,1110; 596,962 600,1010 618,1038; 490,952 500,966 496,980"
    )
    plate.lit(0.8, 0).solid(shirt, 1, 75, pitch=4, relief=[(strokes(folds, 10), -1.2)], edge=3, contrast=0.6)
    plate.black(strokes(folds, 3))
    face = faces.Face("child", "calm", age=0, gaunt=0.1, gaze=(-0.7, 0))
    faces.head(plate, 564, 874, 104, face, turn=5, flip=True, neck=False)
    crown = poly("-44,4 -54,-62 -28,-30 -16,-76 4,-32 24,-72 32,-28 60,-50 44,4 0,-2").at(570, 840, 1, 12)
    plate.white(crown.grown(3))
    plate.red(crown, edge=2.6)
    plate.black(strokes("-28,-30 -26,-14 -24,0; 4,-32 3,-16 2,-2; 32,-28 28,-12 26,2", 2).at(570, 840, 1, 12))
    fire.radiance(plate, 664, 936, 22, 40, white=False)
    fire.candle(plate.at(664, 1016, 0.7), 76, lit=False)
    plate.white(blob("664,960 654,944 660,928 666,908! 670,928 674,944"), edge=2.4)
    plate.black(oval(664, 1018, 24, 6))
    hands.hand(plate, 644, 1030, 40, "cup", -5)


def cut(plate: Plate) -> None:
    glow = rings(650, 940)
    plate.flat(plate.whole, glow.through((0, 1), (700, 0.92), (1150, 0.55)) + noise(50) * 0.06, glow, pitch=7)
    for patch in (blob("-20,700 50,730 70,800 40,900 -20,920"), blob("590,60 660,30 730,60 730,170 640,150")):
        buildings.masonry(plate, patch.ragged(7, 16), 0.7, 20)
    plate.black(limb("640,160! 620,200! 640,240!", 4, 1) | limb("700,640! 650,670! 640,710! 600,730!", 4, 1))
    _shadow(plate)
    # His height has been notched each birthday, by himself.
    plate.black(union(line([(668, y), (692, y - 2)], 3) for y in (800, 818, 840, 858, 880)))
    interiors.floorboards(plate, rect(-40, 1030, 740, 1240), (300, 700), 0.7)
    plate.shade(rect(-40, 1030, 740, 1240), spot(600, 1130, 420, 200) * 1.2, 0)
    plate.black(line("-40,1030 740,1030", 7) | poly("400,1030 650,1030 606,1174 520,1172"))
    _boy(plate)
    # The kingdoms of the earth, in toy bricks.
    for x, y, turn in ((90, 1150, 0), (146, 1160, 0), (250, 1150, 80)):
        toy = plate.at(x, y, 1, turn)
        toy.flat(
            poly("-22,0 -22,-76 -12,-76 -12,-66 -4,-66 -4,-76 5,-76 5,-66 13,-66 13,-76 22,-76 22,0"),
            0.5 + spot(22, -40, 30, 90) * 0.6,
            90,
            pitch=4,
            edge=2.5,
            halo=2,
        )
        toy.black(buildings.arch(0, 0, 16, 26) | rect(-3, -54, 3, -40))
