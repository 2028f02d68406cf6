"""A shower head bearded with icicles, and a shadow behind the curtain."""

from woodcuts.fields import noise
from woodcuts.geometry import polar
from woodcuts.parts import (
    skies,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, rect, ring, stroke, union


def cut(plate: Plate) -> None:
    skies.night(plate)
    wall = union(rect(x, y, x + 70, y + 70) for x in range(-30, 620, 76) for y in range(-20, 620, 76))
    plate.flat(wall, 0.22 + noise(90, seed=6) * 0.12, 45)
    curtain = blob("440,30! 640,30! 640,640! 400,640! 432,420 446,200")
    plate.solid(curtain, 0.95, 90, folds=50, depth=20)
    lurker = oval(545, 215, 42, 56, -14) | blob("530,260! 580,255! 640,310 640,640! 475,640! 480,330")
    plate.shade(lurker, 0.25, 90)
    plate.solid(rect(-40, 22, 640, 38), 0.8, 0)
    plate.white(union(ring(x, 36, 8, 20, width=5) for x in range(455, 600, 36)), edge=1)
    plate.solid(limb("95,640 95,300 98,150 140,92 210,92 250,150", 28), 0.85, 90, halo=3)
    plate.solid(rect(74, 250, 116, 274), 0.8, 90, depth=8)
    plate.white(
        union(
            stroke(
                [
                    (175 + i * 15 + j * (i - 4) * 5, 290 + j * 90 + i * 37 % 60),
                    (176 + i * 15 + (j + 0.8) * (i - 4) * 5, 362 + j * 90 + i * 37 % 60),
                ],
                5,
            )
            for i in range(13)
            for j in range(4)
        )
    )
    rose = plate.at(272, 225, 1.1, -12)
    rose.solid(
        blob("-22,-84! 22,-84! 36,-52 96,-28 122,4! -122,4! -96,-28 -36,-52"), 0.85, 80, contrast=1.4, halo=3
    )
    rose.white(oval(0, 8, 124, 42), edge=4, halo=2)
    rose.black(
        ring(0, 8, 108, 32, width=3)
        | union(
            oval(*polar(0, 0, a, r), 5, 11)
            for r, n in ((30, 60), (60, 30), (88, 20))
            for a in range(0, 360, n)
        )
        .scaled(1, 0.29)
        .moved(0, 8)
    )
    for x, y, length in (
        (152, 272, 90),
        (392, 228, 110),
        (182, 280, 165),
        (364, 250, 190),
        (216, 282, 110),
        (330, 264, 120),
        (252, 280, 215),
        (292, 274, 160),
    ):
        ice = blob("-16,-2! 16,-3! 11,30 6,60 0,100! -7,55 -10,30").scaled(1, length / 100).at(x, y)
        plate.black(ice.grown(4) & rect(0, y + 6, 600, 600))
        plate.white(ice)
        plate.black(stroke([(x + 6, y + 6), (x + 4, y + length * 0.3), (x + 1, y + length * 0.65)], 4))
    for path in (
        "470,322 432,312 408,326",
        "470,348 426,340 398,358",
        "470,372 426,368 402,386",
        "466,396 432,396 414,410",
    ):
        plate.solid(limb(path, 22, 24, 16), 0.9, 90, red=True, halo=0)
    tap = plate.at(95, 440, 1, 20)
    tap.solid(limb("-42,0 42,0", 24, 14, 24) | limb("0,-42 0,42", 24, 14, 24), 0.9, 0, halo=0, edge=4)
    tap.white(oval(0, 0, 17), edge=4)
