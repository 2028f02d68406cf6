"""A church bell swings under the reservoir, its mouth packed with the singing drowned."""

from woodcuts.fields import down, lines, noise, rings, spot
from woodcuts.parts import bones, props
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, ring, strokes


def cut(plate: Plate) -> None:
    x: float
    y: float
    plate.flat(
        plate.whole,
        down((0, 0.8), (90, 0.36), (230, 0.1), (470, 0.12), (600, 0.45)) + noise(120, 12) * 0.14,
        lines(0) + noise(90, 60) * 12,
        pitch=8,
    )
    plate.black(
        poly(
            "-10,620 -10,500 30,470 62,500 62,440 86,330 110,440 110,540 170,530"
            " 200,560 420,570 470,520 520,560 560,510 620,560 620,620"
        ),
        halo=2,
    )
    plate.white(rect(80, 455, 92, 482) | rect(462, 550, 478, 568))
    p = plate.at(296, 258, 1, -20)
    props.chain(p, "0,-215 8,-280 0,-380", 38, white=True)
    p.white(ring(0, -205, 30, width=20), edge=3, halo=2)
    bell = blob("0,-198 72,-180 100,-115 116,-30 156,40 200,92! -200,92! -156,40 -116,-30 -100,-115 -72,-180")
    p.solid(bell, 0.74, 90, contrast=1.2, bump=0.3, halo=4, edge=4)
    p.black(
        strokes(
            "-96,-130 0,-152 96,-130; -102,-108 0,-130 102,-108; -128,-4 0,-42 128,-4; -140,16 0,-24 140,16",
            7,
        )
    )
    for x in (-62, 0, 62):
        bones.skull(p, x, -86 + abs(x) / 6, 52, "front")
    p.black(limb("40,-190 28,-150 40,-120 28,-70 46,-30 36,10", 1, 5, 9))
    for x, y in (blob("-90,-170 -50,-185 -85,-110 -110,-60") | blob("100,-50 170,50 110,20")).scatter(13):
        p.white(oval(x, y, 7), edge=2)
        p.black(oval(x, y, 2))
    p.solid(oval(0, 105, 206, 112), 0.95, 0, edge=4, halo=3)
    mouth = oval(0, 108, 186, 94)
    p.red(mouth, edge=5)
    p.shade(mouth, 0.1 + spot(0, 150, 190, 100) * 0.9, rings(0, 108, 0.5))
    for x, y, size, turn in ((-140, 105, 72, 35), (142, 102, 72, -20), (-84, 85, 98, 20), (86, 82, 98, -8)):
        head(
            p.clipped(mouth),
            x,
            y,
            size,
            Face("man", "scream", 0.8, 1, "bald", eyes="hollow"),
            "front",
            turn=turn,
        )
    hand(p, -112, 190, 105, "claw", 125, arm=0.4, talons=True, flip=True)
    hand(p, 124, 182, 105, "claw", 70, arm=0.4, talons=True)
    head(
        p, -4, 125, 165, Face("woman", "scream", 0.8, 1, "long", eyes="hollow"), "front", turn=12, neck=False
    )
    for weed in (
        "-190,80 -215,140 -205,190 -240,270",
        "190,90 200,150 176,200 180,260",
        "-165,50 -205,70 -235,140",
    ):
        p.black(limb(weed, 12, 16, 0).furry(14, 12), halo=2)
    for x, y in (rect(455, 60, 560, 260) | rect(50, 120, 130, 300)).scatter(48, 3):
        plate.white(ring(x, y, 4 + x % 8, width=3))
