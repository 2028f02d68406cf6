"""The groom's father waits under a lamp in the car park, with a roll."""

from woodcuts.fields import down
from woodcuts.parts.likeness import Head, Likeness, fingers
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.flat(poly("270,40 330,40 520,600 80,600"), down((40, 0.95), (600, 0.45)), 90)
    plate.white(poly("262,44 280,14 320,14 338,44"), edge=3)
    for x in (16, 476):
        plate.white(rect(x, 190, x + 108, 300), edge=3)
        plate.black(
            union(oval(x + dx, 262, 12) | oval(x + dx, 300, 19, 26) for dx in (20, 54, 88))
            | line([(x, 226), (x + 108, 226)], 4)
        )
    plate.white(line("60,430 -20,600", 7) | line("540,430 620,600", 7), edge=0)
    plate.solid(blob("268,276! 332,276! 400,316 418,620! 182,620! 200,316"), 0.2, 80, halo=3)
    plate.white(poly("266,278 334,278 300,400"), edge=2)
    plate.black(poly("292,304 308,304 312,370 300,396 288,370"))
    plate.red(union(oval(356 + dx, 342 + dy, 9) for dx, dy in ((0, -8), (8, 0), (0, 8), (-8, 0))), edge=1.5)
    Head(
        plate.at(300, 204, 1.8, 5),
        Likeness((31, 32, 30, 27, 22, 13), age=0.95, hollow=0.55, brows=(-13, -7), yaw=-12, gaze=(-0.9, 0)),
    )
    plate.solid(limb("206,350 196,450 262,486", 48, 44, 38).paired(300), 0.25, 60)
    plate.solid(oval(300, 462, 46, 30), 0.9, 20)
    plate.black(strokes("276,444 286,466; 298,438 306,464; 320,442 326,462", 4))
    for side in (-1, 1):
        digits = "; ".join(f"0,{y} {-side * 30},{y + 2}" for y in (-8, 2, 12))
        fingers(plate.at(300 + side * 36, 492), "-18,-12! 18,-12! 18,16 -18,16", digits, 10, bony=False)
