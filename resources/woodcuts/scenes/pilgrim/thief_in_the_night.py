"""A thief in a false beard climbs in at a lit window, where the household kneels to him."""

from woodcuts.fields import noise, rays, rings, spot
from woodcuts.parts import (
    buildings,
    faces,
    hands,
)
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, ring, stroke, strokes, union


def _window(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.04, 58, seed=6)
    plate.lighten(plate.whole, spot(480, 940, 200, 130) * 0.36 + noise(50, 26) * 0.1, 4, texture="gouge")
    opening = blob("230,820! 226,330 290,180 430,110! 570,190 634,340 640,850!")
    plate.flat(
        opening.grown(30), 0.34 + noise(40) * 0.15, rings(430, 420), texture="gouge", pitch=5, halo=1.5
    )
    plate.black(
        union(line("150,0 420,0", 5).at(430, 400, 1, turn) for turn in range(-230, 70, 20))
        & opening.grown(31)
    )
    plate.flat(opening, rings(590, 640).through((260, 1), (560, 0.6)), rays(590, 640, 400), pitch=7, edge=3)
    inside = plate.clipped(opening)
    faces.head(
        inside,
        596,
        690,
        92,
        faces.Face("woman", "grief", 0.7, hat="wimple", gaze=(0.6, -1)),
        turn=18,
        flip=True,
    )
    inside.black(blob("540,860! 546,780 580,752 650,760 660,860!"), halo=1.5)
    hands.hand(inside, 556, 826, 78, "pray", -112, flip=True)
    plate.solid(poly("186,816 676,846 690,892 172,858"), 0.9, 4, depth=9, texture="gouge", edge=3)
    plate.black(poly("176,862 690,896 680,930 190,890"))


def _sack(plate: Plate) -> None:
    plate.solid(
        limb("130,430 84,320", 15) | oval(104, 368, 16, 9, -22) | poly("56,318 102,296 100,322 76,334"),
        0.9,
        pitch=4,
    )
    sack = blob("330,430! 270,384 180,390 96,440 58,520 30,590! 52,660 110,730! 190,746 262,690 300,560")
    relief = [
        (oval(110, 560, 46), 0.7),
        (poly("130,620 220,600 230,690 140,710"), 0.8),
        (oval(190, 470, 50, 26, -20), 0.5),
    ]
    plate.white(sack.grown(3))
    plate.solid(sack, 0.92, 40, relief=relief, red=True, bump=0.3, edge=3, halo=0)
    plate.black(
        strokes(
            "320,430 230,420 140,460; 316,440 230,470 170,540; 316,450 260,520 236,600;"
            " 66,590 100,614 150,596; 110,724 130,670 128,630",
            6,
        )
    )
    patch = poly("96,486 146,478 152,526 102,536")
    plate.flat(patch, 0.6, 10, cross=True, red=True, edge=2)
    plate.black(union(line("-6,0 6,0", 2).at(x, y, 1, turn) for x, y, turn in patch.rim(12)))
    for x, y, turn in ((86, 770, 30), (64, 850, -40), (90, 950, 70), (60, 1070, 10)):
        plate.white(oval(x, y, 15, 9, turn))
        plate.black(ring(0, 0, 10, 5, width=1.6).at(x, y, 1, turn))


