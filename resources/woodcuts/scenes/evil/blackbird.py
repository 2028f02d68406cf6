"""A blackbird sings in the blossom as the sun comes up."""

from woodcuts.fields import down, noise
from woodcuts.geometry import polar
from woodcuts.parts import buildings
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.5), (150, 1)) + noise(260, 26, seed=12) * 0.18, 0, pitch=8)
    plate.red(oval(440, 470, 100))
    plate.white(strokes("320,430 400,426 470,430; 440,404 510,400 570,404", 7))
    buildings.skyline(plate, 560, 90, seed=9)
    plate.black(rect(-40, 552, 640, 640))
    plate.solid(
        limb("-40,490 120,462 260,436 380,430 470,384 540,310", 40, 32, 24, 18, 12, 5)
        | limb("60,470 50,380 84,280 70,200", 18, 12, 8, 4)
        | limb("380,430 430,470 500,480", 12, 5),
        0.25,
        70,
        halo=3,
        bump=0.5,
    )
    plate.black(
        line("262,350 250,392 268,428", 7)
        | line("296,344 292,388 308,424", 7)
        | strokes("246,436 268,424 288,436; 288,432 308,420 330,432; 268,424 272,446; 308,420 312,442", 8),
        halo=1.5,
    )
    bird = blob(
        "372,150! 366,170! 388,182! 380,220 378,270 346,336 286,366 220,358 180,356! 96,424!"
        " 74,410 66,388! 164,314 214,254 276,204 292,160 326,136 354,138"
    )
    plate.black(bird, halo=5)
    plate.red(poly("362,140 426,112 372,166") | poly("368,166 434,158 384,186"), edge=3)
    plate.white(ring(338, 164, 10, width=4.5) | oval(340, 162, 2.2))
    plate.white(
        strokes(
            "288,226 318,254 304,302 240,332 160,346; 296,276 246,312 178,332; 276,272 236,300 190,318;"
            " 254,266 226,288 198,302; 164,346 120,378 84,402; 172,354 136,384 100,412",
            5,
        )
    )
    feathers = (
        (266, 238),
        (286, 248),
        (250, 254),
        (270, 258),
        (344, 236),
        (360, 252),
        (342, 268),
        (352, 290),
        (330, 300),
        (326, 324),
        (302, 336),
        (364, 214),
    )
    plate.white(union(stroke("-7,-4 -3,6 7,0", 3.5).moved(x, y) for x, y in feathers))
    plate.white(stroke("294,190 302,164 322,148", 4))
    plate.black(strokes("446,106 460,128 458,154; 466,84 486,122 482,168; 488,62 512,116 506,182", 8), halo=2)
    for x, y, turn in (
        (84, 300, -30),
        (56, 350, -140),
        (72, 230, -130),
        (496, 360, 10),
        (510, 336, -120),
        (160, 466, 60),
        (100, 476, 110),
    ):
        leaf = plate.at(x, y, 1, turn)
        leaf.black(blob("0,0! 22,-13 50,0! 22,13"), halo=2)
        leaf.white(stroke("6,0 42,0", 3))
    for x, y in ((70, 196), (92, 256), (46, 420), (536, 306), (470, 384), (196, 460), (500, 480)):
        plate.white(union(oval(*polar(x, y, a + x, 14), 12) for a in range(0, 360, 72)), edge=3, halo=1)
        plate.black(union(stroke([(x, y), polar(x, y, a + x + 36, 19)], 3) for a in range(0, 360, 72)))
        plate.red(oval(x, y, 6))
