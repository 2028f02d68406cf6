"""A cardigan keeps its shape in the armchair, and is still warm."""

from woodcuts.geometry import along, polar
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.white(plate.whole)
    for x in range(14, 620, 64):
        plate.black(
            line([(x, -10), (x, 610)], 2)
            | line([(x + 8, -10), (x + 8, 610)], 2)
            | union(
                oval(*polar(x + 36, y, a, 7), 4)
                for y in range(20 + x % 128 // 3, 600, 56)
                for a in range(0, 360, 72)
            )
        )
    plate.solid(
        blob("110,600! 100,330 70,200 110,110 180,56 300,36 420,56 490,110 530,200 500,330 490,600!"),
        0.08,
        80,
        depth=60,
        halo=5,
    )
    plate.white(strokes("150,96 128,200 140,380; 450,96 472,200 460,380", 5))
    doily = oval(300, 52, 92, 62) & rect(0, 38, 600, 200)
    plate.white(
        doily | union(oval(*polar(0, 0, a, 92), 11).scaled(1, 0.7).moved(300, 52) for a in range(0, 181, 15)),
        edge=2,
    )
    plate.black(
        union(
            oval(*polar(0, 0, a, r), 4).scaled(1, 0.7).moved(300, 52)
            for a in range(0, 181, 15)
            for r in (90, 70)
        )
    )
    plate.solid(blob("110,470! 490,470! 510,560 480,620! 120,620! 90,560"), 0.2, 0, halo=3)
    for x in (70, 530):
        plate.solid(oval(x, 450, 62, 54) | rect(x - 40, 450, x + 40, 660), 0.15, 90, halo=4)
        plate.white(ring(x, 452, 24, width=4))
    p = plate.at(300, 300, 1, -4)
    body = blob("-44,-164! 44,-164! 112,-132 124,0 130,186! 0,198 -130,186! -124,0 -112,-132")
    p.solid(body, 0.98, 90, red=True, edge=4, halo=3, contrast=0.6)
    knit = union(
        stroke([(x - 11, y), (x - 6, y + 12), (x + 6, y + 20), (x + 11, y + 34)], 5)
        for x in (-56, 56)
        for y in range(-130, 140, 22)
    )
    knit |= union(
        line([(x - 6, y), (x, y + 8), (x + 6, y)], 2.5)
        for x in (-92, -28, 28, 92)
        for y in range(-120, 156, 14)
    )
    p.black(
        (
            knit
            | union(line([(x, 166), (x, 200)], 3.5) for x in range(-126, 130, 11))
            | stroke("-130,160 0,170 130,160", 5)
        )
        & body
    )
    p.red(
        limb("-46,-160 -34,-100 0,-50", 24)
        | limb("46,-160 34,-100 0,-50", 24)
        | limb("0,-50 3,70 0,188", 28),
        edge=3,
    )
    p.black(blob("-38,-160! 0,-154 38,-160! 24,-106 0,-68! -24,-106"))
    for y in range(-38, 190, 42):
        p.white(oval(1, y, 11), edge=2.5)
        p.black(oval(-2, y, 1.7) | oval(4, y, 1.7))
    for course in ("-108,-112 -146,-20 -150,64 -96,116 -34,132", "108,-112 148,-20 154,54 104,84 48,74"):
        p.solid(limb(course, 54, 62, 62, 54, 42), 0.95, 10, red=True, edge=4.5, halo=0, contrast=0.8)
        p.black(union(line("-5,-8 5,0 -5,8", 3).at(x, y, 1, a) for x, y, a in along(course, 14)))
    for x, y, turn in ((-30, 133, 10), (44, 73, 190)):
        cuff = p.at(x, y, 1, turn)
        cuff.flat(rect(-18, -23, 20, 23), 0.6, 0, red=True, pitch=8, edge=3)
        cuff.black(oval(20, 0, 9, 22), halo=2)
    p.white(strokes("-6,-96 -18,-124 -4,-150 -14,-178; 12,-104 4,-128 18,-152 10,-176", 7))
