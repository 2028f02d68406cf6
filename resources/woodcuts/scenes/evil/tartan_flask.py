"""Tea steams on the tarmac, with the car on its roof behind."""

from woodcuts.fields import across, down, noise
from woodcuts.parts import fire, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.1), (110, 0.6), (190, 1)) + noise(260, 24, seed=4) * 0.25, -3, pitch=8)
    trees.treeline(plate, 312, 46, seed=3)
    plate.flat(
        rect(-40, 306, 640, 640),
        down((306, 1), (440, 0.85), (600, 0.2)),
        -4,
        pitch=8,
        texture="gouge",
        edge=3,
    )
    plate.black(strokes("640,470 540,400 470,340; 640,410 570,370 530,338", 13))
    fire.smoke(plate, "520,260 545,180 500,100 540,0", 24, 130, 0.3, seed=2)
    car = plate.at(452, 284, 1, 172)
    car.black(blob("-104,18! -102,-10 -60,-18! -36,-48! 36,-44! 62,-16! 104,-8 108,18!"), halo=4)
    car.white(poly("-48,-16 -30,-39 -4,-38 -4,-16") | poly("5,-16 5,-38 31,-36 48,-16"))
    for x in (-62, 64):
        car.black(oval(x, 24, 21), halo=2.5)
        car.white(oval(x, 24, 8))
    plate.black(oval(300, 488, 150, 20, 3))
    p = plate.at(236, 300, 1, -5)
    p.solid(limb("-66,-80 -118,-66 -124,20 -112,84 -66,96", 20), 0.15, halo=4)
    p.solid(rect(-36, -192, 36, -150).grown(4), 0.2, 90, halo=4)
    p.solid(blob("-50,-164! 0,-160 50,-164! 54,-132 80,-100! -80,-100! -54,-132"), 0.95, 90, edge=4, halo=4)
    p.black(strokes("-52,-154 0,-146 52,-152; -54,-143 0,-135 54,-141", 5))
    body = blob("-80,-106! 0,-94 80,-106! 80,170! 0,186 -80,170!")
    p.solid(blob("-83,150! 83,150! 80,184! 0,200 -80,184!"), 0.9, 90, edge=4, halo=3)
    body = body.scaled(1, 0.95, (0, -106))
    p.white(body, halo=3)
    p.red(body, edge=4)
    c = p.clipped(body)
    warp = union(rect(x - w, -120, x + w, 200) for x, w in ((-62, 9), (-8, 17), (52, 12)))
    weft = union(limb([(-90, y - 14), (0, y), (90, y - 14)], 32) for y in (-58, 20, 98, 176))
    c.shade(warp | weft, 0.5, 45, pitch=6)
    c.black(warp & weft)
    c.white(
        union(limb([(-90, y - 14), (0, y), (90, y - 14)], 3.5) for y in (-19, 59, 137))
        | line("-40,-110 -40,190", 3.5)
        | line("25,-110 25,190", 3.5)
    )
    c.shade(body, across((30, 1), (82, 0.2)), 90)
    plate.black(ring(462, 446, 24, width=13), halo=3)
    plate.solid(
        blob("342,408! 456,408! 448,470 432,500! 398,507 364,500! 350,470"), 0.95, 90, edge=4.5, halo=3
    )
    plate.white(oval(399, 408, 58, 18), edge=4)
    plate.black(oval(399, 411, 46, 10))
    plate.black(strokes("384,400 372,378 388,356 378,334; 412,400 402,380 416,362 410,342", 6), halo=3)
    for x, y, turn in ((130, 540, 12), (180, 556, -14), (470, 546, 20), (520, 520, -6)):
        cube = plate.at(x, y, 1, turn)
        cube.white(poly("-18,-10 0,-20 20,-12 20,10 2,21 -18,12"), edge=3.5, halo=2)
        cube.black(line("-17,-10 2,-2 19,-12", 3) | poly("2,-2 20,-12 20,10 2,21"))
