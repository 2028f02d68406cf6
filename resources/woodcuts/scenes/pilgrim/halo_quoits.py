"""A pedlar wears his stock of haloes one above another, with more threaded on his arm."""

from woodcuts.geometry import polar
from woodcuts.parts import hands, skies
from woodcuts.parts.faces import Face, head
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def _halo(p: Plate, radius: float, red: bool = False) -> None:
    hoop = oval(0, 0, radius, radius * 0.3) - oval(0, -4, radius - 28, radius * 0.3 - 21)
    p.black(hoop.grown(6))
    p.solid(hoop, 1.1, 80, contrast=0.5, edge=0, halo=0, red=red)


def _ticket(p: Plate) -> None:
    p.white(line("0,0 0,44", 3))
    p.white(poly("0,34 20,52 20,104 -20,104 -20,52"), edge=2)
    p.black(oval(0, 52, 4) | oval(0, 72, 7) | oval(0, 90, 7))


def cut(plate: Plate) -> None:
    skies.night(plate)
    stack = ((376, 92, 104, 13), (316, 204, 128, -9), (338, 328, 152, 6), (286, 452, 180, -8))
    for x, y, radius, turn in stack:
        beams = union(
            stroke([polar(0, 0, a, radius + 14), polar(0, 0, a, radius + 80 + a % 18 * 5)], 11)
            for a in (*range(-45, 46, 9), *range(135, 226, 9))
        )
        plate.white(beams.scaled(1, 0.36, (0, 0)).at(x, y, 1, turn))
    for x, y, radius, turn in stack:
        _halo(plate.at(x, y, 1, turn), radius, red=y == 452)
    _ticket(plate.at(470, 362, 0.9, -10))
    _ticket(plate.at(124, 490, 1, 8))
    plate.solid(
        blob("200,820 50,900 -20,1040 -50,1260! 560,1260! 520,1040 470,900 350,820"),
        0.1,
        70,
        folds=60,
        halo=3,
    )
    pedlar = Face(mood="grin", age=0.85, gaunt=0.7, hair="tonsure", nose=1.4, gaze=(-0.6, 0))
    head(plate, 268, 700, 350, pedlar, turn=-7)
    scarf = limb("190,870 280,920 366,880", 44, 54, 40) | blob("270,920! 220,990 200,1080! 270,1030 300,930!")
    plate.solid(scarf, 0.85, 20)
    plate.black(strokes("190,870 270,910 350,890; 280,940 250,990 220,1050", 5))
    # The rest of the stock is threaded on his arm.
    hands.hand(plate, 574, 800, 210, "point", -96, arm=0.4)
    sleeve = blob("536,830! 620,824! 660,1000 680,1240! 480,1240! 520,1000")
    plate.solid(sleeve, 0.05, 20, halo=3)
    for y, turn in ((1100, 10), (1010, -9), (920, 7)):
        _halo(plate.clipped(plate.whole - (sleeve & rect(0, 0, 700, y))).at(582, y, 1, turn), 116)
