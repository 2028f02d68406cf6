"""A painter glances round, well pleased with the screaming face on his easel."""

from woodcuts.fields import noise, rings, spot
from woodcuts.parts import (
    bones,
    faces,
    interiors,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def _studio(plate: Plate) -> None:
    plate.flat(
        plate.whole,
        0.95 - spot(700, 500, 260, 700) * 0.7 - spot(0, 0, 300, 260) * 0.45 + noise(9, 90) * 0.08,
        90,
        pitch=5,
    )
    plate.black(line("8,240 40,290 30,340 62,400 54,450", 2) | line("40,290 76,300", 1.6))
    interiors.floorboards(plate, rect(-40, 980, 740, 1240), (300, 500))
    plate.shade(rect(-40, 900, 740, 1240), 1 - spot(480, 1030, 260, 80), 0)
    for ends in ("420,20 660,1130", "400,20 250,1080", "410,20 470,1020"):
        interiors.beam(plate, ends, 30, 0.25)


def _scream(plate: Plate) -> None:
    panel = poly("130,86 664,56 678,790 152,780")
    plate.flat(poly("112,96 130,86 152,780 134,776"), 0.9, 0, edge=2.5, halo=2)
    plate.black(panel, halo=3)
    p = plate.clipped(panel.grown(-6)).at(420, 340, 1.42, 9)
    for x, y, turn in ((-170, 150, -4), (160, 150, -8), (-170, 260, 0), (175, 290, -8), (130, 380, -6)):
        tongue = p.at(x, y, 1, turn)
        tongue.black(limb("0,40 -12,-50 12,-120 -6,-210", 60, 52, 26, 4))
        tongue.white(
            union(
                stroke(
                    [(k * 10, 50), (k * 11 - 12, -50), (k * 7 + 12, -120), (-6 + k * 2, -210 + abs(k) * 26)],
                    5,
                )
                for k in range(-2, 3)
            )
        )
    hair = stroke("0,-130 -7,-156 7,-180 -3,-216", 4)
    p.white(
        union(
            hair.scaled(1, 0.86 + turn * 7 % 5 * 0.05, (0, -50)).rotated(turn, (0, -50)).scaled(0.9, 1)
            for turn in range(-100, 101, 3)
        )
    )
    head = blob(
        "0,-156 66,-138 98,-80 96,-20 104,20 80,70 66,150 40,208 0,222 -40,208 -66,150 -80,70 -104,20"
        " -96,-20 -98,-80 -66,-138"
    )
    p.black(head.grown(9))
    relief = [
        (limb("0,-40 0,0 0,30", 16, 20, 38), 1.3),
        (oval(44, -26, 32, 28).paired(), -0.9),
        (oval(72, 20, 26, 18).paired(), 0.8),
        (oval(68, 84, 16, 46).paired(), -1),
    ]
    tone = (
        1
        - (spot(42, -26, 34, 30) + spot(-42, -26, 34, 30)) * 0.72
        - (spot(66, 76, 14, 40) + spot(-66, 76, 14, 40)) * 0.6
    )
    p.solid(head, tone, rings(0, 110, 1.2), relief=relief, contrast=0.7, pitch=4.8)
    eye = blob("20,-24! 30,-44 52,-42 70,-16! 50,-6 30,-8").paired()
    p.black(eye.grown(4))
    p.white(eye)
    p.black(strokes("22,-26 30,-24 34,-28; 68,-17 60,-20 56,-16; 52,-40 50,-34 52,-30", 1.2).paired())
    p.black((oval(-47, -22, 8) | oval(38, -22, 8)) | strokes("8,-82 30,-66 60,-56 86,-30", 10).paired())
    p.black(
        strokes(
            "-3,-104 24,-104 50,-88 78,-76; -3,-120 30,-120 70,-98; 5,-50 3,-70 6,-94; 16,14 26,30 16,40;"
            " 26,24 52,60 56,130 42,184; 30,4 56,6 80,-4",
            3.4,
        ).paired()
        | oval(10, 37, 7, 4.5, -20).paired()
    )
    p.shade(head - head.moved(16, 4), 0.55, rings(0, 110, 1.2), pitch=4.8)
    p.white(blob("0,0! 5,22 0,30 -5,22").moved(-58, -2), edge=1.8)
    mouth = blob("0,60 26,62 42,96 38,156 20,188 0,192 -20,188 -38,156 -42,96 -26,62")
    p.black(mouth)
    upper = union(limb([(x, 60 + x * x / 90), (x, 74 + x * x / 90)], 9) for x in (-25, -15, -5, 5, 25))
    lower = union(limb([(x, 190 - x * x / 50), (x, 178 - x * x / 50)], 8) for x in (-22, -13, 4, 13, 22))
    p.white((upper | lower) & mouth.grown(-2.5))
    p.flat(blob("-24,160 -16,134 0,136! 16,134 24,160 0,168"), 0.42, 90, pitch=4)
    interiors.beam(plate, "110,792 700,808", 32, 0.8)


def _painter(plate: Plate) -> None:
    plate.solid(limb("330,860 470,850! 506,740", 110, 88, 46), 0.2, 60, folds=30, hang=10, halo=3)
    plate.white(limb("516,720 478,590", 12), edge=2.5, halo=1)
    tip = blob("484,598! 488,570 468,540 452,508! 452,552 462,590 472,602!")
    plate.red(tip.grown(4) | blob("0,-20! 7,0 0,9 -7,0").moved(446, 590), edge=2, halo=3)
    plate.black(strokes("480,596 474,566 458,534; 474,598 466,576 458,556", 2))
    plate.flat(line("477,596 484,620", 19), 0.5, -15, pitch=4, edge=2, halo=1)
    plate.black(blob("480,750 474,700 500,664 540,680 536,750").grown(4))
    plate.solid(
        blob("486,756! 478,716 488,686 520,672 540,700 530,756!")
        | limb("490,720 478,690 490,660", 20, 16, 12),
        0.97,
        pitch=4,
        contrast=0.6,
        halo=0,
    )
    for i in (2, 1, 0):
        plate.white(
            limb(
                [(528 + i * 3, 690 + i * 15), (522 + i * 4, 666 + i * 16), (502 + i * 5, 654 + i * 18)],
                16,
                15,
                12,
            ),
            edge=2.2,
        )
    plate.flat(line("478,760 538,760", 18), 0.7, 90, pitch=5, edge=2)
    smock = blob("170,770 280,780 370,820 392,920 380,1040 420,1240! 50,1240! 80,1040 60,900 90,812")
    plate.black(limb("110,860 60,980! 60,1000", 90, 70), halo=3)
    plate.black(smock, halo=3.5)
    sheen = (
        spot(150, 880, 60, 90) + spot(270, 900, 20, 110) + spot(140, 1150, 30, 90) + spot(260, 1170, 26, 80)
    )
    plate.lighten(smock.grown(-4), sheen * 0.5, 62, pitch=4.6)
    plate.white(
        strokes(
            "170,850 180,940 200,1040; 240,860 236,950 232,1040; 310,860 296,960 270,1040;"
            " 180,1090 160,1150 150,1220; 300,1090 320,1150 330,1220",
            4,
        )
    )
    plate.white(
        stroke("76,1040 230,1072 386,1044", 12)
        | strokes(
            "230,1070 190,1036 180,1070 230,1072; 230,1070 276,1036 284,1070 230,1072;"
            " 230,1070 214,1120 220,1170; 232,1070 254,1110 250,1150",
            7,
        )
    )
    _profile(plate.at(232, 700, 1, -8))
    plate.solid(blob("130,792! 160,768 220,790 286,786! 300,826! 220,838"), 0.95, 80, folds=16, pitch=4)
    cap = blob("140,690! 96,650 130,590 220,562 300,572 316,610 290,630! 220,642")
    plate.solid(cap, 0.2, 20, folds=36, hang=-50, halo=3)
    plate.white(stroke("146,676 216,634 290,618", 5))
    held = plate.at(4, 1000, 0.9, -12).at(0, -900)
    palette = blob("14,930 60,880 150,884 190,930 160,960 170,1000 100,1030 30,1000")
    held.solid(palette, 0.95, 10, depth=6, texture="gouge", edge=3.5, halo=3)
    for x, y, tone in ((50, 930, 0), (84, 904, 0.5), (126, 906, 0), (48, 974, 0.4), (90, 1002, 0)):
        held.flat(oval(x, y, 14, 11).ragged(3, 7), tone, 40, pitch=4, edge=1.5)
    held.black(oval(130, 964, 17, 14))
    held.solid(limb("134,968 116,956 98,954", 22, 19, 16), 0.95, pitch=4, halo=0)


def _profile(p: Plate) -> None:
    """Fat with content, and looking back at the sitter."""
    head = blob(
        "-60,-60 50,-72 70,-34 68,-16! 80,2 98,8 100,24 80,30! 84,44! 72,52! 80,62 76,72! 80,88 56,104"
        " 20,112 -50,104 -72,30"
    )
    p.black(head.grown(3))
    p.lit(0.6, -0.6).solid(
        head, 0.98, -40, relief=[(oval(38, 22, 28, 22), 0.9)], pitch=4, contrast=0.7, edge=0, halo=0
    )
    p.black(blob("82,44! 56,42 30,30! 46,58 76,62!"))
    p.white(union(limb([(x, 24 + x / 4), (x, 31 + x / 4)], 6.5) for x in (48, 56, 64, 72)))
    p.black(
        strokes("32,-12 46,-22 62,-14; 28,-34 46,-46 68,-36", 6) | oval(44, -14, 5.5) | oval(86, 23, 5, 3)
    )
    p.black(
        strokes(
            "34,-8 48,-8 60,-12; 30,-12 20,-16 12,-22; 30,-6 20,-4 12,2; 76,10 70,20 78,30;"
            " 68,12 40,18 22,34 28,56; 56,98 20,90 -4,62; 36,2 48,2 60,-2",
            2.8,
        )
    )
    faces.tresses(p, "14,-62 -14,-10 -26,74", "-64,-50 -88,10 -74,84", wave=4, width=11)
    p.solid(oval(-8, 14, 12, 21, -10), 0.95, pitch=4, halo=0)
    p.black(stroke("-4,2 -13,6 -8,26", 3))


def cut(plate: Plate) -> None:
    _studio(plate)
    _scream(plate)
    plate.black(
        line("556,1040 600,1010", 5) | line("572,1080 540,980", 5) | line("580,1080 584,966", 5), halo=2
    )
    plate.black(strokes("546,1000 538,976 534,950; 584,984 586,960 582,936", 13), halo=1.5)
    bones.skull(plate, 570, 1116, 140, flip=True, jaw=False, turn=-6)
    _painter(plate)
