"""A giant's foot comes down out of the clouds on a vat that no longer holds grapes."""

import random

from woodcuts.fields import across, contours, noise, rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import bones, hands
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, stroke, strokes, union

TOES = (
    (186, 556, 100, 138, 150),
    (232, 622, 60, 130, 146),
    (282, 646, 55, 124, 126),
    (332, 658, 51, 117, 104),
    (380, 660, 47, 112, 78),
)
DROWNING: tuple[tuple[int, int, int, hands.Gesture, int], ...] = (
    (290, 900, 48, "limp", -80),
    (400, 896, 50, "claw", -100),
    (100, 926, 80, "open", -116),
    (196, 940, 96, "claw", -80),
    (480, 936, 112, "open", -98),
    (596, 924, 66, "claw", -58),
    (330, 962, 70, "pray", -84),
)


def _toe(p: Plate, width: float, length: float) -> None:
    toe = limb(
        f"-50,0 {length * 0.45},-7 {length * 0.7},-1 {length - width * 0.35},5",
        width,
        width * 0.94,
        width * 0.86,
        width * 1.04,
    )
    p = p.clipped(rect(-4, -120, 300, 120))
    p.solid(toe, 1, 80, pitch=4.5, halo=0, edge=4, contrast=0.85)
    q = p.at(length - width * 0.3, 7, width / 60)
    q.flat(blob("-20,-15 12,-19! 18,0 12,19! -20,15"), across((-20, 1), (20, 0.55)), 0, pitch=4, edge=2.6)
    q.black(strokes("12,-20 18,0 12,20; 16,2 4,4 -4,0", 5))
    p.black(
        union(
            stroke([(x, -width * 0.26), (x + bow, 0), (x, width * 0.26)], 3)
            for x, bow in ((length * 0.3, -6), (length * 0.36, 1), (length * 0.42, 7))
        )
    )


def _foot(plate: Plate) -> None:
    foot = blob(
        "290,-50! 640,-50! 604,110 572,250 584,340 606,420 648,490 640,566 570,600 490,622 420,668"
        " 370,700 290,686 210,650 132,552"
        " 180,490 270,420 340,330 350,220 326,90"
    )
    tendons = union(
        limb([(410, 330), ((x + 410) / 2 + 10, (y + 330) / 2 + 6), (x, y)], 8, 26, 20) for x, y, *_ in TOES
    )
    tone = (
        0.86
        - spot(250, 540, 90, 30) * 0.2
        - spot(450, 560, 110, 60) * 0.25
        - spot(572, 410, 26, 80) * 0.6
        - spot(510, 456, 56, 24) * 0.5
        - spot(450, 0, 300, 130) * 0.6
    )
    plate.solid(
        foot,
        tone,
        contours("100,300 400,400 700,300"),
        pitch=5,
        depth=110,
        contrast=0.9,
        edge=4,
        halo=3,
        relief=[
            (tendons, 0.9),
            (oval(510, 380, 46, 54), 1),
            (limb("510,340 520,60", 44, 20), 0.6),
            (limb("440,620 590,530", 60, 90), 0.5),
        ],
    )
    for x, y, width, angle, length in TOES:
        _toe(plate.at(x, y, 1, angle), width * 1.1, length * 0.92)
    plate.black(
        strokes(
            "476,410 500,438 540,426 556,390; 346,330 390,346 430,340; 334,352 380,368 414,364; 590,440"
            " 612,452 626,476; 470,610 520,566 590,556",
            4.5,
        )
    )
    plate.black(
        limb("450,250 446,350 410,430 420,490 370,560", 0, 4, 5, 4, 0)
        | limb("410,430 350,470 300,540", 4, 4, 0)
    )
    rng = random.Random(1)
    shin = blob("350,60 580,60 550,280 380,280")
    plate.black(
        union(stroke("0,0 4,12 -2,26", 2.8).at(x, y, 1, rng.uniform(-10, 40)) for x, y in shin.scatter(24))
    )
    # He has been at it for years, so the stain has a tide line.
    plate.tint(
        foot.grown(3)
        & blob("380,690 430,620 470,590 500,548 540,560 580,512 660,490 700,600 500,720").ragged(10, 14)
    )
    for x, y, fall in ((450, 646, 110), (512, 614, 60), (566, 598, 190), (616, 580, 80)):
        plate.red(limb(f"{x},{y} {x},{y + fall * 0.7} {x},{y + fall}", 18, 5, 14))


def _vat(plate: Plate) -> None:
    plate.flat(oval(350, 910, 330, 74), 0.6, 90, pitch=9, edge=4, halo=3)
    juice = oval(350, 924, 312, 62)
    plate.flat(juice, 0.85 + noise(70, 9) * 0.4, rings(330, 924, 0.2), red=True)
    for x, y, size, gesture, angle in DROWNING:
        above = plate.clipped(rect(0, 0, 700, y - 8) | oval(x, y - 8, size * 0.2, 7))
        hands.hand(above, *polar(x, y, angle, 34), size, gesture, angle, arm=0.6, flip=x < 300)
    bones.skull(plate, 400, 950, 52, turn=20, jaw=False)
    rim = "22,916 100,962 350,990 600,962 678,916"
    wall = blob("22,916! 100,962 350,990 600,962 678,916! 640,1260! 60,1260!")
    light = across((20, 0.4), (170, 0.85), (400, 0.6), (660, 0.1))
    plate.flat(wall, light + noise(9, 130) * 0.2, 90, texture="gouge", pitch=5, edge=4, halo=2)
    plate.black(union(line([(x, y), (350 + (x - 350) * 0.88, 1260)], 5) for x, y, _ in along(rim, 58)))
    plate.solid(limb(rim, 16), 0.95, 90, pitch=4, halo=0)
    for drop, squeeze in ((56, 0.98), (166, 0.94)):
        plate.clipped(wall).black(limb(rim, 30).moved(0, drop), halo=1.5)
        plate.clipped(wall.grown(-8)).white(
            union(oval(350 + (x - 350) * squeeze, y + drop, 4.5) for x, y, _ in along(rim, 58))
        )
    runs = (
        limb(f"{x},{y} {x + 3},{y + fall * 0.6} {x + 4},{y + fall}", 34, 12, 17)
        for x, y, fall in ((150, 964, 130), (180, 970, 240), (206, 974, 70), (500, 970, 170), (526, 966, 60))
    )
    plate.red(union(runs) | limb("130,962 230,976", 18) | limb("480,974 546,964", 18), edge=2)


def _billow(plate: Plate, x: float, y: float, radius: float) -> None:
    puff = oval(x, y, radius) | union(
        oval(*polar(x, y, a + x, radius * 0.75), radius * 0.42) for a in range(0, 360, 45)
    )
    tone = rings(x - radius * 0.2, y - radius * 0.5).through((radius * 0.7, 0.08), (radius * 1.55, 0.85))
    plate.flat(puff, tone, rings(x, y - radius * 0.5), pitch=5, edge=1.5)


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, spot(200, 60, 330, 420) * 0.55 + noise(26, 500) * 0.14, 100)
    for x, y, radius in ((50, 190, 70), (170, 150, 76), (280, 110, 64), (680, 170, 66)):
        _billow(plate, x, y, radius)
    _vat(plate)
    _foot(plate)
    for x, y, radius in (
        (30, 70, 80),
        (160, 40, 76),
        (690, 70, 70),
        (590, 40, 66),
        (290, 30, 66),
        (490, 6, 60),
        (390, 10, 62),
    ):
        _billow(plate, x, y, radius)
