"""The church tower stands out of cracked mud, and every line of footprints leads to it."""

import math

from woodcuts.fields import across, down, lines, noise, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import buildings, ground, seepage
from woodcuts.parts.facets import Facet
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((150, 0.1), (270, 0.6), (340, 1)) + noise(18, 300) * 0.2, 100, pitch=5)
    for k, y in enumerate((200, 140, 76, 10)):
        bank = union(
            oval(x, y - 20 + 26 * math.sin(x / 70 + k * 2), 52 + k * 8, 30 + k * 7 + 8 * math.sin(x))
            for x in range(-30, 680, 62 + k * 12)
        )
        plate.lit(-0.3, 0.9).solid(
            bank | rect(-40, -40, 640, y - 30),
            0.13 - k * 0.025,
            noise(110, seed=k) * 22 + lines(0),
            depth=36,
            bump=0.5,
            contrast=1.15,
            edge=0,
            halo=0,
            pitch=4.5,
            seed=k,
        )
    plate.black(ground.below("-40,336 80,326 200,352 400,354 520,332 640,340"))
    mud = rect(-40, 364, 640, 640)
    plate.flat(mud, 0.95 - spot(0, 364, 900, 22) * 0.4, 0, pitch=4)
    bed = Facet("-40,372 640,372 1500,640 -900,640", 1300, 900)
    plate.black(bed(seepage.cracks(rect(0, 0, 1300, 960), 46, 1.5, 4)))
    for course in (
        "-10,470 130,446 260,420",
        "70,610 190,500 280,428",
        "310,620 286,510 300,430",
        "560,610 410,500 320,428",
        "620,474 480,452 340,420",
    ):
        path = along(course, 1)
        plate.white(limb(course, (path[0][1] - 400) * 0.24, 8))
        step, foot = 0.0, 1
        while step < len(path):
            u, v, heading = path[int(step)]
            size = (v - 380) / 150
            sole = (oval(6, foot * 11, 12, 6.5) | oval(-13, foot * 11, 5.5, 5.5)).rotated(heading)
            plate.black(sole.scaled(size, size * 0.72).moved(u, v))
            step, foot = step + 30 * size, -foot
    plate.black(blob("206,420 300,400 372,408 420,420 360,428 280,430").ragged(3, 8))
    p = plate.at(298, 422, 1.08, 2.5)
    front, side = rect(-62, -290, 30, 0), poly("30,-290 70,-280 70,-6 30,0")
    crown = union(rect(x, -308, x + 14, -286) for x in range(-64, 60, 24))
    pinnacles = union(
        poly([(x - 7, -290), (x - 6, -318), (x, -346), (x + 6, -318), (x + 7, -290)]) for x in (-59, 30, 66)
    )
    p.black((front | side | crown | pinnacles).grown(2), halo=2)
    p.flat(crown | pinnacles, across((20, 1), (40, 0.3)), 90, edge=1)
    buildings.masonry(p, side, 0.1, 12, 1)
    buildings.masonry(
        p, front | poly("-62,-130 -78,-100 -80,0 -62,0"), down((-200, 1), (-70, 0.8), (0, 0.4)), 12, 3
    )
    for y in (-284, -178, -96):
        p.black(line([(-66, y), (30, y), (73, y + 7)], 6))
        p.black(seepage.drips([(-58, y), (26, y)], 22, 10, 3, -y))
    p.white(buildings.arch(-16, -186, 64, 88, True), edge=2)
    p.red(buildings.arch(-16, -190, 52, 77, True), edge=3)
    p.black(blob("-16,-242 -6,-236 -3,-216 4,-204! -36,-204! -29,-216 -26,-236") | line("-38,-244 6,-244", 4))
    p.white(oval(-16, -134, 24), edge=3.5)
    p.black(
        line("-16,-151 -16,-134 -20,-147", 3)
        | union(oval(*polar(-16, -134, a, 17), 1.4) for a in range(0, 360, 30))
    )
    p.white(buildings.arch(-16, 2, 58, 62, True), edge=2)
    p.black(
        buildings.arch(-16, 4, 44, 54, True)
        | seepage.weed(16, -176, 70, 2)
        | seepage.weed(-56, -96, 60, 3, 2)
    )
