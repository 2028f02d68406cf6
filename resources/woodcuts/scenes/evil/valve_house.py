"""The valve tower at the end of its footbridge, standing far above low water."""

from woodcuts.fields import across, down, noise
from woodcuts.parts import buildings, ground, seepage
from woodcuts.parts.facets import Facet
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.3), (150, 0.8), (260, 1)) + noise(240, 30, 8) * 0.26, -6, pitch=5)
    plate.flat(ground.below("-40,300 60,280 180,330 340,366 460,330"), 0.2, -12, texture="gouge")
    plate.flat(ground.below("-40,380 200,388 400,380"), 0.8 + noise(200, 6) * 0.3, 0, pitch=4)
    plate.flat(rect(-40, 470, 640, 640), 0.14 + noise(70, 5) * 0.22, 0, pitch=5)
    dam = Facet("424,250 660,194 660,680 366,472", 300, 200)
    plate.flat(
        dam.shape, 0.14 + noise(9, 160) * 0.22 + down((320, 0), (360, 0.3), (520, 0.1)), 92, pitch=5, halo=2
    )
    plate.black(dam.grid(1, 18, 2.6))
    for u in range(20, 300, 56):
        plate.white(dam(buildings.arch(u + 20, 46, 40, 32)), edge=1)
        plate.black(dam(buildings.arch(u + 22, 47, 36, 30)))
        plate.flat(
            dam(poly([(u - 12, 8), (u - 4, 8), (u - 2, 200), (u - 18, 200)])),
            down((250, 0.8), (560, 0.4)),
            96,
            edge=1.5,
            pitch=4,
        )
    plate.white(dam.rect(0, -3, 300, 6), edge=2)
    plate.black(union(dam.rect(u, -8, u + 7, -2) for u in range(0, 300, 13)))
    plate.white(limb("364,472 480,552 620,650", 3))
    bridge = Facet("310,238 640,168 640,198 310,260", 240, 20)
    lattice = union(
        line(
            [bridge.point(u, 0), bridge.point(u + 20, 20), bridge.point(u + 20, 0), bridge.point(u, 20)], 2.6
        )
        for u in range(0, 240, 20)
    )
    plate.black(
        lattice
        | bridge.rect(0, -2, 240, 1)
        | bridge.rect(0, 19, 240, 27)
        | limb("312,330 340,280 390,254 440,252", 6),
        halo=2,
    )
    shaft = poly("206,270 314,270 328,536 260,546 192,536")
    plate.black(shaft.grown(3), halo=1)
    buildings.masonry(plate, shaft, across((200, 1), (270, 0.9), (296, 0.3), (320, 0.1)), 14, 2)
    plate.shade(
        shaft,
        down((318, 1), (324, 0.25), (370, 0.75), (440, 0.8), (540, 0.25)) + noise(7, 90) * 0.25,
        90,
        pitch=4,
    )
    plate.black(seepage.drips("206,322 260,326 316,322", 50, 9, 5) | limb("204,321 260,326 316,321", 6))
    for y in (420, 504):
        plate.white(buildings.arch(252, y + 3, 36, 48, True), edge=1.5)
        plate.black(buildings.arch(252, y, 26, 39, True))
        plate.white(union(line([(x, y - 24), (x, y)], 1.4) for x in (245, 252, 259)))
    plate.white(poly("192,266 328,266 314,290 206,290"), edge=2.5)
    plate.black(union(buildings.arch(x, 290, 9, 18) for x in range(212, 316, 14)))
    buildings.masonry(plate, rect(196, 156, 324, 266), across((200, 1), (280, 0.9), (300, 0.2)), 13, 5)
    plate.black(line("224,156 224,266", 2.5) | rect(296, 156, 324, 266))
    plate.white(buildings.arch(260, 252, 54, 86, True), edge=2)
    plate.red(buildings.arch(260, 247, 40, 72, True), edge=3)
    plate.black(
        line("260,247 260,208 246,192", 3)
        | line("260,208 274,192", 3)
        | line("242,224 278,224", 2)
        | buildings.arch(210, 240, 10, 52, True)
    )
    spire = blob("198,150! 238,94 260,36! 282,94 322,150!")
    plate.black(line("260,40 260,14", 3) | line("250,24 270,24", 3), halo=1.5)
    plate.flat(spire, across((215, 0.7), (255, 0.35), (270, 0.05)), 0, edge=3, halo=2, pitch=6)
    plate.white(
        rect(190, 146, 330, 160) | union(rect(x, 136, x + 13, 150) for x in range(212, 310, 21)), edge=2.4
    )
    for x in (194, 326):
        plate.solid(
            poly([(x - 10, 128), (x + 10, 128), (x + 10, 172), (x, 190), (x - 10, 172)]),
            0.9 if x < 200 else 0.3,
            90,
            pitch=4,
            halo=1,
        )
        plate.black(poly([(x - 13, 130), (x, 88), (x + 13, 130)]), halo=1)
    plate.white(
        union(
            stroke([(190 + k * 7 % 23, 548 + k * 7), (290 - k * 11 % 31, 549 + k * 7)], 4) for k in range(7)
        )
    )
    mud = blob("-40,460! 80,466 150,490 110,520 130,560 60,640! -40,640!")
    plate.white(mud)
    plate.clipped(mud).black(seepage.cracks(rect(-80, 1000, 220, 1700), 34, 3).scaled(1, 0.4))
    plate.black(
        poly("80,462 82,448 89,448 91,462")
        | line("83,460 82,474", 2.5)
        | line("88,460 89,474", 2.5)
        | oval(85.5, 443, 3),
        halo=1.5,
    )
