"""A microscope, on whose slide the mould has built a town."""

from woodcuts.fields import rings, spot
from woodcuts.geometry import polar
from woodcuts.parts import buildings, ground
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole,
        spot(290, 290, 300).through((0, 0.25), (0.35, 0.55), (0.55, 1), (1, 1)),
        rings(290, 290),
        pitch=8,
    )
    buildings.planks(plate, rect(-40, 490, 640, 640), 0.8, 50, -2)
    ground.shadow(plate, 340, 526, 210, 26)
    frame = limb("310,196 400,222 440,310 416,400 350,462", 50, 58, 70) | blob(
        "150,524! 160,484 260,470 320,430 390,440 440,484 452,524!"
    )
    frame = frame | rect(142, 372, 410, 398) | limb("340,450 240,436", 12)
    plate.solid(frame, 0.1, 40, halo=4)
    plate.white(
        strokes(
            (
                "366,196 436,244 456,320; 170,494 250,484 310,464; 160,514 300,512 440,514; 150,386 "
                "260,386 380,386"
            ),
            6,
        )
    )
    plate.white(oval(230, 434, 34, 13, turn=-24), edge=6)
    p = plate.at(272, 200, 1, 20)
    p.black(rect(-38, -84, 38, 56) | rect(-24, -130, 24, -80) | rect(-36, -146, 36, -124), halo=3)
    p.white(rect(-26, -70, -16, 44) | rect(-15, -120, -9, -90))
    p.white(rect(-42, -88, 42, -72), edge=4)
    p.black(blob("-58,78! -40,50 40,50 58,78!"))
    for turn in (-42, 0, 42):
        p.white(poly("-14,76 14,76 14,104 8,118 -8,118 -14,104").rotated(turn, about=(0, 26)), edge=6)
    for x, y, radius in ((362, 214, 30), (408, 396, 22)):
        plate.white(oval(x, y, radius), edge=5)
        plate.black(
            oval(x, y, radius * 0.35)
            | union(
                line([polar(x, y, a, radius * 0.65), polar(x, y, a, radius)], 3) for a in range(0, 360, 24)
            )
        )
    plate.white(rect(112, 360, 320, 372), edge=3)
    for x, height in ((96, 44), (122, 84), (148, 54), (176, 34), (204, 22), (262, 22), (288, 32)):
        plate.red(
            poly(
                [(x, 362), (x, 362 - height), (x + 13, 340 - height), (x + 26, 362 - height), (x + 26, 362)]
            ),
            edge=3,
        )
        plate.white(union(rect(x + 9, y, x + 17, y + 9) for y in range(366 - height, 352, 19)))
    plate.red(blob("90,358 150,362 142,400 128,392 122,450 108,446 104,396 88,390").ragged(3, 8), edge=3)
    plate.red(
        union(
            oval(x, y, r)
            for x, y, r in (
                (108, 520, 22),
                (76, 528, 14),
                (114, 478, 7),
                (96, 256, 7),
                (150, 226, 5),
                (116, 206, 4),
            )
        ),
        edge=2.5,
    )
