"""Daisy Amory, aged seven, will not come out from under the table, and nor will the cat."""

from woodcuts.fields import down, noise, rays
from woodcuts.parts.faces import tresses
from woodcuts.parts.likeness import Head, Likeness, fingers
from woodcuts.parts.snapshots import stained_print
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, ring, strokes, union


def _plait(plate: Plate, x: float, y: float, turn: float) -> None:
    p = plate.at(x, y, 1, turn)
    p.solid(poly("-5,128 5,128 16,170 0,164 -14,172"), 0.8, 90, pitch=4, cross=False)
    for i in range(10, -1, -1):
        side = 1 if i % 2 else -1
        p.solid(
            oval(side * 6, i * 12, 9.5 - i * 0.2, 17, side * 32),
            0.75,
            90 + side * 32,
            pitch=4,
            halo=0,
            edge=2,
            cross=False,
        )
    p.white(poly("0,134 -18,122 -20,144").paired(), edge=2)


def _cat(p: Plate) -> None:
    body = blob("-36,20 30,14 62,70 84,150 60,190! -50,190! -52,100")
    p.solid(body, 0.8, 70, texture="gouge", halo=0)
    p.black(
        strokes(
            "20,50 42,62 60,60; 22,80 48,94 72,88; 26,110 52,124 80,118; 30,140 54,154 84,148; "
            "-8,110 -6,150 -8,190",
            9,
        )
    )
    skull = blob("0,-36 20,-34! 44,-62! 48,-20 52,8 30,34 0,44 -30,34 -52,8 -48,-20 -44,-62! -20,-34!")
    p.solid(skull, 0.92, rays(0, 16, 40), pitch=4, halo=0, edge=3.5)
    p.black(
        (poly("28,-32 41,-50 42,-24") | blob("9,2! 18,-9 36,-10! 28,3") | poly("0,13 7,13 0,22")).paired()
    )
    p.white(oval(23, -3, 8, 4.4, -18).paired())
    p.black(
        (oval(23, -3, 2.4, 6) | strokes("0,20 5,28 15,28; 8,-36 8,-24 5,-12; 52,2 42,6 34,12", 3.5)).paired()
    )
    p.white(strokes("34,22 56,20 80,24; 30,28 52,32 72,42", 1.8).paired())


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.flat(rect(-20, 500, 640, 640), down((500, 0.2), (570, 0.9)), 0, texture="gouge")
    for x in (62, 540):
        plate.solid(limb(f"{x},100 {x},300 {x},540", 40, 24, 52, 40, 22, 34, 24, 18, 26), 0.6, 0, halo=0)
    frock = blob("216,340! 290,340! 352,380 380,530! 110,534! 124,430 156,366")
    plate.solid(frock, 0.08, 80)
    plate.white(union(oval(x, y, 2.5) for x, y in frock.grown(-8).scatter(22)))
    plate.white(blob("252,376! 204,340! 190,372 220,396").paired(252), edge=2)
    p = plate.at(250, 258, 2.15, 5)
    p.solid(oval(0, -10, 45, 48), 0.6, 90, pitch=4)
    face = Likeness(
        (35, 37, 37, 37, 30, 16),
        6,
        0,
        0.1,
        8,
        1.15,
        0.75,
        (-0.2, -0.5),
        (-3.5, -9),
        2,
        (25, 4.6, 6),
        (36, 7, 2.2),
        1,
        0.8,
    )
    Head(p, face)
    p.black(strokes("0,4 0.5,0 -0.5,-4; 6,4 5.5,0 6.5,-4", 0.8))
    for side in (p, p.at(3, 0, flip=True)):
        tresses(side, "2,-28 -14,-20 -30,-6 -38,24", "2,-56 -26,-52 -45,-20 -42,28", True, 0.4, 5.5)
    _plait(plate, 330, 324, 4)
    _cat(plate.at(420, 372, 1, 3))
    arm = limb("160,420 168,490 200,514", 48, 44, 38) | limb("190,516 290,506 374,476", 40, 36, 25)
    plate.solid(arm, 0.97, 70, cross=False, contrast=0.7)
    plate.solid(blob("150,376 186,384 196,440! 128,448! 128,410"), 0.3, 80, halo=1.5)
    _plait(plate, 168, 312, -6)
    fingers(
        plate,
        "366,464! 378,488! 404,480 408,454 390,452",
        "402,456 420,446 434,448; 405,465 426,460 440,464; 404,474 424,474 436,480; 398,480 412,486 422,492",
        11,
        bony=False,
    )
    cloth = blob("-20,92! 640,92! 640,220! 530,196 440,146 260,126 130,150 -20,230!")
    plate.flat(cloth, 0.9 + noise(16, 200) * 0.3, 90, halo=0)
    checks = union(rect(x, 92, x + 20, 240) for x in range(0, 600, 44))
    plate.shade(checks & cloth, 0.5, 45, pitch=4)
    plate.shade(union(rect(0, y, 600, y + 18) for y in (108, 148, 188)) & cloth, 0.5, 135, pitch=4)
    plate.white(rect(-20, 84, 640, 98), edge=2)
    for x in (150, 330):
        plate.solid(
            blob("-24,-34! 24,-34! 18,-10 10,-4! 34,-4! 26,2! -26,2! -34,-4! -10,-4! -18,-10").moved(x, 82),
            1,
            halo=0,
            edge=1,
        )
        plate.white(ring(x + 27, 60, 8, width=3.5))
    stained_print(plate, "700,-90! 700,350! 560,300 520,220 460,180 440,110 380,60 330,-90!")
