"""An angel wrings out the cloth that wipes away all tears, and the eyes come out with them."""

import random

from woodcuts.fields import across, down, lines, noise, rings, spot
from woodcuts.geometry import along
from woodcuts.parts import buildings, faces
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, ring, stroke, strokes, union


def _eye(p: Plate) -> None:
    white = blob("-26,2! -8,-14 12,-13 26,2! 8,14 -10,13")
    p.black(
        white.grown(3) | strokes("-16,-8 -22,-18 -28,-22; -4,-12 -6,-22 -10,-28; 10,-12 12,-22 16,-28", 4)
    )
    p.white(white)
    p.black(oval(1, -2, 11))
    p.white(oval(-3, -5, 3))


def _fist(p: Plate) -> None:
    """Knuckles across a cloth that runs along the x axis."""
    back = blob("-30,-130 30,-130 40,-84 62,-50 66,-10 -62,-6 -66,-46 -40,-84")
    p.clipped(rect(-90, -84, 90, 40)).solid(back, 0.95, 10, pitch=4.5, halo=0, edge=3.4)
    p.black(strokes("-20,-90 -30,-60 -40,-34; 0,-92 -4,-60 -10,-36; 16,-90 22,-60 22,-36", 3))
    for i, x in enumerate((48, 17, -15, -47)):
        tip = 30 + min(i, 2) * 8
        finger = limb([(x, -20), (x + 3, 12), (x - 2, tip)], 36, 35, 28)
        p.solid(finger, 1, 0, pitch=4, halo=0, edge=2.8, contrast=0.8)
        p.black(strokes("-9,8 2,12 12,8; -7,16 2,19 10,16", 2.4).moved(x, 0))


def _cloth(plate: Plate) -> None:
    for tail, hang in (
        ("560,560 630,540 690,620 700,800 684,930! 640,880! 606,960! 580,860! 546,890! 566,720", 88),
        ("150,730 90,730 30,820 4,980 20,1090! 60,1030! 96,1110! 120,1010! 160,1040! 146,880", 96),
    ):
        plate.solid(blob(tail), 0.8, hang, folds=30, hang=hang, depth=30, red=True, halo=0, edge=4)
    for i, (x, y, heading) in enumerate(along("130,750 250,770 390,735 510,650 590,560", 50)):
        k = 1.2 - abs(i - 5) ** 1.5 * 0.058
        p = plate.at(x, y, k, heading)
        twist = blob("-74,62! -46,26 -16,-44 26,-76 74,-60! 46,-24 18,46 -26,76")
        p.solid(twist, 0.82, -58, red=True, halo=0, edge=4, pitch=5, contrast=1.2)
        p.black(strokes("-56,62 -14,28 14,-36 52,-62; -30,66 4,40 22,-6", 4))
    for x, y, k, turn in ((290, 772, 1, -50), (392, 700, 1.1, -62), (446, 730, 0.75, -70), (632, 760, 1, 70)):
        _eye(plate.at(x, y, k, turn))
    _eye(plate.at(78, 920, 1, -70))


def _wing(p: Plate) -> None:
    """Sodden, and hunched like a heron's."""
    p.black(blob("20,20 60,-170 140,-300 220,-320 290,-220 320,100 300,500 60,500"), halo=3)
    for drop, length, width in ((300, 300, 44), (170, 220, 42), (90, 130, 38), (36, 80, 32), (0, 50, 26)):
        for x, y, _ in along("290,-170 250,-270 190,-296 120,-230 60,-100", width * 0.95):
            q = p.at(x, y + drop, 1, (170 - x) * 0.06)
            half = width / 2
            vane = blob(f"{-half},0! {half},0! {half},{length * 0.6} 0,{length}! {-half},{length * 0.6}")
            q.black(vane.grown(2))
            q.flat(
                vane,
                across((-half, 0.62), (0, 0.3), (3, 0.05)) * down((0, 0.2), (length * 0.6, 1)),
                -50,
                pitch=4.5,
            )
            q.white(stroke([(half, length * 0.3), (half * 0.8, length * 0.7), (0, length)], 2.4))


