"""The monitor sings, and a shadow leans over the cot."""

from woodcuts.fields import spot
from woodcuts.geometry import polar
from woodcuts.parts import buildings
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, spot(400, 200, 400) * 1.2 + 0.04, 60, pitch=9)
    for x, y in ((60, 70), (150, 50), (70, 200), (50, 330), (220, 60)):
        plate.white(poly([polar(x, y, i * 36 + x, 7 if i % 2 else 17) for i in range(10)]), edge=1.5)
    plate.black(
        blob(
            "640,60! 570,70 520,104! 500,76 462,76 440,112 452,164 480,184 510,160! 540,210 550,470! 640,470!"
        )
    )
    plate.white(oval(458, 126, 8, 4, 30) | oval(486, 126, 9, 4, -24) | oval(476, 158, 6, 10))
    plate.black(rect(350, 330, 640, 480))
    plate.solid(oval(470, 450, 80, 36), 0.6, 20, halo=0)
    for x in range(392, 640, 42):
        plate.white(limb([(x, 330), (x, 400), (x, 490)], 13, 20, 13), edge=2)
    plate.solid(limb("340,334 500,322 640,320", 24), 0.95, 0, edge=4)
    plate.black(
        limb("570,190 540,250 500,300", 36, 22, 28)
        | union(limb([(500, 298), (470 + i * 17, 314), (462 + i * 21, 372)], 14, 11, 2) for i in range(4)),
        halo=2,
    )
    buildings.planks(plate, poly("-40,456 640,474 640,640 -40,640"), 0.9, 70, 2, seed=3)
    plate.black(oval(270, 490, 160, 24))
    plate.black(limb("150,480 70,500 60,540 130,556 190,548", 8), halo=2)
    plate.black(
        rect(190, 530, 226, 566).grown(3) | line("226,538 250,538", 6) | line("226,558 250,558", 6), halo=2
    )
    p = plate.at(244, 336, 1, -6)
    p.solid(limb("-70,-110 -80,-214", 34, 24), 1, 90, edge=5, halo=4)
    body = blob("0,-152 84,-124 116,-20 122,90 96,150 0,160 -96,150 -122,90 -116,-20 -84,-124")
    p.solid(body, 1, 70, depth=50, edge=6, halo=4, pitch=6.5)
    p.black(ring(-6, 20, 76, width=5))
    p.black(
        union(
            oval(*polar(-6, 20, 360 * i / n, r), 6)
            for r, n in ((0, 1), (19, 6), (38, 12), (57, 18))
            for i in range(n)
        )
    )
    for i in range(5):
        p.red(oval(*polar(-6, 20, -134 + 22 * i, 112), 9 + i * 1.6), edge=3)
    p.solid(oval(-6, 126, 24, 13), 0.3)
    p.black(strokes("-76,104 -76,134; -90,119 -62,119", 6))
    for x, y, size, turn in ((402, 268, 0.95, 10), (350, 180, 0.95, -8), (270, 140, 0.8, -16)):
        note = (
            oval(0, 0, 21, 16, -25) | line("15,-4 15,-74", 9) | blob("12,-78! 44,-54 42,-24! 34,-46 14,-52!")
        ).at(x, y, size, turn)
        plate.white(note.grown(6))
        plate.black(note.grown(3))
        plate.red(note)
