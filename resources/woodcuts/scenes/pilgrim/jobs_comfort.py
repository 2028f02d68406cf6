"""Job holds court on his dunghill, and has had it worse."""

import random

from woodcuts.fields import contours, down, noise, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import beasts, buildings, faces, hands
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, ring, stroke, strokes, union


def _boils(plate: Plate, skin: Shape, seed: int) -> None:
    rng = random.Random(seed)
    spots = [(x, y, rng.uniform(3, 8)) for x, y in skin.grown(-8).scatter(33, seed)]
    plate.black(union(oval(x, y, r) for x, y, r in spots), halo=1.4)
    plate.white(union(oval(x - 1.4, y - 1.6, r * 0.36) for x, y, r in spots if r > 5))


def _flesh(plate: Plate, skin: Shape, seed: int) -> None:
    plate.solid(skin, 0.98, 20, pitch=4.5, contrast=0.85, edge=3.4, halo=0)
    _boils(plate, skin, seed)


def _toes(p: Plate) -> None:
    for i in (4, 3, 2, 1, 0):
        p.white(limb([(i * 13, -i * 4 - 8), (i * 15 + 2, 16 - i * 6)], 21 if i == 0 else 15), edge=2)
    p.black(union(ring(i * 15 + 2, 16 - i * 6, 4, width=1.4) for i in range(5)))


def _sherd(p: Plate) -> None:
    sherd = blob("-50,-84! 4,-74 64,-90! 60,-62! 66,-26! 46,4! 42,30! -18,84! -44,34! -40,4! -54,-30!")
    p.black(sherd.grown(3), halo=3)
    p.solid(sherd, 0.95, contours("-60,-84 0,-74 62,-92"), pitch=4.5, red=True, depth=12, halo=0, edge=1)
    bands = strokes("-70,-72 0,-60 70,-80; -70,-44 0,-34 80,-54; -70,-8 0,2 90,-20", 6)
    p.clipped(sherd).black(bands | line("-56,-14 -42,-34 -28,-8 -12,-30 2,-6 16,-32 32,-12 44,-38 60,-18", 3))


def _job(plate: Plate) -> None:
    arms = blob(
        "270,390 218,406 184,490 160,520! 140,470 128,420! 90,428! 100,500 126,580 160,590 210,530 256,470"
    )
    arms |= blob("430,390 482,398 522,450 590,520 596,556 560,584 490,612! 474,580! 534,536! 476,490 440,460")
    trunk = blob(
        "318,320 390,320 402,366 464,392 476,450 446,530 420,600 440,690 290,700 294,610 262,540 240,450"
        " 250,396 308,370"
    )
    trunk |= arms
    plate.solid(
        trunk,
        0.95 - spot(340, 420, 70, 40) * 0.4 - spot(356, 600, 56, 40) * 0.6,
        10,
        pitch=4.5,
        contrast=0.8,
        edge=3.4,
        halo=0,
    )
    plate.black(strokes("256,404 300,404 336,420; 452,402 410,402 372,420; 346,640 354,648 362,640", 6))
    for i in range(5):
        y = 462 + i * 25
        plate.black(stroke(f"{340 - i * 6},{y} {300},{y + 20} {254 + i * 8},{y + 6}", 7).paired(354))
    plate.black(strokes("252,440 248,470 258,520; 462,440 464,476 448,526", 6))
    _boils(plate, trunk, 2)
    cloth = blob("284,660 360,676 444,654 480,740 400,790 370,880! 336,830! 310,870! 290,780 240,750")
    plate.solid(cloth, 0.35, 30, folds=26, hang=80, pitch=4.5)
    _flesh(
        plate,
        blob(
            "296,700 240,660 186,640 150,664 152,720 172,800 200,900 196,950 160,994! 232,1008! 250,950"
            " 240,890 246,800 226,738! 286,770"
        ),
        3,
    )
    _flesh(
        plate,
        blob(
            "420,706 470,680 540,664 572,692 562,750 520,840 476,930 484,970 510,1020! 440,1034! 424,970"
            " 436,910 454,810 490,756! 430,776"
        ),
        4,
    )
    plate.black(
        strokes(
            "166,680 176,712 204,706; 182,740 200,820 216,900; 552,700 540,730 514,722; 530,760"
            " 490,850 460,920",
            4,
        )
    )
    _toes(plate.at(222, 1004, 1, 8, flip=True))
    _toes(plate.at(450, 1032, 1, 4))
    _sherd(plate.at(134, 312, 1.1, -4))
    hands.hand(plate, 108, 426, 112, "grip", -84, flip=True, arm=0.1)
    hands.hand(plate, 496, 592, 120, "point", 186, flip=True, arm=0.1)
    plate.black(oval(360, 566, 15), halo=2)
    plate.white(oval(356, 561, 6))
    face = faces.Face("man", "grief", 1, 1, hair="bald", beard=1.1, fair=True, nose=1.35, gaze=(0.4, 0))
    faces.head(plate, 350, 250, 216, face, flip=True, turn=7, neck=False)
    _boils(plate, oval(356, 182, 62, 40), 6)


def cut(plate: Plate) -> None:
    rng = random.Random(72)
    plate.flat(plate.whole, down((0, 0.6), (240, 0.9), (700, 1)) + noise(300, 24) * 0.1, 0)
    # A burnt barn door makes the back of the throne, and two dung forks its posts.
    door = poly(
        "50,900 56,250 110,226 130,170 200,130 226,84 290,90 350,40 400,96 470,90 500,150 570,176"
        " 590,240 640,262 640,900"
    )
    plate.black(door.ragged(8, 16))
    buildings.planks(plate, door.grown(-10), 0.2, 72, 90, seed=3)
    for left, turn in ((40, -1), (648, 4)):
        p = plate.at(left, 200, 1, turn)
        p.black(
            limb("-30,-130 -34,-50 0,-14 34,-50 30,-130", 2, 9, 14, 9, 2) | limb("0,-144 0,30", 2, 14), halo=2
        )
        p.solid(limb("0,20 0,760", 17), 0.6, 90, texture="gouge", pitch=4)
    heap = blob("-60,960 60,860 150,770 350,730 560,770 650,860 760,940 760,1260! -60,1260!")
    plate.black(heap.furry(26, 12, -90), halo=2)
    for x, y in heap.scatter(60, 4):
        plate.solid(
            oval(x, y, rng.uniform(34, 56), rng.uniform(22, 32), rng.uniform(-25, 25)),
            0.14,
            rng.uniform(-30, 30),
            bump=0.8,
            pitch=4.5,
            halo=0,
            seed=int(x) % 50,
        )
    plate.white(
        union(
            stroke([(x, y), polar(x, y, a + 9, 22), polar(x, y, a, 52)], 2.8)
            for x, y in heap.scatter(44)
            for a in [rng.uniform(-60, 240)]
        )
    )
    jar = blob("540,1090! 566,1112! 584,1080! 606,1110! 650,1084! 664,1130 630,1184 570,1184 536,1140")
    plate.solid(jar, 0.85, 0, pitch=4.5)
    plate.black(strokes("538,1126 600,1140 662,1120; 548,1156 600,1168 650,1152", 5))
    beasts.rat(plate, 150, 1160, 60, tone=0.95)
    _job(plate)
    for x, y, a in along("250,300 232,220 250,136 350,100 450,136 488,220 462,300", 38):
        p = plate.at(x, y, 1, a + rng.uniform(-30, 30))
        p.white(oval(-6, -7, 9, 4, 35) | oval(-6, 7, 9, 4, -35))
        p.black(oval(0, 0, 7, 3.6) | oval(8, 0, 3.4), halo=1.2)
