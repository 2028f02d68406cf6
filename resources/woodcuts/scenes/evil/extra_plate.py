"""The spare place at table has been used: the plate is bitten and the fork wrung."""

from woodcuts.fields import rings
from woodcuts.geometry import points, polar
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.white(plate.whole)
    cloth = plate.at(300, 300, 1, 17)
    warp = union(rect(x, -460, x + 46, 460) for x in range(-460, 460, 92))
    cloth.shade(warp, 0.42, 45, pitch=5)
    cloth.shade(warp.rotated(90), 0.42, 45, pitch=5)
    cloth.black(warp & warp.rotated(90))
    for x, y in ((40, -10), (590, 630)):
        plate.black(oval(x + 6, y + 8, 124))
        plate.white(oval(x, y, 118), edge=3)
        plate.black(ring(x, y, 80) | ring(x, y, 104, width=6))
    bite = oval(412, 184, 56) | union(oval(*polar(412, 184, a, 60), 19) for a in range(20, 260, 33))
    dish = oval(300, 304, 170) - bite
    plate.black(dish.grown(11).moved(2, 3))
    plate.white(dish, edge=3)
    plate.tint(dish & bite.grown(13).ragged(5, 10))
    p = plate.clipped(dish)
    p.shade(oval(300, 304, 118) - oval(312, 316, 112), 0.45, rings(300, 304), pitch=4.5)
    p.black(
        ring(300, 304, 118)
        | ring(300, 304, 158, width=5)
        | union(
            strokes("0,-9 4,0 0,9; -7,-5 0,0 7,5", 4).at(*polar(300, 304, a, 138), 1, a)
            for a in range(0, 360, 12)
        )
    )
    p.red(
        oval(286, 336, 66, 44, -20).ragged(7, 13)
        | strokes(
            "240,330 262,270 310,218; 266,330 292,276 342,232; 296,336 324,290 368,258; 320,352 354,320"
            " 390,300",
            19,
        )
    )
    p.solid(
        limb("244,356 330,346", 14)
        | oval(238, 348, 12)
        | oval(240, 366, 11)
        | oval(336, 338, 11)
        | oval(338, 354, 11),
        1,
        edge=3,
        halo=0,
    )
    for x, y in points("226,286 214,312 300,396"):
        p.solid(oval(x, y, 8), 0.3)
    fork = (
        limb("84,500 92,400 100,340 76,312 100,290 98,256", 34, 18, 14, 14, 14, 20)
        | blob("72,226! 124,226! 118,256 98,270 78,256")
        | limb("77,232 66,190 44,176", 10, 8, 3)
        | limb("91,232 88,180 76,148", 10, 8, 3)
        | limb("105,232 108,180 104,144", 10, 8, 3)
        | limb("119,232 130,190 148,176", 10, 8, 3)
    )
    knife = blob("500,350! 494,250 506,180 530,146! 534,350!") | limb("520,350 518,420 520,492", 22, 28, 32)
    plate.black((fork | knife).grown(10).moved(2, 3))
    plate.solid(fork | knife, 1, 90, depth=8, edge=1, halo=0)
    plate.tint(knife & oval(520, 180, 40, 70).ragged(8, 10))
