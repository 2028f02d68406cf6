"""A coin scrapes the foil from a scratchcard: two skulls, and the start of a third."""

from woodcuts.fields import rays, spot
from woodcuts.geometry import polar
from woodcuts.parts import bones
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.15 + spot(300, 290, 440) * 1.1, rays(300, 300), pitch=9)
    p = plate.at(300, 285, 1, -9)
    card = rect(-212, -160, 212, 140).grown(14)
    p.black(card.moved(10, 14))
    p.flat(card, 1, 0, red=True, edge=5)
    for x, r in ((-160, 28), (-88, 34), (88, 34), (160, 28)):
        p.white(poly([polar(x, -112, i * 36 - 90, r * (0.45 if i % 2 else 1)) for i in range(10)]), edge=2)
    p.white(limb("-20,-146 -30,-110 -18,-80 18,-80 30,-110 20,-146", 17), edge=3)
    p.flat(rect(-200, -56, 200, 112), 0.62, 45, edge=4, pitch=5)
    for x in (-132, 0):
        p.black(
            line([(x - 48 + i * 14 + (10 if i % 2 else -6), -40 if i % 2 else 96) for i in range(8)], 24),
            halo=3,
        )
        bones.skull(p, x, 26, 124, "front")
    scrape = line("84,10 116,-40 104,40 148,-40 134,36 180,-36", 30)
    p.black(scrape, halo=3)
    bones.skull(p.clipped(scrape), 132, 26, 124, "front")
    plate.black(
        union(
            stroke([(x, y), (x + 7, y - 6), (x + 15, y + 2)], 5)
            for x, y in rect(200, 460, 390, 540).scatter(30)
        )
    )
    plate.black(oval(450, 388, 68), halo=3)
    plate.white(oval(442, 380, 64), edge=4)
    plate.black(
        ring(442, 380, 50, width=3) | union(oval(*polar(442, 380, a, 57), 2.5) for a in range(0, 360, 15))
    )
    plate.black(poly("414,398 408,358 428,376 440,348 452,376 472,358 466,398"))
    plate.solid(limb("500,470 560,530 650,600", 70, 100, 150), 0.9, 40)
    plate.solid(limb("476,422 516,480 590,620", 56, 72, 110), 0.95, 40)
    plate.white(oval(482, 430, 22, 17, 55), edge=2.5)
    plate.black(strokes("496,494 514,478 538,474; 504,506 522,492 544,488", 3))
