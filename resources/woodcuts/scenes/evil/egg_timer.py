"""The sand of an egg timer buries a skull, beside an egg that is hatching fingers."""

from woodcuts.fields import across, down, spot
from woodcuts.parts import bones
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, stroke, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.1 + spot(120, 160, 260) * 0.2, 0, pitch=9)
    cloth = poly("-40,410 640,390 640,640 -40,640")
    plate.white(cloth)
    plate.shade(
        union(
            poly([(300 + i * 60, 380), (330 + i * 60, 380), (360 + i * 120, 640), (300 + i * 120, 640)])
            for i in range(-6, 6)
        )
        & cloth,
        0.55,
        50,
    )
    plate.shade(
        union(line([(-40, y), (640, y - 20)], w) for y, w in ((428, 14), (466, 20), (518, 28), (586, 36))),
        0.5,
        -40,
    )
    plate.black(oval(290, 478, 140, 26) | oval(466, 476, 60, 14))
    p = plate.at(250, 292, 1, -3)
    glass = blob(
        "-60,-150! 60,-150! 82,-104 62,-52 12,-6 12,6 62,52 82,104 60,150! -60,150! -82,104 -62,52"
        " -12,6 -12,-6 -62,-52 -82,-104"
    )
    p.black(glass.grown(5), halo=3)
    p.flat(glass, across((20, 1), (84, 0.5)), 90)
    inside = p.clipped(glass.grown(-4))
    inside.flat(
        blob("-90,-96! 0,-78 90,-96! 0,30!"),
        across((-20, 1), (70, 0.5)),
        0,
        texture="stipple",
        red=True,
        edge=2,
    )
    inside.flat(oval(0, 100, 90, 80), down((30, 0.9), (80, 0.2)), 0, pitch=5)
    bones.skull(inside, -2, 96, 104, "front", turn=-12)
    p.red(line("0,-10 0,48", 7) | blob("0,40! 22,54 12,66 4,56 -10,72 -22,56"))
    inside.flat(
        blob("-90,116! -40,126 0,130 40,120 90,106! 90,160! -90,160!"),
        0.85,
        0,
        texture="stipple",
        red=True,
        edge=2,
    )
    p.white(stroke("-62,-112 -56,-76 -30,-42", 8))
    for x in (-106, 106):
        post = line([(x, -150), (x, 150)], 14) | union(
            oval(x, y, r, h)
            for y, r, h in ((-128, 14, 9), (-70, 13, 38), (0, 16, 13), (70, 13, 38), (128, 14, 9))
        )
        p.solid(post, 0.9, 0, pitch=4.5, halo=0)
    for y in (-162, 164):
        p.black(limb([(-118, y), (118, y)], 40))
        p.solid(limb([(-118, y), (118, y)], 32), 0.88, 0, halo=0)
    plate.solid(
        blob("410,388! 490,388! 482,424 460,444 462,460 484,474! 416,474! 438,460 440,444 418,424"),
        0.2,
        90,
        halo=3,
    )
    plate.solid(blob("408,388! 408,340 428,298 452,286 478,304 494,346 492,388! 450,396"), 1, 20, halo=0)
    plate.black(
        poly("424,324 436,306 448,316 462,300 478,324 466,342 450,334 436,344")
        | line("436,344 430,360 440,372", 3)
        | line("470,338 478,358", 3)
    )
    for x in (436, 451, 466):
        plate.red(limb([(x + 2, 322), (x - 2, 336), (x - 3, 358)], 11, 12, 6), edge=2)
