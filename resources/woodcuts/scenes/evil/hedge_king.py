"""A crowned head of blackthorn rises over a street."""

from woodcuts.fields import down, noise
from woodcuts.geometry import along, polar
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, stroke, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.5), (130, 0.9), (600, 1)) + noise(160, 14) * 0.2, 0, pitch=7)
    plate.black(blob("-40,640! -20,440 140,370 300,330 460,360 620,420 640,640!"))
    for flip in (False, True):
        p = plate.at(300, 265, 1, -5, flip)
        for course in (
            "70,-80 150,-125 185,-190 180,-260",
            "50,-100 92,-170 88,-240",
            "12,-100 32,-170 16,-250",
            "90,-40 180,-70 245,-130 262,-200",
            "90,40 170,30 240,-10 290,0",
            "120,140 200,90 280,100",
        ):
            _briar(p, course, 30, 0)
    plate.black(blob("300,120 405,150 425,270 390,400 310,490 220,410 175,290 190,165").furry(22, 18))
    for flip in (False, True):
        p = plate.at(300, 265, 1, -5 + flip * 2, flip)
        for course in ("80,120 170,135 240,185 320,190", "60,150 130,190 180,260", "110,150 200,200 300,260"):
            _briar(p, course, 17, 0.5)
        for course, width in (
            ("100,-80 112,-10 96,70 62,150 66,220", 24),
            ("10,160 22,200 6,260", 24),
            ("70,70 58,130 30,175 40,240", 26),
            ("10,-40 40,-80 96,-96", 26),
            ("112,-14 84,32 44,34 14,14", 28),
            ("6,-110 9,-40 10,10 24,46", 24),
            ("4,-14 48,-46 100,-56 138,-92", 28),
            ("2,56 44,58 78,100 100,170", 22),
        ):
            _briar(p, course, width, 0.9)
        p.red(blob("26,-4! 56,-24 94,-28! 80,4 52,10"), edge=2)
        p.white(oval(58, -7, 6))
        p.white(
            union(
                limb([(x, 70 + x / 5), (x - 3, 108 - x % 3 * 7)], 10, 0)
                | limb([(x, 160 - x / 2), (x - 2, 124)], 9, 0)
                for x in (8, 22, 36)
            )
        )
    _briar(plate, "172,178 240,150 310,162 370,138 420,150", 22, 0.9)
    _briar(plate, "176,152 240,172 310,140 370,160 418,128", 17, 0.9)
    for x, y in ((150, 130), (440, 105), (215, 80), (385, 62), (92, 180), (505, 165), (320, 75)):
        plate.red(oval(x, y, 8) | oval(x + 12, y + 7, 7), edge=2)
    for x, y, turn in (
        (30, 560, -6),
        (135, 548, 9),
        (245, 580, -4),
        (365, 575, 6),
        (470, 545, -12),
        (570, 560, 5),
    ):
        p = plate.at(x, y, 1, turn)
        p.white(rect(-42, -30, 42, 70), edge=3, halo=2)
        p.flat(poly("-50,-28 -32,-66 14,-66 14,-82 28,-82 28,-66 34,-66 50,-28"), 0.5, 0, edge=3, halo=2)
        p.black(rect(-30, -16, -10, 6) | rect(10, -16, 30, 6) | rect(-9, 20, 9, 60))
    _briar(plate, "60,610 110,545 165,520 150,450", 13, 0)
    _briar(plate, "540,610 490,540 440,525 450,460", 13, 0)


def _briar(p: Plate, course: str, width: float, tone: float) -> None:
    thorns = union(
        limb([(x, y), polar(x, y, heading + (62 if i % 2 else -62), width * 0.6 + 14)], 11, 0)
        for i, (x, y, heading) in enumerate(along(course, 24))
    )
    stem = limb(course, width * 0.8, width, width * 0.7, 4)
    if not tone:
        p.black(stem | thorns, halo=1.5)
        p.white(stroke(course, 2.5))
        return
    p.solid(stem | thorns, tone, 70, bump=0.5, halo=0, pitch=4.5, edge=2.4)
    p.black(stroke(course, 2.6))
