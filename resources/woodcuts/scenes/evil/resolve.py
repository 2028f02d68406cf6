"""A raised fist holds on to the chain that it has snapped."""

import random

from woodcuts.fields import spot
from woodcuts.geometry import along, polar
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.red(plate.whole)
    rng = random.Random(2)
    plate.black(
        union(
            poly(
                [
                    polar(300, 270, a, rng.uniform(215, 320)),
                    polar(300, 270, a - 1.7, 500),
                    polar(300, 270, a + 1.7, 500),
                ]
            )
            for a in range(0, 360, 6)
        )
    )
    p = plate.at(306, 275, 1.04, 8)
    _chain(p, "-110,-30 -180,0 -215,80 -225,170 -270,260 -330,300")
    _chain(p, "110,-10 170,30 190,100")
    p.white(limb("196,142 206,128 222,132 234,156 226,172", 11), edge=3.5)
    p.white(strokes("240,120 270,104; 250,154 284,160; 228,196 246,224; 192,184 182,212", 7))
    palm = blob(
        "-122,-80! 120,-60! 130,10 112,84 74,142 72,210 86,330! -84,330! -70,210 -72,150 -122,92 -146,20"
    )
    p.black(palm.grown(5))
    p.solid(
        palm,
        0.84 - spot(30, 20, 80, 40) * 0.6,
        25,
        pitch=7,
        edge=4,
        halo=0,
        contrast=0.9,
        relief=[
            (oval(-62, 72, 58, 64), 0.6),
            (oval(70, 70, 40, 60), 0.5),
            (limb("-12,150 -16,280", 20), 0.9),
            (limb("22,150 28,280", 16), 0.9),
        ],
    )
    p.black(
        strokes(
            "-10,20 10,66 2,128; -58,146 -10,140 20,148 62,138; -46,162 0,158 48,160; 6,166 6,210 8,260;"
            " 20,40 60,52 104,36",
            6,
        )
    )
    for outline, nail in (
        ("78,-112 104,-130 134,-116 140,-70 126,-10 104,18 76,10 70,-40", "80,-50 104,-42 134,-48"),
        ("16,-140 46,-160 80,-146 84,-80 72,0 48,28 18,18 10,-50", "20,-64 46,-54 78,-62"),
        ("-52,-152 -20,-176 16,-160 22,-90 16,-10 -10,20 -42,8 -54,-60", "-46,-82 -16,-72 16,-80"),
        ("-122,-130 -92,-160 -54,-150 -46,-90 -48,-20 -76,4 -110,-10 -124,-70", "-116,-78 -86,-68 -52,-78"),
    ):
        p.black(blob(outline).grown(3))
        p.solid(blob(outline), 0.88, 15, pitch=6.5, depth=24, edge=3, halo=0)
        p.black(stroke(nail, 4).moved(0, -30) | stroke(nail, 3).moved(0, -21))
    p.flat(blob("14,-128! 48,-120 83,-130! 84,-96! 48,-86 12,-94!"), 0.62, 60, pitch=5, cross=True, edge=3)
    p.white(rect(36, -119, 62, -89), edge=2)
    p.black(
        strokes(
            "-108,-136 -92,-146 -72,-142; -38,-150 -20,-162 2,-154; 94,-112 106,-118 120,-110; -112,60"
            " -96,96 -66,120; -90,56 -76,84 -52,102",
            3.5,
        )
    )
    thumb = blob(
        "-136,56! -152,0 -138,-48 -100,-62 -50,-54 0,-48 32,-30 30,-2 -4,10 -50,8 -72,16! -62,50 -84,84"
    )
    top = p.clipped(rect(-200, -100, 100, 44))
    top.black(thumb.grown(3) | (thumb.moved(6, 10) & rect(-70, -20, 60, 30)))
    top.solid(thumb | oval(-100, 70, 42, 60), 1, 25, pitch=6.5, depth=30, edge=3, halo=0, contrast=0.85)
    p.white(blob("-14,-40! 12,-36 24,-24 16,-12 -14,-14! -18,-26"), edge=2.5)
    p.black(strokes("-60,-48 -66,-28 -60,-8; -72,-46 -77,-30 -73,-14", 3.5))
    sleeve = blob("-92,212! 0,226 92,206! 104,260 128,380! -128,380! -106,270")
    p.black(sleeve, halo=3)
    p.white(
        union(
            stroke([(x, 230 - abs(x) * 0.15), (x * 1.08, 272 - abs(x) * 0.15)], 5) for x in range(-84, 85, 14)
        )
        | strokes("-100,272 0,286 100,266; -90,296 -40,312 30,308", 4)
    )


def _chain(p: Plate, course: str) -> None:
    links = along(course, 44)
    for x, y, a in links[::2]:
        p.black(ring(0, 0, 29, 17, width=20).at(x, y, 1, a))
        p.white(ring(0, 0, 29, 17, width=7).at(x - 1, y - 1, 1, a))
    for x, y, a in links[1::2]:
        p.black(limb("-24,0 24,0", 20).at(x, y, 1, a))
        p.white(limb("-24,0 24,0", 7).at(x - 1, y - 1, 1, a))
