"""The only man yet judged sits between the light and the dark, with a hand to his ear."""

from woodcuts.fields import across, noise, spot
from woodcuts.geometry import along
from woodcuts.parts import buildings, hands, interiors
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, stroke, strokes, union

DIVIDE = poly("384,-40 362,200 348,330 346,450 350,800 340,1240 760,1240 760,-40")


def _man(p: Plate, dark: bool) -> None:
    def form(shape: Shape, angle: float, folds: float = 0) -> None:
        tone = 0.06 if dark else 0.97
        p.solid(shape, tone, angle, folds=folds, pitch=4.8, contrast=0.75, edge=3, halo=2.4)

    mark = p.white if dark else p.black
    for leg in ("286,790 290,880 318,980", "420,790 412,880 386,986"):
        form(limb(leg, 62, 54, 26), 10)
    form(blob("300,968 336,972 344,1020 318,1040 246,1062! 280,1016"), 30)
    form(blob("370,974 404,978 418,1020 446,1072! 380,1046 362,1020"), 30)
    gown = (
        "300,440 400,440 480,486 492,600 500,720 486,826! 420,808 354,836! 286,812 214,828! 204,720 220,490"
    )
    form(blob(gown), 80, 46)
    mark(
        strokes(
            "232,750 280,722 330,756; 376,756 424,722 474,750; 280,740 270,780 262,812;"
            " 430,742 440,776 446,808",
            5,
        )
    )
    mark(
        strokes(
            "256,530 246,600 254,656; 290,540 276,610 288,664; 314,570 308,620 316,670;"
            " 232,690 222,740 226,800; 256,690 246,716 244,740",
            5,
        ).paired(352)
    )
    if not dark:
        p.shade(
            blob(gown),
            1 - spot(230, 600, 40, 60) * 0.7 - spot(280, 812, 90, 26) * 0.6 - spot(300, 530, 70, 22) * 0.6,
            70,
            pitch=4.6,
        )
    mark(limb("208,660 350,690 496,660", 15))
    mark(union(oval(x, y, 6).paired(350) for x, y, _ in along("336,520 334,650", 28)))
    form(blob("250,470 180,520 134,520! 150,430! 96,416! 64,520 84,596 170,600 244,566"), 40, 26)
    form(blob("456,476 520,510 566,620 556,684 440,730! 424,676! 494,636! 462,570"), 130, 26)
    mark(
        strokes(
            "134,524 112,548 96,560; 150,530 146,560 132,584; 496,636 526,636 550,650;"
            " 492,620 516,606 536,606",
            4,
        )
    )
    form(blob("256,444 350,470 446,446 470,486 410,524 352,508! 290,524 234,484").furry(12, 9), 70)
    q = p.at(350, 320, 1.12, -7)
    skin = 0.04 if dark else 0.99
    ear = blob("-84,-14 -112,-44 -138,-28 -134,16 -110,54 -86,44")
    for part in (
        ear.paired(),
        blob(
            "0,-150 72,-128 98,-60 92,10 96,62 64,114 24,146 0,148 -24,146 -64,114 -96,62 -92,10"
            " -98,-60 -72,-128"
        ),
    ):
        q.solid(part, skin, 20, depth=46, pitch=4.6, contrast=0.7, edge=3, halo=2.4)
    ink = q.white if dark else q.black
    ink(strokes("-98,-6 -116,-28 -126,-6 -112,32; -100,10 -112,8 -108,26", 5).paired())
    ink(strokes("-10,-54 -40,-76 -78,-52; 12,-34 44,-44 80,-28", 13))
    ink(strokes("-64,-82 -36,-96 0,-80 56,-72; -56,-102 -28,-112 4,-98 52,-92; -30,-124 4,-116 40,-112", 3.4))
    ink(
        strokes(
            "-70,2 -44,20 -18,4; -70,18 -48,33 -26,22; -28,44 -52,70 -50,108; -70,60 -70,84 -58,110;"
            " -72,-14 -80,-20 -90,-20; -72,-8 -82,-6 -90,0",
            3.8,
        ).paired()
    )
    ink(
        strokes(
            "-10,-30 -13,10 -27,42 -16,54; 10,-24 14,12 28,42 16,54; -16,52 0,66 16,52; -18,122 0,117 20,123",
            5.5,
        )
    )
    for x, height in ((-43, 17), (43, 10)):
        ink(oval(x, -14, 28, height + 4))
        q.white(oval(x, -12, 23, height))
        q.black(oval(x - 8, -16, 10))
        q.white(oval(x - 11, -19, 2.6))
    q.black(blob("-34,102! -16,86 12,86 34,98! 10,100 -12,100"))
    ink(strokes("-38,106 -16,85 12,85 38,100; -20,108 0,105 22,107", 3.4))
    q.white(rect(-15, 87, -6, 96))
    hollow = 1 - spot(-62, 56, 20, 40) * 0.62 - spot(-40, -28, 36, 20) * 0.5 - spot(-80, -70, 18, 40) * 0.5
    if dark:
        q.lighten(
            oval(0, 0, 92, 140), spot(44, -104, 36, 26) * 0.5 + spot(62, 34, 20, 14) * 0.45, -20, pitch=4.4
        )
    else:
        q.shade(oval(0, 0, 96, 146) - oval(-43, -12, 23, 17), hollow, 60, pitch=4.4)
    ink(
        strokes(
            "-92,-50 -112,-70 -126,-64; -92,-64 -108,-90 -124,-92; -88,-78 -98,-106 -112,-116;"
            " -6,-148 -14,-172 -34,-180",
            4.4,
        ).paired()
    )