def _arm(p: Plate, tone: float) -> None:
    """A forearm from the elbow at the origin to a wrist 190 below."""
    arm = blob("-10,-52 -50,-20 -58,40 -44,110 -32,170 -36,214! 38,214! 32,160 46,90 58,20 40,-40")
    p.solid(
        arm, tone, 10, relief=[(limb("-20,0 -16,70 -6,170", 50, 44, 10), 0.6)], edge=3.4, halo=0, pitch=4.8
    )
    p.black(strokes("14,20 16,80 6,160; -34,50 -26,110 -16,170; 30,70 24,120 20,170", 3.2))
    for y in (-36, -12):
        p.solid(
            limb([(-56, y - 8), (0, y + 10), (56, y - 2)], 26, 34, 26), 0.4, 80, bump=0.6, halo=1.5, pitch=4.5
        )


def cut(plate: Plate) -> None:
    x: float
    rng = random.Random(7)
    plate.flat(plate.whole, down((0, 0.7), (300, 0.95), (1000, 0.6)) + noise(12, 500) * 0.2, lines(104))
    _wing(plate.at(300, 420, 0.92, -3, True))
    _wing(plate.at(410, 390, 0.92, -4))
    plate.black(oval(356, 262, 166), halo=3)
    plate.white(ring(356, 262, 154, width=9))
    body = blob(
        "60,520 120,410 250,366 450,346 570,350 650,420 560,600 560,900 620,1240! 90,1240! 170,900 170,620"
    )
    plate.solid(body, 0.06, 80, depth=40, halo=3)
    plate.white(
        strokes(
            "200,400 150,450 130,510; 160,404 110,460 90,510; 216,440 190,500 186,580;"
            " 500,374 550,390 580,430; 540,366 600,390 626,420; 490,410 510,450 512,520",
            5,
        )
    )
    apron = blob("246,486! 360,496 474,470! 480,620 500,720! 220,800! 246,640")
    plate.solid(apron, 0.9 - spot(360, 700, 200, 70) * 0.7, 20, depth=30)
    plate.black(
        strokes(
            "266,510 284,580 274,690; 272,506 310,560 322,660; 456,496 430,540 424,600;"
            " 290,512 360,516 440,494",
            4,
        )
    )
    plate.flat(poly("336,544 406,536 410,596 342,606"), 0.6, 40, pitch=4.5, edge=2.4)
    plate.white(limb("262,496 248,374", 18) | limb("460,484 464,356", 18), edge=2)
    plate.black(oval(262, 502, 7) | oval(460, 488, 7))
    face = faces.Face(mood="grief", age=0.75, gaunt=0.7, hair="long", gaze=(0, 1), nose=1.15)
    faces.head(plate, 356, 296, 250, face, turn=-14, flip=True, neck=False)
    _arm(plate.at(104, 530, 1, -18), 0.95)
    _arm(plate.at(606, 430, 0.9, 30), 0.95)
    plate.flat(oval(370, 1070, 250, 62), 0.4, rings(360, 1070, 0.25), edge=4, halo=3)
    for x in range(236, 500, 15):
        top = 820 - max(0, x - 330) * 0.45
        end = rng.choice((1060, 1070, rng.uniform(880, 1000)))
        course = [(x, top), (x * 0.8 + 72, top + 90), (x * 0.72 + 100, max(end, top + 130))]
        plate.white(stroke(course, rng.uniform(5, 12)), edge=1)
    drop = blob("0,-20! 9,4 0,13 -9,4")
    plate.white(
        union(drop.at(x, y, rng.uniform(0.6, 1.1)) for x, y in oval(370, 960, 160, 90).scatter(46)), 1.2
    )
    _cloth(plate)
    _fist(plate.at(168, 760, 1, -8))
    _fist(plate.at(516, 630, 0.94, 8))
    for x, y in [(330, 905), (404, 975), *oval(370, 1074, 215, 40).scatter(44, 2)]:
        _eye(plate.at(x, y, rng.uniform(0.85, 1.15), rng.uniform(-30, 30)))
    plate.white(
        union(
            stroke([(x, y), (x - 9, y + 36), (x - 18, y + 72)], 2.6)
            for x, y in (rect(0, 0, 700, 560) - oval(356, 420, 250, 340)).scatter(64)
        )
    )
    tub = poly("118,1070 622,1070 596,1260 144,1260") - oval(370, 1066, 250, 54)
    buildings.planks(plate, tub, 0.6, 50)
    plate.solid(limb("120,1074 200,1110 370,1124 540,1110 620,1074", 16), 0.95, 90, halo=0)
    plate.black(limb("126,1134 210,1166 370,1180 530,1166 614,1134", 20), halo=2)
