"""A pocket knife with every tool out."""

from woodcuts.fields import lines, noise, spot
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, rect, ring, stroke, strokes


def cut(plate: Plate) -> None:
    for i, y in enumerate(range(-60, 640, 150)):
        knot = spot(90 + i * 370 % 460, y + 70, 60, 26)
        board = rect(-60, y, 660, y + 150).rotated(6, (300, 300))
        plate.flat(
            board,
            spot(300, 300, 300) * 0.5 + 0.44 + noise(220, 24, i) * 0.1 - knot * 0.3,
            lines(6) + noise(200, 60, i) * 14 + knot * 34,
            pitch=10,
            edge=2.5,
        )
    p = plate.at(304, 322, 1.06, -28)
    blade = blob("-10,-22! 60,-24 150,-18 226,14! 160,26 70,26 30,22! 24,14! -10,18!")
    q = p.at(112, 0, 0.92, -84)
    _steel(q, blade)
    q.flat(blob("34,8! 150,8 216,14! 160,22 70,22 34,19!"), 0.5, 80, pitch=5)
    q.black(stroke("84,-12 106,-7 128,-10", 6))
    saw = poly(
        [
            (-10, -17),
            (176, -14),
            (186, 4),
            *((x, 14 + 12 * (i % 2)) for i, x in enumerate(range(176, 30, -8))),
            (-10, 16),
        ]
    )
    q = p.at(-100, 0, 1, -62)
    _steel(q, saw)
    q.black(stroke("40,-2 100,-3 168,-2", 4))
    _steel(
        p.at(-112, 0, 0.9, -122),
        blob("-10,-16! 70,-16! 78,-9! 128,-7! 128,7! 78,9! 70,16! -10,16!").scaled(1, 1.2),
    )
    _steel(
        p.at(116, 0, 1, 62), blob("-10,-20! 110,-20 150,-4 160,22! 128,6! 110,2 98,14 104,30! 76,20! -10,20!")
    )
    q = p.at(-10, 26, 1, 96)
    _steel(q, limb("0,0 50,0", 20, 14))
    for x in (50, 80, 110):
        q.black(limb([(x + 16, 18), (x + 30, -16)], 14))
    for x in (50, 80, 110):
        _steel(q, limb([(x, -16), (x + 5, 2), (x + 16, 18)], 10, 13, 10))
    _steel(q, limb("140,-16 150,0 172,8", 15, 12, 2))
    p.black(ring(-182, 26, 30, width=17) | limb("-124,26 124,26", 92))
    p.white(ring(-182, 25, 30, width=5))
    p.solid(limb("-124,12 124,12", 90), 0.75, 0, depth=10, edge=3, halo=0)
    p.black(limb("-124,4 124,4", 90))
    p.solid(limb("-124,-4 0,-6 124,-4", 88, 84, 88), 0.98, 4, depth=30, red=True, pitch=7, edge=3.5, halo=2)
    p.white(stroke("-146,-24 -110,-35 -20,-35 80,-35", 7))
    for x in (-122, 0, 122):
        p.white(oval(x, -4, 11), edge=3)
        p.black(line([(x - 6, -8), (x + 6, 0)], 3))
    p.black(strokes("-80,-12 -50,4; -72,-16 -36,-2; 50,-18 70,8; 40,0 84,-8", 2.5))


def _steel(p: Plate, shape: Shape) -> None:
    p.black(shape.grown(4.5) | shape.grown(3).moved(-3, 7))
    p.solid(shape, 0.9, 0, depth=7, edge=1, halo=0, contrast=1.1)
