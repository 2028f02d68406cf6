"""A red band is drawn back from a welted wrist, while something looks in at the window."""

from woodcuts.fields import across, noise, spot
from woodcuts.parts import hands
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, strokes


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.13 + spot(160, 160, 300) * 0.14, 90, pitch=10)
    door = poly("104,30 226,50 226,300 104,310")
    plate.white(line("94,320 94,18 236,42 236,308 94,320", 5) | poly("84,326 244,312 250,324 80,340"))
    beyond = plate.clipped(door)
    beyond.flat(door, across((104, 0.6), (170, 1)), 90)
    beyond.black(
        blob(
            "150,128 156,100 180,92 198,116 240,130! 240,320! 192,320! 194,220 178,190 150,230"
            " 136,290! 128,288! 136,216 170,158"
        ).furry(8, 8)
    )
    beyond.white(oval(163, 122, 5, 3, -30) | oval(179, 113, 5, 3, -30))
    plate.flat(
        poly("-40,470 640,440 640,640 -40,640"),
        0.3 + noise(200, 10) * 0.15 - spot(330, 470, 330, 50) * 0.4,
        -3,
        pitch=8,
        halo=2,
    )
    plate.red(line("362,380 358,168", 16), edge=2)
    hands.hand(plate, 310, 402, 260, "fist", 186, flip=True, arm=1.4)
    plate.solid(blob("462,366! 640,360! 640,520! 452,478! 464,420"), 0.12, 8, pitch=9, halo=3, folds=40)
    plate.white(strokes("476,372 480,420 470,476; 524,368 528,430 518,488", 4))
    plate.red(strokes("380,378 374,410 378,440; 400,380 394,410 398,446; 422,386 417,412 420,440", 6))
    hands.hand(plate, 520, 150, 230, "point", 176, flip=True, sleeve=0.16, arm=0.9)
    band = (
        limb("342,442 326,436 318,406 318,370", 17)
        | line("318,370 334,150", 16)
        | limb("334,150 338,128 350,122", 16)
    )
    plate.red(band, edge=2.4)
    plate.white(
        strokes(
            "304,200 292,250 294,300; 282,220 274,256 276,286; 382,250 390,294 386,340; 404,270"
            " 410,300 406,330",
            5,
        )
    )
