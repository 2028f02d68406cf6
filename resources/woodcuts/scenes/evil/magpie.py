"""A magpie on a headstone has stolen a ring, and the finger with it."""

from woodcuts.fields import down, noise
from woodcuts.geometry import points, polar
from woodcuts.parts import (
    ground,
    props,
    trees,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.4), (130, 0.95)) + noise(220, 30, seed=5) * 0.12, 0)
    plate.black(trees.branch(-10, 220, -40, 120, 16, seed=3))
    ground.hill(plate, "0,520 200,500 420,490 600,470", 0.3, 0.05, 80, seed=2)
    for x, y, turn in ((520, 500, 8), (70, 560, -8)):
        props.gravestone(plate.at(x, y, 0.62, turn), cross=True, tone=0.2)
    plate.solid(
        blob("170,640! 176,490 230,452 310,442 390,456 436,500 440,640!").ragged(4, 18),
        0.75,
        20,
        depth=22,
        bump=0.5,
        edge=4,
    )
    plate.black(
        line("306,490 306,590", 12) | line("272,522 340,522", 12) | line("390,460 376,492 392,520 380,560", 3)
    )
    plate.black(
        limb("282,350 270,398 290,446", 20, 9, 8)
        | limb("318,345 316,396 334,446", 20, 9, 8)
        | strokes("266,452 290,442 318,456; 312,448 336,442 362,458", 10),
        halo=1.5,
    )
    plate.black(blob("210,300! 232,340! 120,410 24,452! 18,430! 100,368"), halo=3)
    plate.white(strokes("200,322 110,384 34,434; 196,344 120,396 60,428", 3))
    body = blob(
        "180,330! 230,250 292,196 312,146 350,122 392,134 410,166 398,210 392,270 352,344 290,372 230,360"
    )
    plate.solid(body, 0.07, -35, texture="gouge", halo=3)
    plate.solid(
        blob("384,268! 348,340 290,366 236,354! 290,310 336,256").furry(6, 8, 130), 0.97, -30, halo=0, edge=2
    )
    plate.black(blob("326,216 338,262 292,316 220,346 136,362! 190,296 258,228"), halo=1.5)
    plate.white(blob("316,214 322,244 280,270 226,284! 244,262! 232,264! 270,228"))
    plate.white(
        strokes(
            "310,276 260,314 190,342; 284,282 230,316 160,350;"
            " 250,290 205,318 165,340; 326,150 346,134 372,134",
            3.5,
        )
    )
    plate.black(poly("398,144 450,154 486,176 404,170") | poly("400,174 470,196 396,196"), halo=1)
    plate.white(oval(374, 160, 10))
    plate.black(oval(376, 160, 6))
    plate.white(blob("432,322! 444,334 424,352 402,360! 406,346"), edge=4)
    for bone in ("472,272 458,300 440,326", "450,170 460,218 472,262"):
        knuckles = union(oval(x + dx, y, 12) for x, y in points(bone)[::2] for dx in (-7, 7))
        plate.solid(limb(bone, 28, 17, 26) | knuckles, 0.97, 0, edge=4, halo=0)
    plate.black(poly("398,144 450,154 486,180 404,170"))
    plate.red(limb("442,226 460,224 478,218", 15), edge=3)
    plate.red(poly([polar(488, 216, a, 25) for a in range(0, 360, 60)]), edge=3.5)
    plate.white(poly("478,204 492,200 484,216"))
    plate.black(strokes("518,196 530,186 544,174; 522,218 538,218 556,218; 516,240 528,250 540,262", 5))
