"""Owen Holt in pyjamas, among the trees, with the telephone to his ear."""

from woodcuts.parts.likeness import Head, Likeness, fingers, neck
from woodcuts.parts.night_road import shoulders
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    for x, w in ((40, 44), (120, 20), (490, 26), (570, 50)):
        plate.solid(limb([(x, 620), (x + 8, 300), (x - 6, -20)], w), 0.45, 0, bump=0.6, halo=0, seed=x)
    p = plate.lit(0.8, 0.2).at(290, 200, 2.45, 10)
    shoulders(p, 0.95, 76)
    p.black(
        union(stroke([(x * 0.86, 70 + abs(x) * 0.14), (x, 130), (x, 230)], 3.4) for x in range(-72, 80, 12))
    )
    neck(p.clipped(poly("-22,20 22,20 22,56 0,90 -22,56")), 18)
    p.white(poly("21,52 0,90 22,84 34,62").paired(), edge=2.5)
    head = Head(
        p,
        Likeness(
            (33, 33, 33, 32, 29, 19),
            -8,
            0.45,
            0.7,
            lids=0.45,
            gaze=(0, 0.6),
            brows=(-10, -6),
            brow_width=2.2,
            nose=(19, 6, 13),
            mouth=(33, 11, -0.6),
            lips=0.4,
        ),
    )
    p.black(union(oval(x, y, 0.35) for x, y in (head.outline & rect(-40, 24, 40, 50)).scatter(2.4)))
    p.black(
        blob("-35,-6! -38,-36 -10,-56 26,-52 38,-30 35,-6! 28,-28 8,-34 -26,-30").furry(7, 6, -60), halo=2
    )
    p.red(line("40,-8 32,36", 15), edge=2.5, halo=1)
    plate.solid(limb("470,620 424,380", 84, 58), 0.92, 80, pitch=14, cross=False, edge=4)
    fingers(
        plate,
        "396,376! 446,366! 440,310 416,270 386,306",
        "392,316 368,296 352,290; 400,298 384,266 368,250; 414,286 404,250 388,226; 428,298 426,262 414,240",
        18,
        bony=False,
    )
