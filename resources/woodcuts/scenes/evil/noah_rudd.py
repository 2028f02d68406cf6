"""Noah Rudd, the sexton, sits by a grave with his spade."""

from woodcuts.fields import down, noise
from woodcuts.parts import buildings, ground, trees
from woodcuts.parts.faces import tresses
from woodcuts.parts.likeness import Head, Likeness, fingers
from woodcuts.parts.snapshots import stained_print
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.3), (280, 1)) + noise(150, 20) * 0.2, 0)
    trees.foliage(
        plate, blob("-20,350 -20,20 170,-20 330,30 400,130 410,240 400,350").ragged(10, 20), 0.05, 12
    )
    ground.hill(plate, "0,350 300,330 600,346", 0.6, 0.7, 260)
    plate.solid(buildings.arch(0, 0, 110, 190).at(486, 420, 1, 5), 0.9, 80, depth=10, bump=0.4, edge=4)
    plate.black((line("0,-156 0,-86", 8) | line("-24,-132 24,-132", 8)).at(486, 420, 1, 5))
    plate.black(poly("400,446 560,440 640,600 440,600").ragged(4, 12), halo=4)
    buildings.masonry(plate, rect(70, 446, 330, 640), 0.4, 40)
    plate.white(rect(60, 432, 340, 454), edge=3)
    shirt = blob(
        "230,226! 300,226! 350,246 376,290! 392,282! 408,304! 384,356 356,350 340,330! "
        "340,420! 196,430! 196,350! 178,390! 128,392! 136,320 170,252"
    )
    plate.solid(shirt, 0.95, 70, depth=24, cross=False, edge=3)
    plate.black(
        strokes(
            "176,280 162,320 144,346; 186,310 172,350 150,372; 350,280 362,310 366,336; 376,292 "
            "372,310 368,326",
            3.5,
        )
    )
    legs = limb("232,436 204,484", 86, 84) | limb("204,490 206,640", 76, 58)
    legs |= limb("290,432 338,476", 86, 80) | limb("338,480 326,640", 74, 56)
    plate.solid(legs, 0.08, 60, texture="gouge", halo=2.5)
    plate.white(strokes("176,520 204,530 238,520; 304,514 336,524 370,514", 5))
    plate.black(
        blob(
            "226,230! 268,320! 304,230! 330,242! 336,330 344,416! 292,440! 272,420! 250,444! "
            "186,420! 202,330 196,244!"
        ),
        halo=1.5,
    )
    plate.white(
        union(oval(271, y, 4) for y in range(334, 420, 22))
        | strokes("272,372 294,394 322,372; 306,368 320,366 334,368", 3.5)
    )
    plate.solid(limb("412,210 412,470", 15), 0.85, 90, cross=False, edge=3)
    plate.solid(
        blob("402,440! 422,440! 426,464! 454,466! 452,540 412,556 372,540 370,466! 398,464!"),
        0.85,
        90,
        depth=9,
        edge=4,
    )
    plate.black(strokes("402,464 406,490 412,506; 422,464 418,490 412,506", 4))
    plate.white(limb("384,206 440,206", 16), edge=3)

    fingers(
        plate,
        "380,296! 404,304! 408,270 402,246 384,254",
        "400,252 420,246 428,254; 402,265 423,260 430,268; 402,278 422,274 429,282; 402,290 419,288 425,294",
        13,
    )

    plate.solid(limb("152,388 172,420 190,446", 40, 36, 28), 0.85, 30, cross=False)
    plate.white(poly("126,378 176,366 182,388 132,404"), edge=2.5)
    fingers(
        plate,
        "176,450! 202,436! 224,462 218,482 186,484",
        "218,466 234,486 236,504; 210,474 221,498 220,516; 199,478 206,502 204,518; 188,478 190,496 189,510",
        13,
    )
    p = plate.at(266, 164, 1.6, 3)
    face = Likeness(
        (33, 35, 36, 35, 31, 20), 12, 0.8, 0.4, 0, 1, 0.7, (-0.3, 0), (-8, -6), 2.6, (20, 7.5, 13)
    )
    Head(p, face)
    p.black(blob("-46,-22! -34,-28! -30,-50 2,-60 32,-50 38,-28! 52,-20! 4,-22"), halo=1.4)
    p.white(stroke("-33,-32 2,-35 37,-32", 1.6))
    for side in (p.at(1, 0), p.at(7, 0, flip=True)):
        tresses(side, "-29,-20 -30,-10 -30,2", "-32,-20 -38,-12 -40,-2", True, 1, 5)
        tresses(side, "-28,10 -18,30 -10,58", "-33,4 -43,26 -36,58", True, 1.4, 5)
    for side in (p.at(8, 0), p.at(8, 0, flip=True)):
        tresses(side, "0,25 -4,31 -8,38", "0,23 -14,26 -24,42", True, 0.4, 4)
    stained_print(plate, "-90,220! 50,270 80,360 112,430 130,500 210,536 290,556 340,700! -90,700!")
