"""A filing cabinet, whose open drawer brims with water and floating papers."""

from woodcuts.fields import noise, rings, spot
from woodcuts.parts import seepage
from woodcuts.parts.facets import Facet
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, poly, rect, stroke, strokes, union


def _front(plate: Plate, face: Facet, tone: float) -> None:
    plate.flat(face.shape, tone + noise(10, 90) * 0.14, 90, edge=3, halo=1, pitch=4.5)
    plate.black(face.rect(35, 20, 65, 44) | face(limb("32,58 36,72 64,72 68,58", 7)))
    plate.white(face.rect(38, 24, 62, 40) | face(limb("33,58 37,70 63,70 67,58", 2)))
    plate.black(face(strokes("41,30 59,30; 41,35 53,35", 2)))


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    blind = Facet("10,60 200,20 200,260 10,330")
    plate.white(union(blind.rect(0, v, 100, v + 3.4) for v in range(0, 100, 8)))
    plate.black(blind.rect(22, 0, 24, 100) | blind.rect(76, 0, 78, 100))
    plate.flat(
        rect(-40, 490, 640, 640),
        0.12 + spot(220, 570, 240, 60) * 0.45 + noise(60, 6) * 0.14,
        rings(220, 560, 0.25),
        pitch=7,
    )
    body = Facet("226,62 432,84 420,584 238,530", 100, 300)
    plate.flat(poly("432,84 540,44 518,490 420,584"), 0.2 + noise(14, 160) * 0.12, 92, edge=2, halo=2)
    plate.flat(poly("226,62 346,28 540,44 432,84"), 0.8, 6, edge=2.5, halo=1.5)
    plate.flat(body.shape, 0.5, 90, edge=3, halo=2, pitch=4)
    for v in (6, 152, 226):
        _front(
            plate,
            Facet([body.point(6, v), body.point(94, v), body.point(94, v + 68), body.point(6, v + 68)]),
            0.75 if v < 100 else 0.35,
        )
    plate.black(body.rect(5, 78, 95, 150))
    pool = Facet("238,226 416,250 322,366 96,326")
    plate.flat(poly("416,250 412,350 320,486 322,366"), 0.3, -50, edge=3, halo=1.5, pitch=5)
    plate.white(pool.shape.grown(6), edge=2)
    plate.flat(
        pool.shape, 0.3 + noise(50, 10) * 0.25, rings(270, 290, 0.4) + noise(30) * 3, edge=2.5, pitch=8
    )
    for u, v, turn in ((26, 22, 14), (76, 22, -22), (20, 72, -12), (84, 84, 24)):
        sheet = rect(-14, -15, 14, 15).at(u, v, 1, turn)
        plate.black(pool(sheet).moved(2, 4))
        plate.white(pool(sheet), edge=1.4)
        plate.black(
            pool(union(stroke([(-10, y), (10 - y % 4, y)], 2) for y in range(-9, 12, 5)).at(u, v, 1, turn))
        )
    plate.red(pool(rect(-20, -21, 20, 21).at(52, 56, 1, 16)), edge=2, halo=1.5)
    plate.white(pool(rect(-11, -13, 11, -2).at(52, 56, 1, 16)), edge=1)
    plate.black(pool((line("-20,8 20,8", 2.4) | stroke("-8,-7 8,-7", 2.4)).at(52, 56, 1, 16)))
    _front(plate, Facet("84,326 326,370 324,500 92,448"), 0.5)
    for k, (course, wide) in enumerate(
        (
            ("104,326 96,350 94,440 94,552", 11),
            ("292,360 286,386 284,470 284,572", 20),
            ("376,304 384,330 386,430 386,560", 8),
        )
    ):
        seepage.jet(plate, course, wide, wide * 1.1, seed=k)
    plate.white(
        seepage.drips("116,454 266,488", 60, 20)
        | seepage.splash(284, 576, 40)
        | seepage.splash(94, 556, 26, 2)
    )
    plate.white(seepage.drips("126,336 260,360", 22, 16, 3, 3))
    plate.white(poly("150,548 204,538 232,564 172,578"), edge=1.5)
    plate.black(strokes("166,552 202,546; 172,559 208,552; 178,566 204,561", 2))
