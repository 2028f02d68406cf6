"""Emeka Okafor stands in his labelled shed, with one hand on his chest."""

from woodcuts.fields import noise
from woodcuts.parts import larch
from woodcuts.parts.likeness import Head, Likeness, fingers
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, poly, rect, stroke, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.95 + noise(8, 200) * 0.2, 90)
    plate.black(union(line([(x, 0), (x, 600)], 3) for x in range(30, 600, 90)))
    for y in (130, 270):
        plate.black(rect(0, y, 600, y + 12))
        for x in (24, 96, 444, 516):
            plate.black(rect(x, y - 66 + x % 5 * 4, x + 58, y), halo=2)
            plate.white(rect(x + 8, y - 40, x + 50, y - 16))
            plate.black(stroke([(x + 12, y - 26), (x + 22, y - 32), (x + 30, y - 24), (x + 46, y - 30)], 3))
    plate.solid(
        blob("250,300! 350,300! 450,340 490,470 500,640! 100,640! 110,470 150,340"),
        1,
        80,
        cross=False,
        depth=50,
    )
    plate.solid(
        blob("246,312! 300,430! 354,312! 416,330! 410,440 430,640! 170,640! 190,440 184,330!"),
        0.12,
        90,
        halo=0,
    )
    p = plate.at(300, 172, 2.45, -3)
    larch.throat(p.clipped(rect(-22, 0, 22, 66)), 16)
    head = Head(
        p,
        Likeness(
            (31, 33, 33, 30, 27, 18),
            -8,
            0.65,
            0.5,
            eye_size=1.05,
            brows=(-12, -9),
            brow_width=2,
            nose=(18, 8, 9),
            mouth=(32, 12.5, -2.5),
            lips=0.8,
            complexion=0.7,
        ),
    )
    larch.curls(p, blob("30,-30 35,-22 35,-6 32,-8").paired(), grey=True, size=3.4)
    larch.spectacles(p, head)
    plate.white(poly("256,300 300,338 270,364 240,322").paired(300), edge=2.5)
    plate.black(poly("290,338 310,338 306,356 316,410 300,432 284,410 294,356"))
    sign = plate.at(536, 350, 0.8, 9)
    sign.white(rect(-56, -56, 56, 56), edge=4, halo=2)
    sign.red(poly("-28,-38 -6,-38 -6,16 32,16 32,38 -28,38"))
    plate.solid(limb("140,560 200,540 268,500", 76, 64, 50), 1, 50, cross=False)
    fingers(
        plate,
        "262,478! 284,520! 330,496 340,462 318,440 290,452",
        "332,484 364,474 388,474; 334,468 368,452 394,448; 328,454 360,434 384,426;"
        " 316,446 340,422 360,412; 288,460 292,432 304,412",
        17,
        0.75,
    )
