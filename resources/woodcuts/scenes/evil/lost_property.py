"""Wire baskets in a tiled room, heaped with household things from the bottom of the lake."""

from woodcuts.fields import noise, spot
from woodcuts.geometry import polar
from woodcuts.parts import seepage, water
from woodcuts.parts.facets import Facet
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, rect, ring, stroke, strokes, union


def _basket(p: Plate, seed: int) -> None:
    cage = Facet("-80,-56 80,-56 72,0 -72,0")
    p.black(cage.grid(9, 3, 4))
    p.white(cage.grid(9, 3, 1.8) | line("-82,-56 82,-56", 5))
    p.white(rect(-14, -42, 14, -22), edge=1.5)
    p.black(stroke("-8,-32 8,-32", 3))
    p.black(seepage.weed(-50 + seed * 47 % 100, -60, 100, 3, seed), halo=1.3)


def _thing(p: Plate, shape: Shape, tone: float = 0.9, marks: str = "") -> None:
    p.solid(shape, tone, 70, pitch=4, halo=1, edge=2)
    p.black(strokes(marks, 3))


def _bear(p: Plate) -> None:
    p.solid(
        oval(0, 24, 34, 48) | limb("-26,-4 -46,10 -52,40", 22) | limb("26,-4 44,20 44,46", 22),
        0.85,
        red=True,
        pitch=4,
        halo=1.5,
        bump=0.4,
    )
    head = p.at(2, -42, 1, -24)
    head.solid(
        oval(0, 0, 33, 29) | oval(-26, -24, 12) | oval(32, -10, 10, 15),
        0.9,
        red=True,
        pitch=4,
        halo=0,
        bump=0.3,
    )
    head.white(oval(0, 11, 13, 11), edge=1.2)
    head.black(
        oval(-13, -5, 4)
        | oval(0, 7, 6, 4)
        | strokes("0,8 0,17; -7,19 0,15 7,19; 8,-9 17,-1; 17,-9 8,-1", 2.4)
    )


def cut(plate: Plate) -> None:
    wall = Facet("-20,-20 620,-20 620,520 -20,520")
    plate.flat(plate.whole, 0.15 + spot(200, 200, 380) * 0.85 + noise(12, 140) * 0.14, 90, pitch=4)
    plate.black(wall.grid(16, 22, 1.8))
    plate.flat(rect(-40, 510, 640, 640), 0.14 + noise(70, 5) * 0.24, 0, pitch=5)
    rack = plate.at(300, 300, 1, -2)
    rack.black(rect(-206, -196, 216, 216))
    top = rack.at(0, -190)
    _thing(top.at(-110, 0), rect(-70, -44, 60, 0) | ring(-5, -46, 18, 10, 6), 0.3)
    top.white(rect(-156, -44, -148, 0) | rect(-82, -44, -74, 0), edge=1)
    top.black(
        union(
            limb([(110 + k * 11, 0), (110 + k * 11, -44), (110 + k * 6, -70), (110, -78)], 2.6)
            for k in range(-4, 5)
        )
        | rect(62, -8, 158, 0)
        | line("66,-42 154,-42", 3)
        | ring(110, -84, 6),
        halo=1,
    )
    left, right = rack.at(-102, -10, 1.16), rack.at(104, -10, 1.16)
    _thing(left.at(-34, -70, 1, -12), blob("-38,30! -36,-30 0,-66 36,-30 38,30!"), 0.55)
    left.white(oval(-39, -96, 25), edge=3)
    left.black(
        line("-42,-115 -39,-96 -35,-110", 2.6)
        | union(oval(*polar(-39, -96, a, 18), 1.3) for a in range(0, 360, 30))
    )
    _thing(
        left.at(40, -66, 1, 20),
        blob("-18,-56! 14,-56! 16,-6 40,14 38,30! -22,30!"),
        0.7,
        "0,-44 14,-44; 0,-34 14,-34; 0,-24 14,-24; 2,-14 16,-14",
    )
    _thing(
        right.at(-24, -76, 1, -14),
        oval(0, 0, 36, 30)
        | limb("28,8 48,-4 58,-28", 16, 10, 7)
        | ring(-40, -2, 14, 18, 7)
        | oval(0, -34, 7),
        1,
        "-22,-22 0,-17 22,-22; -32,6 0,14 32,6",
    )
    _thing(right.at(54, -96, 1, 12), rect(-22, -36, 22, 50), 0.9)
    right.black(
        (oval(0, -10, 8, 10) | oval(0, 20, 14, 20) | rect(-16, -30, 16, 44) - rect(-14, -28, 14, 42)).at(
            54, -96, 1, 12
        )
    )
    lower, other = rack.at(-102, 200, 1.16), rack.at(104, 200, 1.16)
    _thing(lower.at(-44, -78, 1, -18), rect(-32, -42, 32, 40), 0.75)
    lower.flat(oval(-48, -96, 20), 0.3, 72, pitch=4, edge=2)
    lower.black(oval(-54, -66, 4) | oval(-26, -75, 4))
    _thing(lower.at(14, -80), limb("0,30 8,-50", 20, 6) | limb("8,-48 10,-66 22,-70 28,-58", 6), 0.6)
    _thing(
        other.at(48, -78, 0.9, 14),
        blob("-26,-50! 0,-46 22,-54! 14,-26 30,10 18,40! -20,40! -30,6 -16,-24") | ring(32, -16, 13, 22, 6),
        1,
        "-28,2 0,8 28,2; -28,12 0,18 28,12",
    )
    _bear(rack.at(54, 104, 1.05))
    for k, shelf in enumerate((left, right, lower, other)):
        for j in range(4):
            shelf.solid(
                oval(-52 + j * 35, -26 + (j + k) % 2 * 8, 22, 15, j * 50 + k * 20), 0.35, pitch=4, halo=0
            )
        _basket(shelf, k)
    for y in (-190, -4, 206):
        rack.flat(rect(-222, y - 4, 226, y + 12), 0.85, 0, edge=2.5)
        rack.white(seepage.drips([(-196, y + 12), (200, y + 12)], 44, 26, 2.6, y))
    rack.flat(rect(-222, -200, -206, 250).paired(2), 0.7, 90, edge=2.5)
    rack.black(
        seepage.weed(-190, -196, 150, 4, 7)
        | seepage.weed(20, -196, 110, 4, 9)
        | seepage.weed(206, -6, 170, 4, 3),
        halo=1.3,
    )
    water.ripples(plate, 290, 562, 90)
