"""A bungalow at dusk in a drought, with water halfway up its one lit window."""

from woodcuts.fields import down, lines, noise, spot
from woodcuts.parts import buildings, seepage, skies, trees
from woodcuts.parts.facets import Facet
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, rect, stroke, union


def cut(plate: Plate) -> None:
    skies.dusk(plate, 330, seed=4)
    plate.black((oval(10, 370, 70, 60) | oval(590, 350, 60, 60)).ragged(7, 9))
    plate.black(trees.branch(32, 340, -88, 62, 10, 3))
    lawn = rect(-40, 396, 640, 640)
    glow = poly("206,424 430,424 560,640 110,640")
    plate.flat(lawn, down((400, 0.15), (600, 0.34)) + noise(70, 12) * 0.12, 0, texture="gouge", pitch=4.5)
    plate.flat(glow, down((420, 1), (600, 0.62)), 0, texture="gouge", pitch=4.5)
    turf = Facet("-40,410 640,410 1100,640 -500,640", 900, 600)
    plate.black(turf(seepage.cracks(rect(0, 0, 900, 640), 58, 3.4, 2)))
    plate.black(
        union(stroke([(x, y), (x + x % 9 - 4, y - (y - 380) / 17)], 1.7) for x, y in glow.scatter(11))
    )
    plate.black(poly("262,424 266,424 230,640 218,640") | poly("372,424 376,424 452,640 440,640"))
    plate.white(union(stroke([(x, y), (x + x % 7 - 3, y - 9)], 1.4) for x, y in (lawn - glow).scatter(16)))
    path = Facet("98,408 156,408 40,640 -130,640")
    plate.flat(path.shape, 0.5, 0, edge=2, pitch=4)
    plate.black(path.grid(1, 7, 3))
    buildings.masonry(plate, rect(446, 142, 496, 260), 0.1, 11)
    plate.black(rect(441, 134, 501, 143) | rect(460, 118, 478, 136), halo=1.5)
    aerial = line("490,134 490,66", 3) | line("452,84 534,68", 3)
    plate.black(
        aerial | union(line([(x - 5, 159 - x / 5), (x + 5, 190 - x / 5)], 2.4) for x in range(458, 534, 14)),
        halo=1.3,
    )
    plate.black(rect(520, 290, 640, 406), halo=1.5)
    plate.flat(rect(546, 308, 640, 404), 0.3, 90, pitch=9)
    plate.white(rect(520, 284, 640, 293), edge=1.5)
    plate.black(rect(66, 250, 532, 410), halo=1.5)
    bricks = union(
        rect(x + y % 2 * 11, y, x + y % 2 * 11 + 19, y + 6)
        for y in range(262, 404, 9)
        for x in range(70, 506, 22)
    )
    plate.flat(bricks, 0.12 + spot(318, 350, 190, 90) * 0.5 + noise(22, 9) * 0.1, 0, pitch=3)
    plate.flat(poly("60,252 300,172 540,252"), down((190, 0.1), (250, 0.42)), 90, pitch=10)
    plate.black(line("30,256 300,160 570,256", 20), halo=1.5)
    plate.white(line("34,259 300,165 566,259", 6))
    plate.black(rect(94, 278, 160, 410))
    plate.white(line("97,408 97,281 157,281 157,408", 3) | rect(114, 358, 140, 363) | rect(86, 406, 166, 413))
    plate.flat(rect(108, 292, 146, 346), 0.33, 90, pitch=5)
    glass = rect(196, 270, 440, 390)
    plate.black(glass.grown(10))
    plate.red(glass)
    room = plate.clipped(glass)
    flood = blob("190,331! 220,327 250,333 285,327 320,333 355,327 400,333 446,328! 446,400! 190,400!")
    room.flat(flood, down((334, 1), (344, 0.72), (395, 0.4)), noise(26, 40) * 4 + lines(0), edge=2, pitch=6)
    room.black(line("318,270 318,286", 2) | poly("309,284 327,284 338,302 298,302"))
    chair = room.at(346, 362, 1, 22)
    chair.black(line("-9,-20 -9,22", 3.5) | line("-9,3 11,3 11,22", 3.5) | line("-9,14 11,14", 2), halo=1.5)
    lamp = room.at(296, 330, 1.15, -32)
    lamp.black(poly("-9,-24 9,-24 15,-4 -15,-4") | line("0,-4 0,40", 3) | oval(0, 40, 11, 3))
    for side in (196, 440):
        curtain = (
            blob("0,270! 34,270! 26,310 14,334 26,360 34,384! 0,390!")
            .scaled(1 if side < 300 else -1, 1)
            .moved(side, 0)
        )
        room.shade(curtain - flood, 0.45, 90, pitch=5)
    plate.black(line("260,270 260,390", 5) | line("378,270 378,390", 5) | line("378,298 440,298", 4))
    plate.white(rect(184, 395, 452, 402), edge=1)
