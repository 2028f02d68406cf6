"""Seen from the gutter: a stork on a chimney, hung all over with sleeping babies."""

import random

from woodcuts.fields import across, down, noise, rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import buildings, faces
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, stroke, strokes, union


def _chimney(plate: Plate) -> None:
    buildings.masonry(plate.at(0, 0, 1, -5), poly("130,890 330,890 370,1300 70,1300"), 0.9, 30)
    buildings.masonry(plate.at(0, 0, 1, 14), poly("610,740 720,740 860,1200 760,1200"), 0.3, 30, 2)
    plate.black(poly("180,900 410,860 530,900 530,940 412,910 184,950"), halo=2)
    plate.solid(poly("170,870 410,826 410,866 170,912"), 0.9, -10, depth=5)
    plate.flat(poly("410,826 540,870 540,908 410,866"), 0.35, 18, edge=2.5)
    roof = poly("-40,1100 740,1170 740,1240 -40,1240")
    plate.black(roof, halo=3)
    buildings.tiles(plate, roof, 0.25, 26)
    rng = random.Random(3)
    plate.black(oval(350, 822, 220, 52, -4))
    for x, y in oval(350, 818, 200, 46, -4).scatter(19):
        turn = (350 - x) / 9 + rng.uniform(-24, 24)
        plate.white(limb([polar(x, y, turn, -56), (x, y + 5), polar(x, y, turn, 56)], 4, 9, 3), edge=1.5)


def _feather(plate: Plate, x: float, y: float, turn: float, length: float, dark: bool) -> None:
    p = plate.at(x, y, 1, turn)
    vane = blob(f"0,-10! {length * 0.6},-19 {length},0! {length * 0.6},17 0,10!")
    if dark:
        p.black(vane, halo=2.2)
        p.white(stroke([(10, 0), (length * 0.9, 0)], 2.6))
    else:
        p.flat(vane, across((0, 0.5), (length * 0.6, 1)), 12, pitch=4.5, edge=2)


def _stork(plate: Plate) -> None:
    for leg in ("390,560 384,680! 376,812", "440,560 500,650! 410,690"):
        plate.solid(limb(leg, 20, 13, 12), 0.8, 0, pitch=5, halo=2.5)
    plate.white(oval(384, 680, 12, 15) | oval(498, 650, 13), edge=2.5)
    plate.white(strokes("412,688 394,710 398,740; 412,688 412,716 424,740", 11), edge=2)
    plate.white(
        strokes("380,804 340,812 316,836; 372,804 410,812 432,834; 376,800 372,826 378,850", 13), edge=2
    )
    for i, (x, y, _) in enumerate(along("480,480 520,330 520,200", 22)):
        _feather(plate, x, y, 36 - i * 8, 190 + i * 3, True)
    for i in range(6):
        _feather(plate, 490, 490 + i * 10, 26 + i * 6, 210 - i * 8, True)
    body = blob("290,400 370,350 480,390 570,520 590,600! 480,590 370,570 290,500")
    neck = limb("330,460 300,360 350,250 372,160 330,112", 130, 84, 56, 56, 76)
    plate.solid(
        (body.furry(16, 16, 60) | neck | oval(322, 114, 54, 42, -20)),
        1,
        50,
        contrast=0.7,
        pitch=5,
        halo=0,
        edge=3.5,
    )
    for reach, length in ((0, 110), (-44, 84), (-80, 60)):
        for i, (x, y, _) in enumerate(along("480,490 520,330 520,200", 24)):
            _feather(plate, x + reach * (1 - i / 22), y, 40 - i * 8, length, False)
    for x, y in blob("290,330 340,340 400,400 380,530 300,500").scatter(17):
        plate.black(stroke([(x, y), (x - 2, y + 22), (x + 10, y + 44)], 2.8))
    plate.white(
        union(
            limb([(x, y), (x - 20, y + 34), (x - 22, y + 76)], 16, 11, 0)
            for x, y, _ in along("276,380 272,450 300,510", 15)
        ),
        edge=1.2,
    )
    for jaw in ("292,132! 306,156! 170,226 44,290!", "284,92! 304,132! 180,206 36,280! 160,172"):
        plate.solid(blob(jaw), 0.95, -38, red=True, contrast=0.5, halo=0, edge=2.5)
    plate.black(stroke("286,128 316,104 362,92", 15) | stroke("264,128 240,146", 5))
    plate.white(oval(324, 106, 13), edge=3)
    plate.black(oval(322, 107, 5.5) | stroke("300,102 322,92 350,76", 8))


def _bundle(
    plate: Plate, x: float, y: float, drop: float, size: float, turn: float, awake: bool = False
) -> None:
    plate.black(line([(x, y), (x, y + drop)], 3), halo=2)
    p = plate.at(x, y + drop, size, turn)
    sack = blob("0,0! 22,50 64,120 58,180 0,206 -58,180 -64,120 -22,50")
    p.black(sack.grown(4))
    p.solid(sack, 0.92, 70, pitch=4.5, halo=0, contrast=0.8)
    p.white(
        blob("0,6! -30,-8 -38,-30! -10,-20") | blob("0,6! 12,-22 36,-26! 28,-4") | oval(0, 6, 10), edge=2.2
    )
    p.black(
        blob("0,36! 42,112 0,156 -42,112")
        | strokes(
            "-54,140 -10,176 44,170; -36,180 0,194 30,188; -8,24 -36,80 -54,124; 58,130 40,156 10,168", 4
        )
    )
    child = Face("child", "stare" if awake else "asleep", 0.6, -0.3, "bald")
    faces.head(
        p.clipped(blob("0,40! 44,112 0,160 -44,112")),
        0,
        112,
        84,
        child,
        "front" if awake else "quarter",
        turn=turn * 3,
        flip=turn < 0,
        neck=False,
    )


def cut(plate: Plate) -> None:
    tone = 0.1 + spot(660, 330, 190, 330) * 0.62 + noise(170, 60, 5) * 0.12 + down((800, 0), (1150, 0.15))
    plate.flat(plate.whole, tone, rings(380, 200) + noise(160, seed=2) * 26, pitch=8)
    _chimney(plate)
    _stork(plate)
    for x, y, drop, size, turn in (
        (214, 200, 60, 0.8, -4),
        (170, 226, 290, 1.05, 3),
        (90, 262, 40, 1, 5),
        (630, 560, 60, 0.85, -4),
        (560, 850, 30, 1.05, -8),
    ):
        _bundle(plate, x, y, drop, size, turn)
    _bundle(plate, 160, 830, 30, 1.45, 9, awake=True)