def cut(plate: Plate) -> None:
    plate.light = (-0.3, -0.8)
    wall = rect(-40, -40, 740, 1050)
    for dark in (False, True):
        p = plate.clipped(DIVIDE) if dark else plate
        buildings.masonry(p, wall, 0.97 if dark else 0.04, 84, seed=5)
        interiors.flagstones(p, rect(-40, 1040, 740, 1240), (350, 640), 0.95 if dark else 0.1, 190)
        if dark:
            p.shade(wall, across((520, 1), (720, 0.55)) + noise(60) * 0.12, 60, pitch=5)
            p.shade(plate.whole, 1 - spot(450, 1150, 170, 34), 0)
        wood = 0.1 if dark else 0.88
        for leg in ("356,820 356,1090", "218,1040 350,1046 486,1040", "250,830 196,1156", "456,830 510,1156"):
            p.solid(limb(leg, 26, 30, 22), wood, 88, bump=0.4, texture="gouge", halo=3)
        p.solid(oval(352, 822, 172, 34), wood, 0, depth=12, halo=3)
        _man(p, dark)
    hands.hand(plate, 124, 430, 190, "cup", -78, flip=True, arm=0.01)
    plate.solid(limb("92,432 120,448 152,446", 42).furry(9, 8), 0.92, 80, pitch=4.5, halo=0)
    purse = blob(
        "330,690! 312,650! 346,660! 372,640! 392,660! 384,694! 424,740 426,800 360,826 296,802 292,744"
    )
    plate.solid(purse, 0.85, 70, red=True, halo=0, edge=4, bump=0.4)
    plate.black(strokes("340,704 318,740 312,780; 356,706 350,750 352,790; 374,704 398,744 402,780", 4))
    plate.white(
        limb("326,696 358,702 388,696", 8) | limb("334,698 296,710 276,760", 5) | oval(274, 768, 7, 12), 1.5
    )
    plate.black(blob("452,676 410,668 384,690 390,744 430,740 456,716"), halo=2)
    for i in range(4):
        plate.black(limb("0,0 -26,-2! -48,12", 18, 17, 13).at(412 + i * 4, 684 + i * 17, 1, -i * 7), halo=1.8)
    plate.white(stroke("446,672 456,700 452,726", 7))
    # Both sets of tools have been left ready, one on each side.
    fork = limb("640,1090 628,240", 11) | limb("590,110 586,200 628,244 668,198 664,108", 0, 11, 13, 11, 0)
    plate.black(fork | limb("628,240 626,80", 12, 10, 0), halo=3)
    harp = plate.at(92, 860, 1, 6)
    harp.white(union(line([(x, -104 + x * 0.2), (x, 90 - (x + 50) * 1.5)], 1.6) for x in range(-38, 50, 12)))
    harp.solid(
        limb("-44,110! -62,0 -48,-122! -10,-116 24,-92 62,-100! -44,110", 14, 15, 13, 24), 0.95, 40, pitch=4
    )
    harp.white(line("-20,-120 0,-170 20,-96", 2) | oval(0, -170, 6))
