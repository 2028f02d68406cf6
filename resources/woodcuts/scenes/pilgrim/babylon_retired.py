"""Babylon's scarlet gown billows on the line. Whoever is pegging it out has talons."""

import random

from woodcuts.fields import contours, noise
from woodcuts.geometry import along, polar
from woodcuts.parts import buildings, faces, ground, props
from woodcuts.parts.faces import Face
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, union

SKIRT = (
    "276,400! 424,404! 520,500 610,660 676,850! 600,872 540,920"
    " 450,900 360,934 260,904 170,924 60,870! 100,680 180,510"
)


def _garden(plate: Plate) -> None:
    plate.flat(plate.whole, 0.86 + noise(300, 36, 2) * 0.3, contours("0,40 200,0 450,30 700,-30"), pitch=7)
    for i in range(3):
        tier = poly(
            [
                (10 + i * 11, 620 - i * 36),
                (18 + i * 11, 578 - i * 36),
                (130 - i * 13, 588 - i * 36),
                (140 - i * 13, 620 - i * 36),
            ]
        )
        plate.black(tier, halo=1.5)
        plate.white(
            union(buildings.arch(x, 614 - i * 36, 7, 16) for x in range(26 + i * 11, 126 - i * 13, 15))
        )
    plate.black(poly("46,512 50,486 62,496 70,480 80,500 94,494 100,512").moved(8, 2))
    hedge = blob("-40,620! 200,620 500,600 740,610! 740,1000! -40,1000!")
    plate.black(hedge.ragged(9, 14))
    rng = random.Random(2)
    plate.white(
        union(stroke([(x, y), polar(x, y, rng.uniform(-150, -30), 18)], 6) for x, y in hedge.scatter(22))
    )
    ground.hill(plate, "0,980 350,970 700,985", 0.75, 0.95, 100)
    plate.shade(oval(350, 1000, 300, 36), 0.3, 0)
    ground.grass(plate, rect(0, 1030, 700, 1200), 28, 64)


def _foot(p: Plate) -> None:
    toes = ("0,0 -44,24 -76,50", "0,0 50,14 90,34", "0,0 8,36 14,70")
    p.shade(oval(10, 56, 110, 30), 0.45, 0)
    p.solid(limb("0,-200 0,-90 0,0", 76, 44, 54), 0.9, 0, pitch=4.5, edge=3.5)
    p.black(union(stroke([(-22, y), (0, y + 7), (22, y)], 3.6) for y in range(-130, 0, 14)))
    for toe in toes:
        p.solid(limb(toe, 40, 30, 32), 0.9, 60, pitch=4.5, halo=0, edge=3)
        stations = along(toe, 13)
        p.black(union(stroke("0,-13 4,0 0,13", 3).at(x, y, 1, a) for x, y, a in stations[2:]))
        x, y, a = stations[-1]
        p.black(blob("4,-13! 36,-8 60,18! 28,10 4,12!").at(x, y, 1, a - 10), halo=2.5)
    p.white(limb("-28,-52 0,-44 28,-52", 15), edge=2.5)
    p.black(union(oval(x, -47, 3) for x in (-16, 0, 16)))


def _gown(plate: Plate) -> None:
    for sleeve, hang in (
        ("280,176! 170,166 50,136! 36,260 50,350 34,440! 120,380 190,300 276,290!", 105),
        ("420,178! 540,160 650,120! 664,240 690,350 690,470! 600,390 520,296 424,292!", 70),
    ):
        plate.solid(blob(sleeve), 0.8, hang, folds=42, hang=hang, red=True, depth=30, edge=3.5, halo=0)
    skirt = blob(SKIRT)
    plate.solid(skirt, 0.85, 80, red=True, depth=70, edge=4, halo=0, contrast=0.7)
    p = plate.clipped(skirt)
    for k in (-3, -2, -1, 0, 1, 2, 3):
        fold = [(350 + k * 20, 410), (356 + k * 58, 600), (350 + k * 78, 780), (356 + k * 92, 990)]
        p.shade(stroke(fold, 46).moved(12, 0), 0.5, 60, pitch=5)
        p.black(stroke(fold, 13))
    for x, y in skirt.grown(-20).scatter(64, 2):
        p.black(union(stroke([(x, y), polar(x, y, a, 15)], 6) for a in (-150, -90, -30, 90)))
    hem = "66,858 170,908 260,890 360,918 450,886 540,904 600,858 670,840"
    plate.solid(limb(hem, 44).furry(7, 9), 1, 90, pitch=4, halo=0, contrast=0.5)
    plate.black(union(blob("0,-11! 5,6 0,12 -5,6").moved(x, y) for x, y, _ in along(hem, 42)))
    bodice = blob(
        "250,172! 290,176! 310,226 352,240 394,226 412,178!"
        " 452,174! 456,290 424,404! 352,450! 276,400! 246,290"
    )
    plate.solid(bodice, 0.85, 70, red=True, edge=3.5, halo=0, contrast=0.8)
    plate.black(poly("322,236 382,236 356,436 348,436"))
    plate.white(line("326,250 376,272 332,296 370,320 338,344 364,368 346,392", 3))
    for course in (
        "286,180 306,228 352,246 398,228 416,182",
        "276,400 352,452 424,404",
        "352,452 346,540 358,620",
    ):
        for x, y, _ in along(course, 15):
            plate.white(oval(x, y, 8), edge=1.6)
    patch = poly("470,690 536,676 550,746 482,760")
    plate.flat(patch, 0.6, 10, cross=True, edge=2, red=True)
    plate.white(union(stroke([polar(x, y, a, -6), polar(x, y, a, 8)], 3) for x, y, a in patch.rim(14)))


def _cup(p: Plate) -> None:
    p.black(oval(10, 0, 70, 12))
    p.solid(
        blob(
            "-70,-170! 70,-170! 56,-110 14,-80! 20,-56 10,-34!"
            " 54,0! -54,0! -10,-34! -20,-56 -14,-80! -56,-110"
        ),
        0.7,
        90,
        contrast=1.4,
        pitch=4.5,
        halo=3,
        edge=3,
    )
    for x, y in oval(0, -178, 70, 20).scatter(15):
        p.white(oval(x, y, 9 + x % 6), edge=1.8)
    p.white(union(poly("-9,0 0,-12 9,0 0,12").moved(x, -136) for x in (-36, -8)), edge=2.5)
    p.solid(limb("26,-184 56,-170 62,-90! 86,-70", 26, 24, 20, 18), 0.55, 0, pitch=9, cross=False)


def cut(plate: Plate) -> None:
    _garden(plate)
    _foot(plate.at(150, 1060, 1, 4, True))
    _foot(plate.at(386, 1070, 1, -4))
    crone = Face("woman", "stern", 0.95, 0.6, "long", hat="crown", gaze=(-0.6, 0))
    plate.black(rect(290, 176, 414, 260))
    faces.head(plate.clipped(rect(0, 0, 700, 182)), 360, 146, 150, crone, "front", turn=7, neck=False)
    props.rope(plate, "-20,116 170,166 350,182 540,160 720,96", 9)
    _gown(plate)
    for x, y, turn in ((62, 140, 14), (170, 166, 6), (268, 176, 0), (640, 124, -16)):
        peg = plate.at(x, y, 1, turn)
        peg.white((limb("0,-34 0,30", 17, 14) | oval(0, -42, 11)) - rect(-1.5, -8, 1.5, 40), edge=2.2)
    hand(plate.clipped(poly("400,0 700,0 700,104 540,160 400,178")), 520, 186, 136, "claw", -98, talons=True)
    _cup(plate.at(596, 1170, 1, 3))
