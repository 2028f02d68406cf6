"""A camel stuck in the eye of a giant needle."""

from woodcuts.fields import across, down, noise, rings, spot
from woodcuts.geometry import along, points, polar
from woodcuts.parts import buildings, faces, hands
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union

NEEDLE = blob(
    "352,30 400,56 424,150 430,330 422,520 392,650 378,800 366,1000 352,1130! 334,1000 320,800 304,650"
    " 276,520 268,330 278,150 304,56"
)
EYE = blob("350,100 376,136 388,330 382,470 350,524 318,470 310,330 324,136")


def _plain(plate: Plate) -> None:
    plate.flat(rect(-40, -40, 740, 300), down((0, 0.55), (200, 0.95)) + noise(260, 20) * 0.12, 0)
    plate.flat(
        rect(-40, 950, 740, 1240),
        down((950, 0.72), (1010, 0.9), (1200, 0.8)) + noise(160, 16) * 0.14,
        0,
        texture="gouge",
    )
    for wall in ("-40,920 340,936 340,962 -40,962", "360,936 740,914 740,962 360,962"):
        buildings.masonry(plate, poly(wall), 0.8, 11)
    plate.black(
        union(
            poly("-2,0 2,0 0,-10").moved(x, 920 + 16 * (1 - abs(x - 350) / 380))
            for x in range(4, 700, 10)
            if abs(x - 350) > 36
        )
    )
    plate.flat(
        poly("340,1126 352,1134 740,1074 740,1050") | blob("600,1070 640,1046 740,1030! 740,1110! 660,1100"),
        0.25,
        0,
        pitch=4,
    )
    plate.black(
        strokes(
            "346,1130 310,1150 260,1152; 350,1132 372,1160 420,1176; 342,1126 300,1118 270,1124;"
            " 346,1134 336,1160 340,1186",
            4,
        )
    )


def _steel(plate: Plate) -> None:
    plate.black(NEEDLE - EYE)
    gleam = across((268, 0.1), (292, 0.7), (310, 0), (392, 0), (406, 0.55), (426, 0))
    plate.lighten((NEEDLE - EYE).grown(-4), gleam, 90, pitch=4.4)
    plate.white(
        strokes("312,560 334,800 350,1090; 344,50 300,110 286,270", 9)
        | strokes("330,590 344,760 351,960; 376,560 366,700 362,860", 2.6)
    )


