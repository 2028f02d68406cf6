"""A black-edged reply lies on the doormat, with fingers lifting its flap from within."""

from woodcuts.fields import across, down
from woodcuts.parts import interiors
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    interiors.flagstones(plate, plate.whole, (300, -1400), 0.9, 110, chequered=True)
    mat = rect(-290, -216, 290, 216).at(300, 300, 1, 8)
    plate.black(mat.furry(12, 9, 90), halo=3)
    plate.white(union(stroke("0,-8 0,8", 2.6).at(x, y, 1, x * y % 50) for x, y in mat.grown(-14).scatter(13)))
    p = plate.at(300, 322, 1, -8)
    p.black(rect(-200, -110, 214, 150))
    p.solid(poly("-190,-104 -10,-196 20,-194 190,-104"), 0.9, 0, depth=10, halo=0)
    p.shade(poly("-190,-104 -10,-196 20,-194 190,-104"), down((-170, 0.9), (-104, 0.3)), 0)
    p.white(rect(-192, -106, 192, 130))
    p.black(poly("-184,-106 184,-106 0,36"))
    p.black(
        line("-180,-94 -180,118 180,118 180,-94", 11) | line("-180,118 -44,4", 4) | line("180,118 44,4", 4)
    )
    p.shade(poly("184,-100 184,118 44,4"), across((60, 0.95), (190, 0.6)), 50)
    p.shade(poly("-170,114 170,114 0,70"), down((70, 0.95), (120, 0.62)), 0)
    p.white(blob("-62,-80! -42,-88 -20,-74! -42,-68").paired())
    p.black(oval(-40, -78, 7).paired())
    for x, y, length in (
        (-122, -66, 70),
        (-90, -44, 90),
        (-58, -22, 86),
        (122, -66, 70),
        (90, -44, 90),
        (58, -22, 86),
    ):
        f = p.at(x, y, 1, -x / 8)
        f.shade(limb([(7, 20), (7, length + 6)], 26), 0.3, 45)
        f.solid(
            limb([(0, -6), (-2, length * 0.4), (0, length)], 25, 28, 18), 0.9, 0, pitch=4.5, edge=3, halo=0
        )
        f.black(
            limb([(0, length - 12), (0, length + 16)], 14, 12, 1)
            | strokes("-8,20 0,24 8,20; -8,28 0,32 8,28", 2.5)
        )
    seal = oval(0, 60, 44).ragged(5, 16)
    p.solid(seal | limb("10,80 14,146", 16, 9, 14), 0.9, 30, red=True, depth=10, halo=0)
    p.black(ring(0, 60, 29, width=4) | line("2,16 -8,44 8,62 -4,84 2,104", 5))
    p.red(oval(4, -172, 28, 18).ragged(5, 10), edge=2)
