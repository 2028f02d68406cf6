"""The midwife's big hands hang dripping over her basin, and a grown man looks up out of it."""

import random

from woodcuts.fields import contours, down, noise, rings
from woodcuts.geometry import along, polar
from woodcuts.parts import buildings, faces
from woodcuts.parts.faces import Face
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, ring, stroke, strokes, union


def _arm(p: Plate, seed: int) -> None:
    """Hangs from the elbow, with the wrist 300 below the origin."""
    hand(p, 0, 300, 300, "claw", 90, arm=0.2, tone=0.95)
    forearm = blob("-74,-20! 74,-20! 88,70 66,180 42,280 40,310! -40,310! -46,270 -72,170 -90,70")
    q = p.clipped(rect(-200, -100, 200, 296))
    q.solid(
        forearm | limb("0,280 0,420", 80),
        0.95,
        15,
        pitch=5,
        contrast=0.8,
        halo=0,
        edge=3,
        relief=[(limb("-34,30 -8,240", 70, 20), 0.5)],
    )
    rng = random.Random(seed)
    p.black(
        union(
            stroke([(x, y), polar(x, y, rng.uniform(40, 70), 14)], 1.8)
            for x, y in oval(0, 130, 56, 90).scatter(17)
        )
    )
    p.black(strokes("-30,286 0,296 34,286; -22,302 4,309 28,301; 20,50 30,130 12,230", 3))
    p.solid(
        blob("-96,-40! -110,-160 -70,-330! 110,-330! 116,-160 96,-40!"), 0.6, 10, folds=36, halo=0, seed=seed
    )
    for course in ("-88,-66 0,-56 90,-74", "-92,-24 0,-22 92,-38", "-80,8 0,20 82,4"):
        p.black(limb(course, 44).moved(0, 9))
        p.solid(limb(course, 38, 54, 40), 0.92, 80, pitch=4.5, bump=0.5, halo=0, edge=3)
        p.black(stroke(course, 4).scaled(0.7, 1).rotated(7))


def _basin(plate: Plate) -> None:
    plate.black(oval(384, 1040, 290, 90))
    plate.solid(
        blob("44,850! 656,850! 600,1000 480,1074 350,1090 220,1074 100,1000"),
        0.7,
        contours("40,0 350,110 660,0"),
        red=True,
        edge=4,
        halo=0,
    )
    plate.red(oval(350, 850, 316, 160), edge=4)
    plate.flat(
        oval(350, 850, 286, 136), down((710, 0.3), (900, 0.7)), rings(350, 880, 0.48), red=True, edge=3
    )
    plate.black(union(oval(x, y, 5, 4) for x, y, _ in along("56,880 150,960 350,998 550,960 644,880", 34)))
    surface = oval(350, 872, 250, 112)
    plate.black(surface)
    p = plate.clipped(surface)
    faces.head(
        p, 352, 864, 206, Face("man", "stare", 0.8, 0.5, "bald", gaze=(0, -1)), "front", turn=-10, neck=False
    )
    p.shade(surface, down((880, 0.9), (980, 0.5)), noise(60, 20) * 4 + contours("0,0 700,0"), pitch=8)
    p.white(union(ring(352, 880, r, r * 0.62, width=2.6) - oval(352, 850, 92, 112) for r in (104, 122)))
    for x, y in ((190, 864), (520, 880)):
        p.white(union(ring(x, y, r, r * 0.4, width=2.4) for r in (10, 24, 42)))


def _forceps(p: Plate) -> None:
    for flip in (1, -1):
        jaw = (
            limb("-230,34 -200,20 -100,14 0,0 50,-24", 10, 18, 15, 14)
            | (oval(140, -28, 100, 26) - oval(150, -28, 70, 11))
        ).scaled(1, flip)
        p.black(jaw.moved(6, 9))
        p.solid(jaw, 0.9, 0, pitch=4, halo=0, edge=3)
    p.white(oval(0, 0, 9), edge=3)


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    apron = blob("250,-40! 470,-40! 480,200 540,480 590,800! 110,800! 170,480 236,200")
    plate.solid(apron, 0.2, 85, folds=60, depth=40, halo=0, contrast=0.6)
    plate.white(
        union(
            stroke([(x - 22, y - 10), (x + 22, y + 10)], 4) | stroke([(x + 22, y - 10), (x - 22, y + 10)], 4)
            for x, y, _ in along("356,20 360,190", 28)
        )
    )
    buildings.planks(plate, poly("-40,800 740,760 740,1240 -40,1240"), 1, 130, -4)
    _basin(plate)
    for x, top in ((60, 470), (356, 200), (640, 500)):
        for k in range(-2, 3):
            plate.white(
                stroke(
                    [
                        (x + k * 9 + (22 - k * 3) * (-1) ** i, 720 + (top - 720) * i / 5 + abs(k) * 10)
                        for i in range(6)
                    ],
                    5 - abs(k),
                )
            )
    _arm(plate.at(100, 176, 1, -11), 1)
    _arm(plate.at(640, 110, 0.98, 16, True), 2)
    for x, y in ((190, 790), (520, 756), (522, 812)):
        plate.white(blob("0,-20! 8,4 0,12 -8,4").moved(x, y), edge=2)
    _forceps(plate.at(330, 1134, 1.05, -2))
