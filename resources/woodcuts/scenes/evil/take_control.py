"""A work boot pins a red adder, which rears to bite."""

from woodcuts.fields import rays, rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import interiors
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate = plate.at(-2, 22, 0.95)
    plate.flat(plate.whole, 1.05 - rings(300, 330).through((220, 0), (430, 0.8)), rays(300, 440), pitch=9)
    interiors.flagstones(plate, rect(-40, 420, 680, 660), (300, 100), 0.9, 220, seed=2)
    plate.shade(rect(-40, 420, 680, 660), 1 - spot(290, 490, 250, 50) * 1.3, -3, pitch=7)
    plate.black(
        strokes(
            "250,490 210,530! 226,556! 170,610; 340,490 390,526! 384,560! 440,610; 390,526 470,546! 540,540",
            9,
        )
    )
    _coil(
        plate,
        "58,190 100,240 64,320 76,420 170,474 280,466 390,460 466,432 488,370 500,316 484,270",
        2,
        26,
        42,
        52,
        48,
        44,
        46,
        42,
        40,
    )
    p = plate.at(272, 440, 0.94, -5)
    boot = blob(
        "-128,-290! -60,-278 22,-296! 22,-220 44,-160 96,-122 146,-110 176,-78 176,-30! -140,-30!"
        " -148,-90 -126,-170"
    )
    p.solid(
        boot,
        0.06,
        50,
        pitch=7,
        contrast=0.85,
        edge=4,
        halo=5,
        relief=[
            (oval(128, -70, 48, 40), 0.6),
            (strokes("-120,-180 -70,-160 -20,-176; -124,-150 -80,-134 -40,-144", 16), -1.5),
        ],
    )
    p.white(
        strokes(
            "104,-116 84,-80 88,-36; -138,-128 -84,-104 -62,-36; -14,-284 -14,-210 10,-146 56,-106;"
            " -62,-80 0,-84 56,-106",
            4.5,
        )
    )
    p.white(
        union(
            stroke("-4,0 4,0", 3).at(x, y, 1, a)
            for path in ("94,-116 74,-80 78,-38", "-138,-116 -92,-94 -72,-38")
            for x, y, a in along(path, 12)
        )
    )
    p.white(stroke("120,-102 148,-94 162,-70", 10))
    for x, y, a in along("2,-268 2,-214 24,-160 62,-124", 27):
        p.white(ring(x, y, 6, width=3.5))
        p.white(limb([(x, y), polar(x, y, a - 72, 28)], 10), edge=2)
    p.black(limb("26,-270 56,-262 66,-220 46,-226 26,-270", 6) | limb("26,-270 44,-210 70,-176", 6), halo=2)
    sole = poly("-146,-36 182,-36 184,-8 10,0 -20,-12 -52,-12 -54,10 -144,10")
    p.black(
        sole
        | union(
            rect(x, -8, x + 19, 14 - max(0, x) * 0.04 + 8 * (x < 0))
            for x in (-143, -112, -80, 14, 44, 74, 104, 134, 162)
        ),
        halo=3,
    )
    p.flat(rect(-148, -40, 184, -22), 0.72, 90, edge=3, pitch=8)
    leg = blob("-152,-550! 42,-550! 30,-400 42,-352 34,-312! -50,-296 -146,-306! -152,-350 -140,-400")
    p.solid(leg, 0.62, 60, pitch=6, folds=50, hang=15, edge=4, halo=4)
    p.solid(
        blob("-154,-326! -50,-314 42,-332! 44,-290! -50,-272 -152,-284!"), 0.95, 80, depth=10, edge=4, halo=0
    )
    head = plate.at(480, 262, 1, -8)
    head.black(poly("0,-10 -84,-50 -66,-10 -70,34 0,16"))
    for fang in ("-84,-48 -88,-24 -80,-4", "-62,-36 -64,-22 -58,-10", "-64,34 -68,20 -64,8"):
        head.white(limb(fang, 13, 9, 2), edge=2)
    jaws = blob(
        "26,24! 34,-16 12,-52 -30,-68 -76,-72 -98,-58 -92,-42! -50,-32 -12,-4! -40,20 -76,30! -70,44"
        " -34,46 -6,36!"
    )
    head.clipped(head.whole - oval(14, 40, 17, 24)).solid(jaws, 1, 20, red=True, edge=4, halo=0, contrast=0.8)
    head.white(oval(-42, -50, 12, 9), edge=2.5)
    head.black(
        strokes("-42,-60 -42,-40; -60,-54 -42,-62 -22,-60; -14,-52 8,-34 14,-8; -16,-36 -2,-24 2,-4", 6)
        | oval(-86, -58, 3)
    )
    head.red(limb("-30,2 -70,4 -100,10", 6, 5) | strokes("-94,10 -120,0; -94,8 -116,24", 5))


def _coil(plate: Plate, course: str, *widths: float) -> None:
    body = limb(course, *widths)
    plate.solid(body, 0.92, 60, red=True, edge=4, halo=3)
    zigzag = [polar(x, y, a + 90, 9 * (-1) ** i) for i, (x, y, a) in enumerate(along(course, 14))]
    plate.clipped(body).black(line(zigzag, 7))
