"""Wire cutters close on the red wire, with the clock all but run out."""

from woodcuts.fields import down, lines, noise, rays, rings, spot
from woodcuts.geometry import polar
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, spot(330, 240, 380) * 1.5 - 0.12, rings(228, 318), pitch=12)
    bench = poly("-40,440 640,380 640,640 -40,640")
    plate.flat(bench, down((400, 0.3), (600, 0.16)), lines(-5) + noise(200, 50, 2) * 14, pitch=10, edge=4)
    plate.black(poly("90,470 520,400 560,470 330,530 130,566"))
    p = plate.at(300, 400, 1, -12)
    for y, x in ((-40, -10), (66, 0), (13, 14)):
        stick = limb([(x - 200, y), (x + 190, y)], 62) & rect(x - 222, -99, x + 214, 140)
        p.solid(stick, 0.7, 0, pitch=7, edge=4, halo=0)
        p.white(oval(x + 200, y, 17, 29), edge=4)
        p.black(
            oval(x + 202, y, 5, 8)
            | strokes(
                f"{x - 190},{y - 24} {x - 184},{y} {x - 190},{y + 24};"
                f"{x + 60},{y - 26} {x + 80},{y} {x + 90},{y + 26}",
                3,
            )
        )
    for x in (-165, 110):
        p.solid(
            blob(f"{x},-74! {x + 36},-74! {x + 46},14 {x + 36},100! {x},100! {x + 10},14"),
            0.1,
            0,
            depth=12,
            edge=3.5,
            halo=2,
        )
    plate.black(limb("130,330 84,300 56,360 100,420", 10), halo=3)
    wire = limb("320,352 364,330 378,270 410,226 452,236 490,262 512,296 494,320", 21)
    c = plate.at(228, 318, 1, -14)
    for side in (-1, 1):
        bell = c.at(0, 0, 1, side * 36)
        bell.black(limb("0,-110 0,-180", 13), halo=2)
        bell.solid(blob("-52,-130! -36,-162 0,-174 36,-162 52,-130!"), 0.15, 90, contrast=1.4, edge=4, halo=3)
    c.black(limb("0,-110 0,-150", 7) | limb("-10,-152 10,-152", 14), halo=2)
    c.black(oval(0, 0, 126), halo=4)
    c.solid(ring(0, 0, 113, width=19), 0.12, rays(0, 0, 113), edge=2, halo=0)
    c.flat(oval(0, 0, 98), rings(10, 10).through((88, 1), (114, 0.4)), rings(0, 0))
    c.black(
        union(
            line([polar(0, 0, a, 86 if a % 30 else 72), polar(0, 0, a, 93)], 2 if a % 30 else 7)
            for a in range(0, 360, 6)
        )
    )
    c.black(
        limb([(4, 18), polar(0, 0, -104, 82)], 12, 2)
        | limb([(-14, 9), polar(0, 0, -32, 56)], 15, 4)
        | oval(0, 0, 11)
    )
    q = plate.at(444, 156, 1.25, -74)
    _lever(q, 1)
    plate.red(wire - oval(228, 318, 126), edge=3.5, halo=3)
    _lever(q, -1)
    q.white(oval(2, 0, 9), edge=3.5)
    plate.black(strokes("70,236 82,196 110,170; 48,222 62,178 94,148; 250,130 286,128 320,146", 6), halo=2)


def _lever(p: Plate, side: int) -> None:
    steel = blob("-84,-28! -56,-44 -20,-36 16,-18 54,14! 44,30! 6,22 -18,12 -26,-3!").scaled(1, side)
    p.solid(steel, 0.1 if side > 0 else 0.16, 20, depth=12, edge=3, halo=3.5)
    p.white(stroke("-76,-29 -52,-21 -28,-10", 6).scaled(1, side))
    p.black(limb("52,24 90,44 150,48 220,38", 26, 30, 26).scaled(1, side), halo=3.5)
    p.white(stroke("58,22 92,39 150,42", 5).scaled(1, side))
