"""A pinned wax figure, wearing someone's hair."""

from woodcuts.geometry import polar
from woodcuts.parts import buildings
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, ring, stroke, strokes


def cut(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.06, 130, 14, seed=5)
    plate.white(ring(300, 310, 250, width=5).ragged(2, 9))
    plate.white(line([polar(300, 310, 20 + 144 * i, 250) for i in range(6)], 3))
    p = plate.at(300, 304, 1, -14)
    doll = (
        oval(0, -122, 60, 66)
        | blob("-30,-70 30,-70 62,-36 54,40 60,96 0,112 -60,96 -54,40 -62,-36")
        | limb("-44,-36 -100,-20 -150,-46", 54, 42, 36)
        | limb("44,-36 102,-6 134,44", 54, 42, 36)
        | limb("-30,84 -52,140 -62,190", 60, 46, 40)
        | limb("30,84 54,136 50,176", 60, 46, 36)
        | limb("48,170 42,216", 16, 8, 15)
        | limb("136,46 128,96", 14, 7, 13)
        | limb("-104,-10 -112,34", 14, 7, 13)
        | oval(-74, 200, 32, 17)
    )
    p.black(doll.grown(14).moved(6, 8))
    p.solid(
        doll, 0.98, 20, pitch=6.5, bump=0.4, edge=3, halo=3, contrast=0.9, relief=[(oval(0, 50, 34), 0.4)]
    )
    p.black(
        oval(-24, -126, 14, 17, 15)
        | oval(23, -122, 12, 14)
        | blob("-18,-78! -10,-94 6,-96 18,-80! 0,-83")
        | strokes("-2,-122 -7,-104 3,-103; -26,-112 -30,-96 -27,-78", 5)
    )
    p.black(
        strokes(
            "-42,0 -44,30 -36,48 -28,30 -28,12; -54,120 -60,150 -52,166 -44,146; 4,56 10,64"
            " 2,68; -160,-56 -146,-44; -150,-62 -138,-50; -30,76 0,98 28,76",
            4,
        )
    )
    for i in range(9):
        p.black(
            stroke(
                [
                    (8 - i, -176 - i),
                    (-36 - i * 3, -160 - i * 3),
                    (-52 - i * 5, -112),
                    (-60 - i * 6, -76 + i % 3 * 8),
                ],
                7,
            ),
            halo=1.5,
        )
        p.black(
            stroke(
                [
                    (i, -174 - i),
                    (38 + i * 3, -160 - i * 3),
                    (50 + i * 5, -116),
                    (66 + i * 5, -70 - i % 3 * 10),
                ],
                7,
            ),
            halo=1.5,
        )
    p.black(strokes("-42,-68 0,-52 42,-66; -44,-60 0,-44 44,-58", 7))
    p.red(blob("14,-14! 32,-30 48,-12 36,12 14,34! -8,12 -18,-12 -4,-30"), edge=3)
    for x, y, angle, length in (
        (16, 2, -24, 165),
        (-24, -126, 200, 128),
        (-20, 52, 166, 150),
        (46, 126, 18, 116),
    ):
        tip = polar(x, y, angle, length)
        p.black(limb([(x, y), tip], 4, 7), halo=2.5)
        p.red(oval(*tip, 18), edge=3, halo=2)
        p.white(oval(tip[0] - 5, tip[1] - 6, 4))
