"""A red elastic band, pulled up from a welted wrist and about to snap."""

from woodcuts.fields import across, noise
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, stroke, strokes


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, across((0, 0.45), (210, 1)), 90, pitch=8)
    plate.black(blob("20,480! 30,260 70,214 62,150 100,108 140,146 128,210 164,256 176,480!").ragged(3, 10))
    plate.white(oval(90, 160, 7, 4) | oval(120, 162, 7, 4))
    plate = plate.at(0, 36)
    plate.black(rect(-40, 470, 640, 640))
    plate.lighten(rect(-40, 500, 640, 640), noise(200, 12) * 0.2 + 0.2, 0)
    plate.red(limb("322,140 356,270 384,400", 18, 22, 30), edge=5)
    arm = blob(
        "640,340! 450,358 300,368 240,350 180,322 110,330! 76,372 72,440 104,484! 190,490 "
        "260,470 330,466 640,500!"
    )
    plate.solid(arm, 0.92, 80, edge=7, halo=3, contrast=0.8)
    for finger in ("98,466 160,470", "80,434 162,440", "76,398 160,406", "90,360 164,372"):
        plate.solid(limb(finger, 38, 34), 0.97, 80, edge=5, halo=0)
    plate.solid(limb("236,372 194,340 156,352 146,396", 52, 42, 34), 0.97, 30, edge=5, halo=0)
    plate.white(oval(146, 394, 10, 13), edge=2)
    plate.black(strokes("222,392 204,424 212,456; 262,384 256,416 262,450", 5))
    plate.red(strokes("382,376 376,414 382,452; 410,374 404,414 410,456; 436,378 432,412 436,446", 9))
    plate.solid(blob("470,336! 650,312! 650,530! 474,498! 460,420"), 0.14, 0, folds=40, hang=0, halo=4)
    band = limb("314,136 286,260 278,380 288,446 314,470", 20, 24, 36, 34)
    plate.red(band, edge=5)
    plate.white(stroke("300,190 282,280 274,390", 5))
    plate.solid(limb("470,110 400,166 326,158", 74, 48, 38), 0.92, 60, edge=6, halo=0)
    for finger in ("480,66 450,118 440,136", "446,56 410,100 404,124"):
        plate.solid(limb(finger, 40, 34), 0.85, 60, edge=5, halo=0)
    plate.solid(
        limb("600,60 500,72 440,50", 96, 116, 60) | limb("450,48 372,50 330,82 314,118", 54, 44, 36),
        0.95,
        60,
        edge=6,
        halo=0,
    )
    plate.white(oval(311, 112, 9, 14, turn=20) | oval(332, 164, 15, 9), edge=2)
    plate.black(strokes("366,34 374,48 372,62; 326,70 338,78 344,90; 440,40 490,46 530,44", 4))
    plate.solid(poly("556,-4 650,-20 650,140 562,124"), 0.14, 0, halo=4)
    plate.black(
        strokes(
            (
                "264,160 240,230 236,300; 232,176 212,230 208,284; 384,216 404,270 412,330; 416,226 "
                "432,270 438,316"
            ),
            8,
        )
    )
