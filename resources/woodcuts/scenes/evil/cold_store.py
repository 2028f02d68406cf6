"""Carcasses hang in the frost, and one of the hooks has a coat on it."""

from woodcuts.fields import down
from woodcuts.parts import ground, interiors, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def _hook(plate: Plate) -> None:
    plate.white(limb("8,-50 0,-60 -8,-48 0,-24 8,-2 0,10 -10,2", 6), edge=1.5)


def _carcass(plate: Plate, tone: float) -> None:
    side = blob(
        "-8,-6! 10,-6! 14,40 48,90 52,150 64,220 50,290 30,316! 34,366! 18,366! 4,322 -34,300"
        " -52,230 -40,150 -44,96 -14,44"
    )
    plate.black(side.grown(7))
    plate.solid(side, tone, 20, bump=0.4, halo=0)
    plate.black(blob("6,124! 36,170 42,240 16,296! -16,250 -16,170"))
    plate.white(union(stroke([(-16, y), (10, y + 11), (40, y + 6)], 7) for y in range(160, 270, 17)))
    plate.black(
        strokes("0,30 -8,70 -24,110; 8,60 26,90 28,124; -30,170 -34,230 -20,284", 3.5)
        | ring(-14, 104, 12, width=2.5)
    )
    _hook(plate)


def cut(plate: Plate) -> None:
    skies.night(plate)
    plate.flat(rect(200, 120, 400, 470), down((120, 0.5), (400, 0.1)), 90, pitch=9)
    interiors.flagstones(plate, rect(-40, 516, 640, 640), (300, 300), 0.9, 110)
    for x in (206, 394):
        _carcass(plate.at(x, 170, 0.62, flip=x > 300), 0.45)
    for x, y, size, turn in ((22, 96, 1.1, 2), (580, 116, 1.05, -2), (130, 106, 1, -2), (472, 116, 0.98, 3)):
        _carcass(plate.at(x, y, size, turn, flip=x > 300), 0.92)
    plate.solid(line("-40,34 640,62", 20), 0.85, 2)
    plate.white(
        union(
            poly([(x - 6, 40 + x * 0.04), (x + 6, 40 + x * 0.04), (x, 66 + x * 0.04 + x * 7 % 37)])
            for x in range(10, 600, 27)
        ),
        edge=1,
    )
    ground.shadow(plate, 304, 556, 80, 13)
    hung = plate.at(300, 130, 1, -2)
    hung.solid(limb("-22,280 -22,340", 24, 16) | limb("-22,338 -18,378", 20, 13), 0.95, 80)
    hung.solid(limb("22,280 20,336", 24, 16) | limb("20,334 12,374", 20, 13), 0.95, 80)
    coat = blob(
        "0,-4! 28,22 70,52 84,130 86,226! 60,228! 72,296! 0,302 -72,296! -60,228! -86,226! -84,130"
        " -70,52 -28,22"
    )
    hung.black(coat.grown(7))
    hung.solid(coat, 0.92, 80, red=True, folds=44, contrast=0.7, halo=0)
    hung.black(
        strokes("56,90 56,160 60,228; 22,22 44,64 30,72 36,84 0,124; 22,196 36,200 50,196", 5).paired()
        | poly("-18,22 18,22 0,96")
        | stroke("0,110 4,200 0,302", 5)
    )
    hung.black(union(oval(16, y, 5) for y in (136, 170, 236)))
    hung.white(
        union(poly("-4,0 4,0 0,24").moved(x, 294) for x in (-62, -48, 42, 60))
        | strokes("-32,24 -60,42 -74,64; 32,24 60,42 74,64", 8)
    )
    _hook(plate.at(300, 122, 1.3))
    plate.white(line("316,486 342,492", 2))
    plate.at(356, 496, 1, 20).white(rect(-14, -9, 16, 9), edge=2.5)
