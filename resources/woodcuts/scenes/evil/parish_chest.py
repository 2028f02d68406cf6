"""The parish chest stands open in a shed, full of swollen registers."""

import math

from woodcuts.fields import across, lines, noise, spot
from woodcuts.parts import buildings, fire, props
from woodcuts.parts.facets import Facet
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, union


def _register(p: Plate, red: bool = False, gape: float = 20) -> None:
    """Stands on its spine, with its pages swollen into a fan."""
    p.black(poly([(-18, 0), (-gape - 14, -104), (gape + 14, -104), (18, 0)]), halo=1)
    p.white(
        blob([(-11, 0), (-gape, -60), (-gape - 6, -100), (0, -108), (gape + 6, -100), (gape, -60), (11, 0)])
    )
    p.black(
        union(
            stroke(
                [(k * 2, 4), (k * gape / 5.5 + 2, -40), (k * gape / 5 - 2, -74), (k * gape / 3.8, -112)], 2.2
            )
            for k in range(-4, 5)
        )
    )
    boards = limb([(-15, 0), (-gape - 3, -56), (-gape - 14, -106)], 8).paired()
    if red:
        p.red(boards, edge=1)
    else:
        p.black(boards)


def cut(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.05 + spot(80, 170, 190, 220) * 0.3, 52)
    plate.flat(rect(-40, 440, 640, 640), 0.08 + spot(90, 540, 200, 80) * 0.4, -4, texture="gouge")
    plate.black(poly("140,520 440,566 640,500 640,420 400,420"))
    plate.solid(
        limb("572,150 552,390", 10)
        | ring(574, 134, 15, 16, 7)
        | blob("526,380! 580,386! 574,460 546,478 522,456"),
        0.3,
        95,
        pitch=4,
        halo=1,
        depth=5,
    )
    lid = Facet("196,84 516,104 504,316 190,290", 300, 200)
    plate.black(lid.shape.moved(14, -4) | lid.shape, halo=2)
    plate.flat(lid.shape, across((190, 0.55), (500, 0.18)) + noise(120, 8) * 0.14, 4, edge=4, pitch=5)
    plate.black(
        lid.grid(1, 3, 3)
        | union(lid.rect(u, 0, u + 20, 200) | lid(oval(u + 10, -8, 8, 20)) for u in (36, 140, 244))
    )
    plate.white(union(lid(oval(u + 10, v, 3.4)) for u in (36, 140, 244) for v in range(14, 200, 26)))
    plate.black(poly("190,286 504,312 430,376 104,340"))
    for k, (x, y, turn) in enumerate(
        ((214, 334, -20), (276, 330, -6), (400, 344, 10), (452, 350, 18), (170, 376, -24), (400, 400, 14))
    ):
        _register(plate.at(x, y, 0.92, turn), gape=16 + k * 5 % 11)
    front, end = Facet("104,340 430,376 426,556 112,506", 300, 170), Facet("430,376 506,312 500,476 426,556")
    plate.flat(end.shape, 0.2, -42, texture="gouge", edge=3, halo=1.5)
    plate.white(end(ring(50, 46, 20, 14, 3)))
    plate.flat(
        front.shape,
        across((100, 0.9), (430, 0.4)) + noise(130, 7, 2) * 0.25,
        lines(7) + noise(90, 30) * 5,
        edge=4,
        halo=1.5,
        pitch=5,
    )
    plate.black(
        union(front.rect(u, 0, u + 22, 180) for u in (0, 66, 212, 278))
        | front.rect(0, 0, 300, 14)
        | front.rect(0, 146, 300, 164)
        | front(blob("120,30! 180,30! 178,84 150,106! 122,84"))
    )
    plate.white(
        union(front(oval(u + 11, v, 3.8)) for u in (0, 66, 212, 278) for v in range(26, 170, 26))
        | front(oval(150, 58, 7) | poly("150,58 144,84 156,84"))
        | front.rect(0, -2, 300, 2)
    )
    book = plate.at(290, 322, 1, 5)
    book.red(poly("-96,-54 92,-54 106,50 -112,50"), edge=2.5, halo=1)
    for flip in (False, True):
        page = book.at(-2, 0, flip=flip)
        for k in (10, 5, 0):
            page.flat(
                blob(
                    [
                        (0, 34),
                        (0, 30),
                        (0, -50),
                        (4, -56),
                        (36, -74 + k),
                        (62, -66 + k),
                        (82 + k / 2, -68 + k),
                        (88 + k, -20),
                        (92 + k, 26 + k),
                        (66, 24 + k),
                        (36, 18 + k),
                    ]
                ),
                across((0, 0.45), (22, 1)),
                90,
                edge=1.4,
                pitch=4,
            )
        page.black(
            union(
                stroke(
                    [
                        (18 + j * 8, y - 5 * math.sin(j / 2.2) + (j * 7 + y) % 2 * 1.6)
                        for j in range(8 - y % 3)
                    ],
                    2,
                )
                for y in range(-52, 16, 8)
            )
        )
        page.shade(oval(60, 4, 30, 22).ragged(4, 8), 0.62, texture="stipple")
    book.red(limb("-2,-50 -2,30 -52,62 -58,110", 8), edge=1)
    plate.black(line("84,-10 84,96", 4), halo=1.5)
    fire.glow(plate.clipped(rect(0, 0, 186, 300)), 84, 186, 100)
    props.lantern(plate.at(84, 92, 0.82), red=False)
