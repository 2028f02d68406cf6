"""A jar of small teeth rattles on its shelf, with one long-rooted stranger among them."""

import random

from woodcuts.fields import across
from woodcuts.geometry import polar
from woodcuts.parts import buildings
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, ring, strokes, union


def cut(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.08, 74, seed=5)
    plate.black(oval(300, 300, 220, 240))
    web = union(line([(0, 0), polar(0, 0, a, 210)], 2.5) for a in range(5, 90, 20))
    web |= union(
        limb([polar(0, 0, a, r), polar(0, 0, a + 10, r * 0.9), polar(0, 0, a + 20, r)], 2.5)
        for a in range(5, 80, 20)
        for r in (60, 100, 140, 180)
    )
    plate.white(web)
    buildings.planks(plate, poly("-40,446 640,430 640,536 -40,556"), 0.92, 60, -1, seed=8)
    plate.flat(poly("-40,556 640,536 640,640 -40,640"), 0.25, -2, texture="gouge", edge=4)
    plate.black(oval(326, 490, 160, 20))
    p = plate.at(300, 310, 1, 5)
    jar = blob(
        "-96,-150! 96,-150! 100,-120 134,-84 140,40 134,150 100,178 0,186"
        " -100,178 -134,150 -140,40 -134,-84 -100,-120"
    )
    p.black(jar.grown(8))
    p.black(jar, halo=6)
    inside = p.clipped(jar.grown(-7))
    rng = random.Random(4)
    for row in range(4):
        for column in range(5):
            _tooth(
                inside.at(
                    -110 + column * 52 + row % 2 * 16 + rng.uniform(-6, 6),
                    16 + row * 46 + rng.uniform(-10, 10),
                    rng.uniform(0.95, 1.15),
                    rng.uniform(-70, 70),
                )
            )
    _tooth(p.at(-74, -52, 1, -24))
    _tooth(p.at(80, -46, 0.95, 40))
    stranger = p.at(10, -58, 1, 12)
    fang = blob(
        "0,-42 24,-52 44,-34 38,6 36,50 16,100! 14,44 2,20 -10,44 -24,94! -36,46 -38,6 -44,-34 -24,-52"
    )
    stranger.solid(fang, 1, 60, red=True, edge=3.5, halo=3, contrast=0.6)
    stranger.black(strokes("-22,-34 0,-26 20,-34; -36,0 0,6 36,0", 5))
    p.white(strokes("-100,-96 -120,-60 -122,-14; 104,-96 118,-78 124,-56; -84,-134 0,-124 84,-134", 8))
    p.flat(
        blob("-110,-188! 0,-176 110,-188! 110,-150! 0,-136 -110,-150!"),
        across((-110, 0.85), (110, 0.35)),
        90,
        pitch=10,
        edge=4,
        halo=3,
    )
    p.white(oval(0, -190, 110, 18), edge=4, halo=2)
    p.black(ring(0, -190, 80, 9, 2.5))
    shake = strokes(
        "-160,-90 -176,-20 -168,50; -188,-60 -198,-16 -194,24; -128,-206 -140,-180 -136,-150", 9
    ).paired()
    p.black(shake.grown(5))
    p.white(shake)
    _tooth(plate.at(116, 496, 1, -80))
    _tooth(plate.at(504, 492, 0.85, 110))


def _tooth(p: Plate) -> None:
    p.white(
        blob("0,-22 14,-27 25,-16 21,6 13,31! 5,12 0,8 -5,12 -13,31! -21,6 -25,-16 -14,-27"), edge=3, halo=0
    )
    p.black(strokes("-11,-17 0,-12 10,-17; 16,-14 15,0 11,14", 3))
