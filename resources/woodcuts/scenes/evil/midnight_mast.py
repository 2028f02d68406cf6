"""A transmitter stoops over the town. Its dish and horns are mouths, and listeners hang from its cables."""

from woodcuts.fields import noise, rings, spot
from woodcuts.parts import buildings, figures
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.red(plate.whole)
    plate.shade(plate.whole, spot(300, 330, 360) * 1.5 + 0.05, rings(310, 250) + noise(20, 20) * 5, pitch=17)
    buildings.skyline(plate, 610, 70, modern=True, seed=4)
    p = plate.at(312, 250, 1, 8)
    for flip in (False, True):
        q = p.at(0, 0, flip=flip)
        q.black(
            line("0,-270 30,-60 44,130 96,400", 12)
            | line("40,90 245,100 46,140", 9)
            | line("80,92 100,128 130,95 155,117 180,97", 4)
        )
        q.black(
            line("10,-200 -20,-150 28,-110", 5)
            | line("44,130 -55,190 68,255 -84,340", 7)
            | line("0,190 55,190", 7)
            | line("0,255 68,255", 7)
        )
        q.black(
            strokes("245,100 285,140 340,130; 170,115 260,190 350,195", 3)
            | line("0,-190 70,-196", 4)
            | line("30,-212 30,-176", 3)
            | line("58,-216 58,-176", 3)
        )
        for x, y, size in ((216, 135, 120), (132, 165, 125)):
            q.black(line([(x, 105), (x + 4, y + 16)], 3))
            figures.figure(
                q, x + 4, y + size, size, "hang", "gown", Face("man", "scream", hair="bald"), tone=0.95
            )
    for x, y, scale, turn in (
        (0, -40, 0.92, -48),
        (0, -40, 0.85, -134),
        (10, 10, 1.08, -6),
        (-10, 10, 1.1, 190),
    ):
        _horn(p.at(x, y, scale, turn))
    _dish(p.lit(0.2, 0.9).at(0, 0, 1, 6))


def _horn(p: Plate) -> None:
    p.solid(blob("0,-12! 110,-22 190,-62! 190,62! 110,22 0,12!"), 0.14, 0, halo=0, contrast=1.3)
    p.white(oval(192, 0, 34, 64), edge=4)
    p.black(oval(194, 0, 25, 54))
    p.white(
        union(
            limb([(194 + 25 * (1 - (y / 56) ** 2) ** 0.5, y), (202 - abs(y) / 6, y * 0.85)], 8, 1)
            for y in range(-44, 45, 11)
        ).paired(194)
    )


def _dish(p: Plate) -> None:
    p.black(oval(0, 0, 122, 140))
    sockets = blob("16,-52! 30,-88 62,-92 80,-56! 50,-44").paired()
    tone = 1 - (spot(48, -62, 40) + spot(-48, -62, 40) + spot(84, 30, 22, 60) + spot(-84, 30, 22, 60)) * 0.7
    p.flat(oval(0, 0, 114, 132), tone, rings(0, 30, 1.2), pitch=5)
    p.black(union(oval(x, y, 2.5) for x, y, _ in oval(0, 0, 105, 123).rim(26)))
    p.black(
        sockets
        | union(
            limb([(x, -56), (x * 1.12, -30), (x * 1.25, y)], 8, 4, 0)
            for x, y in ((-58, 20), (-40, -16), (46, -8), (62, 40))
        )
    )
    p.red(oval(46, -66, 6).paired())
    p.black(stroke("3,-52 8,-40 6,-30", 7).paired() | line("6,-132 -4,-112 8,-98 0,-80", 3))
    jaw = blob("0,-16 36,-6 54,50 50,130 28,186 0,196 -28,186 -50,130 -54,50 -36,-6")
    p.solid(jaw.grown(13) - rect(-80, -40, 80, 60), 0.85, 0, halo=0, depth=8)
    p.black(jaw)
    p.red(union(ring(0, 96, r, r * 1.7, width=4.5 - r / 12) for r in (7, 17, 27, 37)))
    for x in range(-35, 36, 10):
        top, low = -10 + x * x / 85, 190 - x * x / 48
        p.white(limb([(x, top), (x * 0.92, top + 28 + x * 7 % 17)], 10, 9, 3), edge=1)
        p.white(limb([(x * 0.9, low), (x * 0.84, low - 20 - x * 3 % 13)], 9, 8, 3), edge=1)