def _camel(plate: Plate) -> None:
    plate.solid(
        limb("170,470 190,590! 150,690! 168,790", 70, 36, 20, 16)
        | limb("470,480 540,570! 500,650 496,700", 54, 30, 17, 16)
        | poly("160,780 176,778 196,808 180,804 178,822 162,806")
        | poly("488,692 504,692 510,732 498,718 486,734"),
        0.2,
        10,
    )
    body = union(
        [
            blob(
                "84,420 110,356 160,320 196,262 240,250 280,310 330,370 380,374 420,340 470,350 510,400"
                " 506,480 450,520 380,500 320,500 240,530 150,520 100,480"
            ),
            limb("470,440 550,450 596,390 584,300 580,230", 110, 76, 56, 50, 54),
            blob(
                "548,220 560,180 604,164 650,150 680,160 682,184! 634,204! 676,214! 668,232 620,242 580,262"
            ),
            blob("560,196! 532,180 524,158! 552,166 572,182!"),
            limb("136,440 122,570! 62,660! 70,780", 104, 46, 22, 17),
            oval(62, 660, 17),
            blob("60,772! 80,772! 92,800 84,826! 72,806! 62,830! 48,806"),
            limb("462,460 456,580 462,650! 446,780", 76, 36, 24, 17),
            oval(462, 650, 19, 22),
            blob("436,772! 456,772! 470,800 464,826! 450,806! 440,830! 426,804"),
            limb("96,400 54,380 34,330", 16, 9, 8),
            oval(32, 310, 7, 18).furry(12, 7, -90),
        ]
    )
    shag = (oval(226, 280, 36, 26) | limb("520,480 580,456 612,390", 30)).furry(20, 9)
    plate.solid(
        body | shag,
        0.42 + spot(650, 190, 70) * 0.4,
        60,
        contrast=0.8,
        bump=0.4,
        pitch=4.4,
        edge=3,
        halo=2.5,
        relief=[(oval(140, 440, 50, 76), 0.5), (oval(466, 450, 36, 60), 0.5)],
    )
    hair = stroke("0,0 -4,8 -3,18", 2.2)
    plate.black(union(hair.moved(x, y) for x, y in (body & rect(0, 240, 700, 560)).grown(-5).scatter(12)))
    plate.white(union(hair.moved(x, y) for x, y in limb("510,490 576,456 610,380", 26).scatter(9)))
    plate.black(strokes("186,400 190,480 150,560; 436,420 426,480 438,540; 654,164 664,162 672,168", 5))
    plate.white(blob("584,194! 598,182 616,190! 602,201"), edge=2)
    plate.black(oval(597, 190, 5.5) | strokes("580,194 596,180 620,190; 584,176 600,170 618,176", 5))
    plate.white(
        union(rect(x, 196 - (x - 650) / 2.5, x + 7, 206 - (x - 650) / 2.5) for x in (652, 661, 670)), edge=1
    )
    plate.white(limb("646,210 676,206 688,226", 9, 11, 8), edge=2)
    plate.black(line("566,190 588,236 624,240", 5) | line("632,158 626,240", 5))
    cloth = blob(
        "172,306! 230,300 286,306 330,362 380,368 424,340! 436,420 430,510! 350,500 290,540 196,560! 190,430"
    )
    plate.solid(cloth, 0.95, 80, red=True, depth=30, edge=3, halo=0)
    plate.black(strokes("380,400 320,388 270,350; 380,432 320,430 266,424; 380,466 320,474 274,506", 6))
    for x, y in points("238,346 244,398 246,452 250,500 290,400 292,452"):
        plate.black(union(oval(*polar(x, y, turn, 8), 6, 4.5) for turn in range(0, 360, 90)))
    plate.black(stroke("204,306 222,420 228,520", 3.5))
    plate.shade(cloth, across((270, 1), (390, 0.35)), rings(440, 440), pitch=4.5)
    hem = "190,324 208,430 212,540! 290,520"
    plate.black(union(poly("-7,0 0,-6 7,0 0,6").at(x, y, 1, turn) for x, y, turn in along(hem, 17)))
    for x, y, _ in along("200,562 250,554 300,536", 22):
        plate.red(blob("0,-2! 7,22 6,34! -6,34! -7,22").moved(x, y), edge=2)


def _burgher(p: Plate) -> None:
    """A rich man throwing his weight back, with his hands at 44,-160."""
    p.shade(oval(0, 0, 110, 20), 1 - spot(20, 0, 70, 8) * 1.3, 0, pitch=4)
    p.black(
        limb("6,-50 36,-30 50,-4! 70,-8", 18, 10, 7, 1) | limb("-14,-50 -2,-26 -12,-3! 12,-1", 18, 10, 7, 1)
    )
    gown = blob("-46,-136 -22,-140 4,-116 24,-86 26,-48! -6,-40 -34,-26 -66,-24! -52,-84")
    p.solid(gown, 0.16, 70, folds=13, pitch=3.6, edge=1.5)
    p.flat(
        limb("-64,-26 -30,-30 -4,-42 24,-50", 8) | limb("-50,-128 -26,-126 -4,-100", 13),
        0.7,
        texture="stipple",
        edge=1.4,
    )
    p.black(limb("-26,-116 14,-122 38,-150", 20, 15, 8), halo=1.5)
    hands.hand(p, 36, -148, 26, "fist", -54)
    faces.head(p, -36, -154, 36, faces.Face(mood="scream", gaunt=-1, fair=True), "side", turn=-34, neck=False)
    p.black(oval(-48, -170, 29, 8, -36) | oval(-53, -177, 19, 11, -36))
    p.white(limb("-46,-180 -48,-202 -66,-212 -80,-200", 4, 10, 3), edge=1.5)


def cut(plate: Plate) -> None:
    _plain(plate)
    _steel(plate)
    _camel(plate)
    near = plate.clipped(rect(350, 200, 460, 600))
    near.white((NEEDLE - EYE).grown(3) & rect(350, 320, 460, 540))
    _steel(near)
    near.white(stroke("402,220 404,380 396,540", 7))
    plate.black(limb("634,240 640,420 600,760 554,984 560,1060 600,1090", 4.5), halo=1.5)
    _burgher(plate.at(600, 1150, 1.05, 0, flip=True))
    plate.black(line("112,470 152,1070", 6), halo=2)
    _burgher(plate.at(100, 1170, 1.05))
