"""A sledgehammer has opened a wall, and what was bricked up looks out."""

from woodcuts.fields import across, noise, spot
from woodcuts.parts import faces, trees
from woodcuts.plate import Plate
from woodcuts.shapes import limb, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    wall = plate.at(0, 0, 1, 3)
    wall.black(plate.whole.moved(0, -20))
    for j in range(-1, 14):
        for i in range(-1, 7):
            x, y = i * 104 + j % 2 * 52, j * 46
            wall.flat(
                rect(x, y, x + 101, y + 43),
                1.02 - (1 - spot(220, 280, 380)) * 0.45 + noise(40, seed=i + j + 2) * 0.1,
                0,
                texture="gouge",
            )
    hole = poly(
        "330,106 452,112 450,158 504,160 502,206 540,208 536,300 498,298 496,390 440,388 438,434"
        " 334,428 336,382 284,380 288,286 262,240 272,150 328,152"
    ).ragged(4, 14)
    plate.black(
        hole.grown(10)
        | union(
            trees.branch(x, y, a, 60, 7, x) for x, y, a in ((330, 110, -120), (500, 160, -40), (490, 390, 50))
        )
    )
    room = plate.clipped(hole.moved(10, 8) & hole)
    room.flat(hole, 0.1 + spot(420, 250, 130, 170) * 0.9, 90, red=True, pitch=7)
    room.black(oval(450, 440, 90, 120))
    faces.head(
        room.lit(-0.6, 0.6),
        440,
        250,
        170,
        faces.Face("woman", "stare", 0.7, 1, "long", eyes="hollow"),
        "front",
        turn=-16,
    )
    for i in range(4):
        plate.solid(
            limb(
                [(420 + i * 19, 398 - i * 4), (422 + i * 20, 414), (420 + i * 20, 446 - abs(i - 1) * 7)],
                19,
                20,
                14,
            ),
            0.97,
            0,
            pitch=4,
            halo=0,
            edge=2.2,
            contrast=0.5,
        )
    plate.flat(poly("-40,500 640,470 640,640 -40,640"), 0.2 + noise(80, 10) * 0.1, -3, halo=3)
    for x, y, turn in ((480, 506, -14), (90, 520, 10), (560, 540, 6), (200, 540, -20)):
        brick = plate.at(x, y, 1, turn)
        brick.flat(poly("-44,-10 40,-10 44,24 -44,24"), 0.5, 80, edge=3, halo=2)
        brick.white(poly("-44,-10 -30,-28 48,-26 40,-10"), edge=3)
    p = plate.at(216, 232, 1, -33)
    shaft = limb("0,0 0,150 0,300 0,400", 40, 35, 42, 46)
    p.black(shaft.grown(4), halo=4)
    p.solid(shaft, 0.9, 90, halo=0)
    p.black(strokes("-6,70 -3,140 -8,210; 4,110 6,170 2,240", 3))
    p.solid(rect(-26, 250, 26, 420), 0.12, 20, halo=2)
    p.white(union(stroke([(-24, y), (0, y + 9), (24, y + 10)], 4) for y in range(262, 410, 20)))
    p.black(poly("-122,-40 -102,-62 102,-62 122,-40 122,40 102,60 -102,60 -122,40").ragged(2, 16), halo=6)
    p.flat(poly("-98,-55 98,-55 90,-32 -90,-32"), 0.8, 0)
    p.flat(poly("-90,-26 90,-26 90,32 -90,32"), across((-90, 0.42), (50, 0.12)), 0, texture="gouge")
    p.white(strokes("-98,-44 -99,0 -98,50; 98,-44 99,0 98,50; -92,39 0,40 92,39; -113,-36 -113,36", 5))
