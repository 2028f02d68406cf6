"""A youth in a woollen hat lowers red-lensed binoculars. One window opposite is looking back."""

from woodcuts.fields import down
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.45), (260, 1)), 0, pitch=7)
    plate.black(
        poly("420,620 420,110 450,110 450,80 480,80 480,110 620,90 620,620")
        | poly("-10,620 -10,220 60,170 140,230 140,620")
        | line("60,180 60,90", 4)
        | line("30,105 92,95", 4)
        | line("38,125 84,118", 4)
    )
    for x in (20, 80, 455, 535):
        for y in range(140 if x > 100 else 260, 480, 85):
            plate.flat(rect(x, y, x + 36, y + 52), 0.32, 0, pitch=5)
    plate.red(rect(498, 212, 574, 292), edge=2, halo=3)
    plate.black(oval(536, 248, 17, 21) | oval(536, 292, 32, 24))
    plate.white(oval(528, 246, 6) | oval(544, 246, 6))
    plate.solid(blob("50,640! 80,470 200,390 380,390 500,470 540,640!"), 0.1, 80, halo=4)
    plate.white(strokes("90,490 300,520 510,490; 70,545 300,580 530,545", 4))
    p = plate.at(290, 250, 2.4, -5)
    p.solid(oval(0, 44, 58, 32).furry(8, 5), 0.6, 80, texture="gouge", halo=3)
    p.black(oval(0, 38, 42, 28))
    head(p, 0, 0, 100, Face("man", "stare", 0.32, 0.1, "bald", nose=0.85, gaze=(1, 0)), "front", neck=False)
    p.black(oval(0, -76, 11).furry(4, 3) | blob("-39,-22! -34,-52 0,-69 34,-52 39,-22!"), halo=3)
    p.white(union(stroke([(x, -32), (x * 0.8, -50), (x * 0.2, -66)], 1.1) for x in range(-32, 33, 8)))
    p.flat(blob("-41,-10! -42,-30! 0,-37 42,-30! 41,-10! 0,-16"), 0.4, 90, pitch=9, edge=4, halo=1.5)
    p = plate.at(298, 408, 1, -5)
    p.black(strokes("-90,30 -70,130 0,170 70,130 90,30", 9), halo=2)
    p.black(rect(-40, -40, 40, 10), halo=3)
    p.flat(rect(-13, -56, 13, -16), 0.6, 90, edge=3)
    for flip in (False, True):
        q = p.at(0, 0, flip=flip)
        q.solid(limb("44,-36 66,10", 60, 112), 0.14, 0, halo=3)
        hand(q, 158, 85, 135, "cup", -100, sleeve=0.7, arm=0.9)
        q.black(oval(68, 14, 57), halo=2)
        q.white(ring(68, 14, 48, width=3))
        q.red(oval(68, 14, 41))
        q.shade(oval(68, 14, 41) - oval(62, 6, 39), 0.4, 40, pitch=4)
    p.white(stroke("42,14 48,-6 68,-14", 8) | stroke("-94,14 -88,-6 -68,-14", 8))
