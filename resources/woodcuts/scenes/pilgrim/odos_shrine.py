"""Odo's lost boot stands in glory on an altar, hung about with the crutches of the cured."""

import random

from woodcuts.fields import down, rings
from woodcuts.geometry import along, polar
from woodcuts.parts import buildings, fire
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.scenes.pilgrim.other_pilgrim import badge, boot
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, union


def _niche(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.15, 44)
    niche = buildings.archway(plate, 350, 860, 560, 800, True, 0.35)
    p = plate.clipped(niche)
    p.white(
        union(
            stroke(
                [
                    polar(330, 470, a, 120),
                    polar(330, 470, a + a % 2 * 2, 260),
                    polar(330, 470, a, 400 + a % 2 * 90),
                ],
                9 - a % 2 * 5,
            )
            for a in range(0, 360, 5)
        )
    )
    p.flat(
        oval(330, 470, 226), rings(330, 470).through((150, 1), (226, 0.6)), rings(330, 470), edge=4, halo=4
    )
    for x, y, turn in ((56, 40, 6), (130, 10, 24), (640, 30, -8), (566, 0, -26)):
        crutch = plate.at(x, y + 30, 1, turn)
        wood = (
            limb("-34,-4 0,6 34,-4", 17)
            | limb("-22,4 -12,90 0,130 0,270", 10)
            | limb("22,4 12,90 0,130", 10)
            | line("-16,70 16,70", 8)
        )
        crutch.black(wood.grown(4))
        crutch.solid(wood, 0.9, 90, pitch=4, halo=0, edge=1.5)


def _altar(plate: Plate) -> None:
    plate.flat(poly("60,860 740,880 740,1240 80,1240"), 0.1, 90)
    plate.flat(poly("90,770 640,770 740,860 20,850"), 0.95, 0, edge=3)
    cloth = poly("20,850 740,860 740,980 24,960")
    plate.flat(cloth, down((850, 0.5), (890, 0.95)), 90, edge=3, pitch=5)
    for x, y, _ in along("50,960 720,980", 56):
        plate.white(oval(x, y, 28, 34) & rect(0, y - 4, 740, 1240), edge=2)
        plate.black(union(oval(*polar(x, y, a, 20), 3.4) for a in range(20, 180, 35)))
        badge(plate.at(x, y - 40, 1.05, 180), 0)
    plate.solid(blob("150,760! 340,744 580,756! 596,800 570,836! 350,846 140,832! 126,796"), 0.2, 0, halo=2)
    plate.white(union(oval(x, y, 3.4) for x, y, _ in along("140,812 350,826 580,814", 13)))


def _candle(plate: Plate, x: float, y: float, height: float, lean: float) -> None:
    p = plate.at(x, y, 1, lean)
    p.black(oval(0, -height - 34, 30, 46))
    fire.radiance(p, 0, -height - 34, 30, 52)
    wax = blob(f"-19,{-height}! 0,{6 - height} 19,{-height - 4}! 20,-20 36,4! -34,4! -20,-20")
    p.black(wax.grown(4))
    p.solid(wax, 0.92, 90, pitch=4, halo=0)
    for k, drop in ((-16, 0.5), (0, 0.22), (15, 0.36)):
        p.white(limb([(k, 8 - height), (k, -height * (1 - drop))], 10, 7, 13), edge=1.6)
    p.white(blob("2,-66! 13,-24 0,-4 -13,-24").moved(0, -height))
    p.black(stroke([(0, 6 - height), (1, -26 - height)], 4))


def cut(plate: Plate) -> None:
    _niche(plate)
    _altar(plate)
    p = plate.at(276, 782, 2.2, -3)
    p.black(oval(-2, -227, 61, 13))
    boot(p)
    p.black(oval(-2, -227, 56, 9))
    p.red(ring(-2, -227, 59, 11, width=3))
    p.black(oval(112, -28, 11, 7, -10) | limb("-58,-170 -72,-130 -62,-96 -74,-70", 2.4))
    p.black(union(oval(x, y, 1.6, 1.1) for x, y in blob("-40,-50 40,-40 110,-24 -40,-24").scatter(6)))
    rng = random.Random(1)
    for x, y in ((420, 330), (486, 440), (430, 540)):
        fly = plate.at(x, y, 1, rng.uniform(-60, 60))
        fly.black(oval(0, 0, 6, 10) | oval(0, -11, 5), halo=4)
        fly.white(oval(10, 2, 10, 5, 30).paired(), edge=1.5)
    for x, y, height, lean in (
        (64, 842, 250, -2),
        (650, 846, 310, 3),
        (44, 1200, 130, -4),
        (118, 1214, 80, 3),
        (664, 1210, 120, 3),
    ):
        _candle(plate, x, y, height, lean)
    hand(plate, 270, 1160, 150, "pray", -76, arm=0.5, sleeve=0.3)
    hand(plate, 490, 1160, 160, "open", -108, bony=True, arm=0.9)
