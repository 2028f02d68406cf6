"""A television tagged for removal, unplugged and still showing a face."""

from woodcuts.fields import noise, spot
from woodcuts.parts import (
    faces,
    ground,
    interiors,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    plate.white(plate.whole)
    plate.flat(plate.whole, 0.62 + noise(200, seed=2) * 0.1, 90, pitch=13)
    for patch in (rect(30, 50, 140, 190), oval(510, 110, 52, 70)):
        plate.white(patch)
    plate.black(strokes("85,34 86,44 80,48; 510,22 511,34 505,38", 6))
    interiors.floorboards(plate, rect(-40, 450, 640, 640), (300, 150), 0.8, seed=3)
    plate.white(rect(-40, 415, 640, 452), edge=4)
    plate.white(rect(520, 345, 572, 395), edge=4, halo=3)
    plate.black(rect(543, 355, 549, 368) | rect(530, 376, 541, 382).paired(546))
    ground.shadow(plate, 310, 515, 200, 26)
    tv = plate.at(290, 300, 1, -4)
    tv.black(limb("-120,130 -148,208", 24, 11) | limb("120,130 140,225", 24, 11), halo=2)
    tv.black(
        limb("10,-150 -70,-255", 7, 4) | limb("10,-150 60,-215 110,-230", 7, 4) | oval(10, -140, 38, 24),
        halo=4,
    )
    tv.black(poly("-180,-120 -140,-146 205,-146 205,112 170,148 -180,148"), halo=5)
    tv.flat(poly("-172,-122 -138,-141 194,-141 166,-122"), 0.55, 0)
    tv.flat(poly("174,-118 199,-136 199,110 174,136"), 0.28, 90)
    screen = blob("-150,-88 -35,-102 80,-88 94,8 80,108 -35,122 -150,108 -164,8")
    tv.flat(screen, spot(-35, 8, 210) * 0.7 + noise(90, 7) * 0.2, 0, halo=4, edge=4)
    glass = tv.clipped(screen.grown(-5))
    faces.head(
        glass, -35, 0, 215, faces.Face("child", "scream", 0.1, 0.4, "long", eyes="hollow"), "front", turn=6
    )
    glass.lighten(rect(-170, -58, 100, -44) | rect(-170, 28, 100, 38), 0.7, 0)
    for y in (-76, -20):
        tv.white(oval(134, y, 20))
        tv.black(line([(122, y + 10), (146, y - 10)], 7))
    tv.white(union(rect(112, y, 158, y + 5) for y in range(26, 125, 13)))
    plate.black(limb("470,420 505,470 470,530 380,555 300,545", 8), halo=3)
    plate.black(
        blob("305,526! 305,566! 262,570! 258,524!") | line("260,535 234,536", 7) | line("260,558 236,560", 7),
        halo=3,
    )
    tag = plate.at(430, 300, 1, -16)
    tag.white(limb("-4,-30 -6,10 0,42", 4))
    tag.red(poly("-16,26 16,26 38,52 38,150 -38,150 -38,52"), edge=3)
    tag.white(oval(0, 44, 8), edge=2)
    tag.black(strokes("-24,70 0,100 24,134; 24,72 0,104 -24,132", 10))
