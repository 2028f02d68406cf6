"""An eye with a barred pupil fills the peephole of a chained door."""

from woodcuts.fields import down, rings
from woodcuts.geometry import polar
from woodcuts.parts import buildings, props
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.85, 150, 92, seed=8)
    plate.black(poly("548,-20 640,-20 640,640 528,640"))
    plate.shade(oval(318, 318, 190), 0.3, 45)
    plate.black(oval(296, 292, 182), halo=3)
    plate.solid(ring(296, 292, 158, width=40), 0.8, rings(296, 292), contrast=1.5, halo=0)
    for angle in (-50, 70, 190):
        x, y = polar(296, 292, angle, 158)
        plate.white(oval(x, y, 14), edge=3)
        plate.black(line("-12,0 12,0", 5).at(x, y, 1, angle * 2))
    plate.white(ring(296, 292, 131, width=3))
    p = plate.clipped(oval(296, 292, 126)).at(296, 298, 1, -8)
    for i in range(1, 6):
        p.white(stroke([(-124, -i * 9), (-50, -32 - i * 17), (40, -36 - i * 17), (124, -8 - i * 10)], 7 - i))
        p.white(stroke([(-116, 18 + i * 10), (0, 56 + i * 14), (116, 14 + i * 10)], 6 - i))
    eye = blob("-118,8! -60,-24 30,-30 118,0! 60,46 -10,56 -70,42")
    p.flat(eye, down((-30, 0.3), (10, 1)), 0)
    ball = p.clipped(eye)
    ball.red(oval(4, 2, 58), edge=5)
    ball.shade(oval(4, 2, 56), down((-30, 0.3), (30, 0.9)), rings(4, 2), pitch=5)
    ball.black(limb("-26,8 4,5 34,8", 24, 18, 24))
    ball.white(oval(-22, -10, 9, 6))
    p.black(
        union(
            stroke([(x, -34), (x * 1.04, -16), (x * 1.15, 0 + abs(x) / 5)], 5)
            for x in (-90, -72, -54, 66, 84)
        )
    )
    plate.solid(rect(350, 500, 480, 548), 0.3, 0, depth=8, halo=3)
    plate.black(limb("372,524 458,524", 12), halo=2)
    props.chain(plate, "440,526 490,566 550,560 610,510", 30, white=True)
    plate.black(strokes("60,400 84,480 88,570; 86,400 112,484 116,580; 114,420 138,490 142,566", 8), halo=2)
