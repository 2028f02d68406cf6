"""A woman in a red headscarf and welding goggles shoulders a great spanner among gears."""

from woodcuts.fields import rings
from woodcuts.geometry import polar
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    for x, y, radius in ((500, 110, 135), (570, 345, 90), (60, 420, 110), (230, -10, 100)):
        gear = oval(x, y, radius) | union(
            line([(x, y), polar(x, y, a, radius + 20)], radius / 4.6) for a in range(0, 360, 24)
        )
        plate.flat(gear, 0.3, rings(x, y), edge=2, halo=2)
        plate.black(
            union(oval(*polar(x, y, a, radius * 0.56), radius * 0.22) for a in range(0, 360, 72)), halo=2
        )
    plate.white(oval(548, 168, 17, 10))
    plate.red(oval(545, 168, 8), edge=3)
    plate.solid(blob("90,640! 110,480 240,405 400,405 520,475 560,640!"), 0.85, 60, folds=60, halo=3)
    plate.black(poly("215,415 250,405 265,520 390,520 400,405 435,415 440,640 215,640"), halo=2)
    plate.white(oval(248, 535, 10) | oval(410, 535, 10) | line("290,560 370,560 370,620", 2.5))
    p = plate.at(325, 258, 2.45, 6, flip=True)
    p.black(oval(-34, 14, 20, 30).furry(7, 6), halo=2)
    head(p, 0, 0, 100, Face("woman", "stern", 0.34, -0.5, "bald", nose=1.05, gaze=(-1, 0)))
    p.black(strokes("-24,13 -17,16 -9,16; -24,18 -17,21 -11,21", 2.6))
    p.white(ring(-38, 24, 6, width=2), edge=1)
    p.solid(
        blob("-41,-2! -45,-36 -14,-60 22,-56 39,-30 37,-18! 0,-23 -26,-16")
        | blob("-24,-52! -52,-74! -46,-52")
        | blob("-24,-52! -20,-82! -8,-64"),
        0.92,
        30,
        red=True,
        edge=3,
    )
    p.white(union(oval(x, y, 1.7) for x, y in oval(-8, -36, 33, 20).scatter(8)))
    p.black(limb("-43,-22 -10,-34 38,-32", 7))
    for x in (-4, 26):
        p.white(oval(x, -35, 14, 13), edge=3)
        p.black(oval(x + 1, -35, 9.5))
        p.white(stroke([(x + 7, -35), (x + 5, -40), (x, -42)], 2))
    p = plate.at(190, 400, 1, -16)
    spanner = (line("0,260 0,-160", 46) | oval(0, -190, 70, 68)) - poly(
        "-38,-280 -26,-190 2,-170 30,-194 18,-280"
    )
    p.black(spanner.grown(5))
    p.solid(spanner, 1, 90, depth=9, edge=3, halo=0, contrast=1.4)
    p.flat(limb("0,-100 0,200", 16), 0.45, 0, pitch=5, edge=2)
    hand(plate, 160, 535, 155, "grip", -52, sleeve=0.3, arm=0.7)