def _thief(plate: Plate) -> None:
    inner = blob("380,720 450,676 494,664 518,692 516,770 500,832! 462,830! 458,756! 400,820")
    _hose(plate, inner, "390,750 484,686 500,720 490,850; 400,790 462,730 474,760 470,850")
    outer = blob(
        "300,740 380,800 320,862 232,892! 250,950 250,1010 256,1070! 216,1076! 190,990 160,900 150,856"
        " 184,818"
    )
    _hose(
        plate,
        outer,
        "330,750 200,836 178,880 230,1090; 350,786 222,856 204,900 244,1080;"
        " 360,822 246,874 226,930 254,1050",
    )
    shoe = blob(
        "200,1056! 232,1068 268,1046! 262,1090 268,1120 240,1146 170,1172 112,1150! 166,1146 206,1110"
    )
    plate.solid(shoe, 0.2, halo=3)
    _blessing(plate.at(574, 422, 1, 4))
    plate.solid(
        blob("440,470 500,490 544,484 552,420! 596,424! 596,500 566,540! 480,550 430,540"),
        0.1,
        folds=30,
        hang=0,
    )
    coat = blob(
        "350,420 440,430 476,520 450,630 432,700 446,770! 418,780 420,846! 386,830 360,868! 334,822"
        " 300,826! 286,784 246,780! 256,700 262,590 290,480"
    )
    plate.black(coat, halo=3)
    plate.lighten(coat, (spot(460, 600, 44, 130) + spot(424, 770, 22, 60)) * 0.55, 70, pitch=4.5)
    plate.white(
        strokes(
            "290,716 282,746 268,772; 326,726 322,770 312,812; 360,736 358,790 360,846;"
            " 398,726 404,770 400,816; 400,600 396,650 384,690; 360,630 356,664 346,694",
            3.6,
        )
    )
    plate.white(stroke("256,690 350,712 436,690", 9) | ring(372, 708, 12, width=4))
    plate.white(poly("282,694 294,696 270,790"), edge=1.5)
    plate.solid(limb("300,420 336,456 350,530", 44, 24, 30), 0.8, 60, red=True, folds=14, hang=50)
    sleeve = blob("268,480 300,462 316,500 304,574! 332,540! 366,562! 326,640 284,650 262,590")
    plate.black(sleeve, halo=3)
    plate.white(strokes("304,574 296,590 298,610; 284,500 278,550 282,600; 346,572 330,606 312,630", 3.4))
    plate.solid(blob("326,548! 320,514 340,492 364,500 366,540 358,562!"), 0.95, pitch=4, contrast=0.6)
    for i in range(4):
        plate.white(limb([(340, 494 + i * 12), (360, 490 + i * 13), (372, 498 + i * 13)], 13, 12), edge=2)


def _head(plate: Plate) -> None:
    p = plate.at(424, 350, 1, 8)
    p.black(limb("-50,-60 -76,-110 -56,-146", 4) | ring(0, -150, 62, 15, width=9), halo=2)
    p.black(blob("-74,40 -80,-40 -40,-100 20,-104 66,-60 72,20 0,90"), halo=2)
    faces.head(p, 0, 0, 176, faces.Face(mood="stern", hair="bald", gaunt=0.6, nose=1.1), neck=False)
    p.black(union(oval(x, y, 1.1) for x, y in (blob("-50,40 0,62 56,44 40,82 0,88 -36,70")).scatter(5)))
    p.black(
        blob("-70,-30! -64,-76 -10,-104 50,-86 66,-40! 0,-50") | limb("-50,-80 -96,-70 -112,-30", 36, 20, 4)
    )
    p.white(stroke("-66,-40 0,-58 62,-48", 3))
    p.black(blob("-66,-20! -14,-28 16,-18 44,-28 66,-22! 62,14 40,20 18,4 -14,22 -64,6!"))
    for x, half in ((-12, 16), (43, 12)):
        p.white(blob([(x - half, -1), (x, -7), (x + half, -3), (x, 5)]))
        p.black(oval(x - half * 0.45, -2, 5))
    p.black(line("-62,14 -44,84", 3.6) | line("60,16 68,80", 3.6))
    beard = blob("-40,80! -6,98 32,100 68,78! 76,130 60,190 44,250! 10,196 -24,140")
    p.black(beard.grown(6))
    faces.tresses(p, "-38,86 -18,150 30,236", "68,84 74,140 48,256", fair=True, wave=5, width=14)
    p.black(limb("-42,82 -6,98 32,100 70,80", 5))


def _hose(plate: Plate, leg: Shape, stripes: str) -> None:
    plate.black(leg.grown(3))
    plate.solid(leg, 0.9, 15, pitch=4.4, halo=0)
    plate.clipped(leg).black(strokes(stripes, 12))


def _blessing(p: Plate) -> None:
    fingers = limb("-12,-50 -16,-84 -15,-116", 16, 14, 11) | limb("3,-52 3,-88 2,-124", 16, 14, 11)
    palm = blob("-15,8! -22,-24 -21,-54 6,-58 30,-46 28,-18 16,8!") | limb(
        "-12,-12 -34,-36 -40,-64", 22, 15, 11
    )
    p.black((fingers | palm).grown(1.5))
    p.solid(fingers | palm, 0.95, 20, pitch=3.8, contrast=0.7, halo=0)
    for x, y in ((27, -52), (15, -60)):
        p.white(limb([(x, y), (x - 2, y + 14), (x - 6, y + 28)], 15, 12), edge=2)
    p.black(
        strokes(
            "-5,-56 -6,-86 -6,-116; -20,-44 -6,-26 -4,-4; -22,-82 -15,-84 -9,-82; -3,-86 3,-88 9,-86", 2.2
        )
    )


def cut(plate: Plate) -> None:
    _window(plate)
    _sack(plate)
    _thief(plate)
    _head(plate)
