"""A man in a suit and a sack is held upright by red strings."""

from woodcuts.fields import across, noise, rays, spot
from woodcuts.parts import hands, props
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, spot(300, 280, 290, 340) * 1.5 - 0.1 + noise(26, 400, 2) * 0.16, 90, pitch=10)
    for x, y, turn in ((52, 470, -16), (556, 480, 18)):
        plate.red(line([(x, y - 40), (x + turn, -20)], 5))
        plate.black(oval(x, y + 170, 90, 130), halo=2)
        _sack(plate.at(x, y, 0.5, turn))
    coat = blob(
        "250,296! 200,300 158,262 136,214! 84,226! 98,300 140,372 204,400! 206,500 186,640! 428,640!"
        " 410,500 406,394!"
        " 470,392 506,340 520,290! 470,276! 448,322! 400,296 350,290!"
    )
    plate.solid(coat, 0.07, 60, folds=60, pitch=7, contrast=0.75, edge=4, halo=4)
    plate.white(
        strokes(
            "206,396 214,350 204,306; 404,390 396,346 402,302; 150,340 166,316 160,290; 446,326 452,350"
            " 470,366; 226,540 256,548 280,544; 340,544 372,546 396,536",
            4.5,
        )
    )
    plate.flat(poly("256,296 352,292 340,390 306,480 272,390"), across((290, 1), (350, 0.55)), 80, edge=3)
    plate.black(blob("292,330! 318,330! 314,354! 326,420 306,480! 290,420 298,354!"))
    plate.white(
        line("246,306 232,366 254,376 240,396 304,500 374,392 358,374 378,362 362,302", 4)
        | oval(304, 530, 7)
        | stroke("304,500 294,570 298,630", 4)
    )
    for x, y, angle, flip in ((112, 206, 58, False), (494, 266, 112, True)):
        plate.white(limb([(x - 2, y + 18), (x, y)], 44, 40), edge=3)
        hands.hand(plate, x, y - 4, 118, "limp", angle, flip=flip, arm=0.05)
    head = plate.at(318, 206, 1.12, 17)
    _sack(head)
    for x, y, to in ((106, 196, 150), (350, 104, 326), (498, 256, 456), (206, 296, 226)):
        plate.red(line([(x, y), (to, -20)], 8), edge=1)
        plate.red(ring(x, y + 6, 9, width=8), edge=1)


def _sack(p: Plate) -> None:
    p.solid(
        blob("-36,74! 36,74! 74,112! 44,106! 32,126! 6,110! -20,126! -34,106! -68,114!"),
        0.8,
        rays(0, 30, 70),
        edge=3.5,
        halo=2,
    )
    sack = blob("-76,-102! -36,-88 20,-92 70,-104! 70,-56 76,0 62,52 34,84! -34,84! -64,50 -76,0 -68,-56")
    p.solid(sack, 0.92, 8, bump=0.5, pitch=6, edge=4, halo=3, relief=[(limb("0,-20 0,20", 14, 30), 0.9)])
    p.black(oval(-30, -18, 19, 23).ragged(4, 8) | oval(32, -14, 17, 20).ragged(4, 8, 2))
    p.white(oval(-27, -18, 3) | oval(30, -14, 3))
    p.black(
        strokes(
            "-70,-94 -52,-70 -50,-50; 64,-96 46,-74 44,-50; -34,2 -34,18 -30,30; -28,82 -38,66 -50,54;"
            " 26,82 36,68 48,56; -6,-88 -2,-70 -6,-52",
            4,
        )
    )
    p.black(
        stroke("-42,48 -14,40 16,42 42,52", 6)
        | union(
            line([(x - 2, 33 + abs(x) * 0.2), (x + 2, 52 + abs(x) * 0.15)], 3.5) for x in range(-30, 31, 12)
        )
    )
    props.rope(p, "-40,80 0,88 40,80", 13)
