"""A wing chair in a neat parlour, soaked and silted in the shape of the man who sat there."""

from woodcuts.fields import across, down, noise
from woodcuts.parts import seepage
from woodcuts.parts.facets import Facet
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    sprigs = union(
        strokes("0,-9 0,9; 0,5 -7,-3; 0,5 7,-3", 2.6).moved(x + y // 44 % 2 * 22, y)
        for x in range(0, 620, 44)
        for y in range(20, 400, 44)
    )
    plate.white(sprigs)
    plate.flat(rect(-40, 396, 640, 420), 0.6, 0, edge=2)
    plate.flat(rect(-40, 424, 640, 640), 0.62, 0, texture="stipple")
    rug = Facet("110,450 520,450 640,590 -20,590")
    plate.flat(rug.shape, 0.9, edge=3)
    plate.black(
        rug(
            rect(3, 6, 97, 94) - rect(5, 10, 95, 91)
            | union(poly("0,-4 2,0 0,4 -2,0").moved(u, 85) for u in range(9, 95, 5))
        )
    )
    plate.shade(oval(320, 504, 170, 22), 0.4, 0, pitch=4)
    plate.white(rect(36, 92, 128, 166), edge=0)
    plate.black(
        rect(41, 97, 123, 161) - rect(44, 100, 120, 158)
        | blob("48,154! 48,140! 80,136 116,144! 116,154!")
        | rect(70, 114, 80, 140)
        | poly("80,140 80,128 100,128 104,142")
    )
    plate.solid(
        limb("524,350 524,400 524,440 524,480", 9, 18, 8, 14)
        | limb("524,476 498,490 488,512", 9)
        | limb("524,476 552,490 562,512", 9),
        0.3,
        90,
        halo=1.5,
    )
    plate.white(oval(524, 346, 58, 14), edge=2)
    plate.red(
        blob("504,310! 542,310! 536,332 523,338 510,332") | ring(545, 320, 7, width=4), edge=1.5, halo=1.5
    )
    plate.black(stroke("494,338 523,344 552,338", 4))
    for x, y in ((170, 480), (384, 496), (440, 462)):
        plate.solid(limb([(x, y), (x - 4, y + 24), (x, y + 46)], 26, 15, 14), 0.2, 90, halo=1.5)
    back = blob("206,110 250,72 320,62 390,74 424,110 420,380! 210,370!")
    plate.solid(back, 0.9, 90, depth=40, edge=3)
    stripes = union(line([(x, 50), (x - 8, 400)], 1.6) for x in range(190, 440, 13))
    plate.clipped(back).black(stripes)
    plate.solid(
        blob("226,96! 186,100 166,140 174,210 190,262 184,330! 222,350! 230,220"),
        across((170, 1), (226, 0.5)),
        80,
        depth=16,
        edge=3,
    )
    plate.solid(
        blob("396,100 432,90 456,120 452,200 442,270 456,340 452,470! 396,496! 394,280 382,190"),
        across((390, 1), (420, 0.8), (450, 0.2)),
        95,
        depth=18,
        edge=3,
    )
    seat = blob("212,352! 392,360! 384,420 376,446! 170,434! 168,404")
    apron = poly("160,430 392,442 392,500 160,482")
    plate.flat(apron, 0.7, 90, edge=3, pitch=8)
    plate.solid(seat, 0.95, 100, depth=16, edge=3)
    plate.solid(
        limb("204,312 160,338", 44, 56) | poly("140,340 186,340 182,484 152,480"), 0.92, 70, edge=3, depth=18
    )
    plate.solid(
        limb("430,318 392,352", 46, 60) | poly("368,356 420,356 410,500 376,498"), 0.92, 70, edge=3, depth=18
    )
    plate.black(
        limb("160,340 166,334 158,326 146,338 158,356 168,380 167,470", 2.5)
        | limb("392,354 399,347 390,339 377,352 390,370 394,400 393,488", 2.5)
    )
    sitter = (
        oval(298, 142, 27, 35, -14)
        | blob(
            "288,168! 316,166! 326,188 364,204 372,250 356,310 362,376! 234,370! 246,300 236,240"
            " 246,204 284,190"
        )
        | limb("250,216 228,286 178,318", 32, 26, 16)
        | limb("360,216 392,284 394,330", 32, 26, 18)
        | limb("266,362 226,410", 56, 46)
        | limb("330,366 310,416", 56, 48)
        | limb("226,410 222,470", 42, 30)
        | limb("310,416 310,480", 44, 30)
        | strokes(
            (
                "184,312 160,314 146,324; 184,316 162,322 152,336; 184,320 168,328 164,342; 388,324"
                " 380,340 378,356; 394,324 390,342 390,360; 400,324 402,342 402,358"
            ),
            7,
        )
    )
    stain = plate.clipped(back | seat | apron | rect(140, 290, 424, 484))
    stain.black(sitter.grown(12).ragged(3, 16) - sitter.grown(10).ragged(3, 16))
    stain.shade(sitter.grown(7), 0.62, 90, pitch=3.5)
    upright = down((340, 0), (356, 0.06), (420, 0.12), (440, 0))
    stain.flat(sitter, 0.15 + upright + noise(5, 70, 3) * 0.2, 91, pitch=4.5)
    stain.black(seepage.drips("244,240 236,290", 60, 10, 4) | seepage.drips("276,160 322,160", 30, 8, 4))
    stain.white(limb("214,352 300,354 372,360", 2.5) | strokes("256,368 300,367; 290,378 344,376", 3))
    plate.black(limb("176,404 270,410 380,418", 2.5))
    plate.white(limb("176,408 270,414 378,422", 2) | limb("172,434 270,441 374,447", 2.5))
    plate.black(
        seepage.drips("208,470 240,474", 40, 9, 5)
        | seepage.drips("294,480 328,482", 40, 9, 5, 2)
        | seepage.drips("150,330 176,330", 50, 10, 4, 3)
    )
    plate.black(blob("180,534 230,516 340,520 390,544 340,566 280,556 220,566"))
    plate.white(strokes("210,536 270,534; 290,546 356,544; 230,550 262,549", 3))
