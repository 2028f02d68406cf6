"""A paper chain of a family, holding hands with one that nobody cut out."""

from woodcuts.fields import rays, spot
from woodcuts.parts import buildings
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.lighten(plate.whole, spot(300, 240, 380) * 0.34, rays(300, 170))
    buildings.planks(plate, poly("-40,470 640,446 640,640 -40,640"), 0.14, 60, -3)
    man = (
        "-12,-76 -44,-68 -80,-4 -62,6 -36,-34 -34,30 -46,150 -12,150 0,56 12,150 46,150 34,30"
        " 36,-34 62,6 80,-4 44,-68 12,-76"
    )
    skirt = (
        "-12,-76 -38,-68 -80,-4 -62,6 -28,-36 -24,-10 -60,84 -28,84 -30,150 -8,150 -4,84 4,84"
        " 8,150 30,150 28,84 60,84 24,-10 28,-36 62,6 80,-4 38,-68 12,-76"
    )
    for x, y, size, outline in (
        (24, 386, 0.62, man),
        (146, 330, 1.0, man),
        (454, 322, 1.0, skirt),
        (574, 372, 0.62, skirt),
    ):
        p = plate.at(x, y, size, -2)
        doll = poly(outline) | oval(0, -110, 36, 40)
        if outline == skirt:
            doll = doll | blob("0,-156 40,-134 54,-80! -54,-80! -40,-134")
        p.white(doll, edge=5)
        p.shade(doll & rect(4, -70, 90, 160), 0.7, 90)
        p.black(oval(-13, -114, 4, 6) | oval(13, -114, 4, 6) | stroke("-17,-98 0,-88 17,-98", 6))
        if outline == skirt:
            p.black(strokes("0,-142 -28,-124 -36,-86; 0,-142 28,-124 36,-86; -26,-10 0,-6 26,-10", 7))
            p.black(union(oval(i * 8, -62 - i * i * 2, 4) for i in range(-2, 3)))
        else:
            p.black(
                poly("-8,-68 8,-68 4,-56 11,-6 0,8 -11,-6 -4,-56") | stroke("-34,-124 -6,-142 34,-126", 14)
            )
    body = poly(
        "288,190 286,226 252,232 204,290 212,330 226,326 224,294 268,262 276,350 250,420 "
        "258,476 232,494 280,490 274,422 300,376 326,420 320,488 368,490 342,472 350,418 "
        "324,350 332,260 376,290 374,322 388,324 396,286 348,228 316,224 320,190"
    )
    plate.red(body, edge=3, halo=0)
    plate.red(
        strokes(
            (
                "218,314 202,340 204,368; 218,314 218,346 224,374; 218,314 236,340 242,362; 382,310 "
                "398,336 396,364; 382,310 382,342 376,370; 382,310 364,336 358,358"
            ),
            11,
        ),
        edge=2,
    )
    plate.black(strokes("276,272 300,284 324,272; 278,294 300,306 322,294; 280,316 300,328 320,316", 6))
    p = plate.at(304, 176, 1, 14)
    p.red(oval(0, 0, 56, 60), edge=4)
    p.white(poly("-32,-48 0,-126 32,-48"), edge=3)
    p.black(line("-26,-58 18,-80", 7) | line("-14,-88 10,-100", 6))
    p.black(oval(-22, -16, 14, 19, turn=-20) | oval(22, -16, 13, 17, turn=20))
    p.white(oval(-20, -13, 3.5) | oval(20, -13, 3.5), edge=0)
    p.white(blob("-44,8! 0,18 44,8! 26,38 0,46 -26,38"), edge=3)
    p.black(line("-36,12 -27,36 -18,17 -9,44 0,19 9,44 18,17 27,36 36,12", 3))
    plate.white(
        ring(400, 530, 28, 17, width=9)
        | ring(408, 570, 28, 16, width=9)
        | limb("378,538 320,550 200,580", 10, 20, 0)
        | limb("382,564 320,550 196,528", 10, 20, 0),
        edge=3,
    )
    plate.black(oval(320, 550, 4))
