"""A hooded woman in a respirator holds a dripping mop against a half-wiped wall."""

from woodcuts.fields import rings, spot
from woodcuts.geometry import polar
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.6 + spot(300, 260, 380) * 0.9, 45, pitch=6)
    plate.red(
        blob("-20,90 70,60 150,110 120,190 150,260 60,300 -20,270").ragged(12, 18)
        | union(limb([(x, 250), (x, 320 + x * 7 % 90)], 9, 5, 10) for x in (25, 58, 92, 120))
        | union(oval(x, y, 2 + x % 5) for x, y in oval(120, 110, 140, 100).scatter(36))
    )
    plate.white(strokes("-10,230 70,160 180,150; -10,250 74,180 180,170; -10,208 66,140 180,130", 15))
    plate.black(
        union(line([(n, 0), (n - 14, 600)], 3) | line([(0, n), (600, n + 12)], 3) for n in range(20, 620, 82))
    )
    plate.solid(blob("40,640! 80,475 200,395 360,395 470,470 520,640!"), 0.08, 70, halo=4)
    plate.white(
        strokes(
            "115,480 140,540 128,620; 170,440 215,470 255,468; 165,480 205,510"
            " 250,512; 310,470 350,465 385,440",
            4,
        )
    )
    plate.white(
        line("278,420 284,640", 3) | union(line([(274, y), (290, y)], 3) for y in range(430, 620, 10))
    )
    p = plate.at(275, 250, 2.45, 5)
    p.solid(blob("0,-66 38,-52 52,-4 46,44 0,70 -46,44 -52,-4 -38,-52"), 0.13, 60, halo=4)
    opening = oval(0, 4, 35, 42)
    head(
        p.clipped(opening),
        0,
        0,
        100,
        Face("woman", "stern", 0.7, 0.4, "bald", gaze=(-0.6, 0)),
        "front",
        neck=False,
    )
    p.white(
        union(
            stroke([polar(0, 0, a, 40), polar(0, 0, a + 2, 45), polar(0, 0, a, 51)], 1.4)
            for a in range(-190, 20, 12)
        )
    )
    p.black(line("-38,6 0,24 38,6", 4), halo=1)
    p.solid(blob("0,7 12,16 26,34 16,56 0,61 -16,56 -26,34 -12,16"), 0.8, 0, edge=4)
    for x in (-31, 31):
        p.solid(oval(x * 0.85, 41, 16, 17), 0.4, 0)
        p.flat(oval(x, 44, 15, 17), 0.7, rings(x, 44), pitch=8, edge=4, halo=2)
    p.flat(oval(0, 42, 9, 11), 0.35, 0, pitch=8, edge=4)
    plate.solid(limb("480,170 445,640", 20), 0.9, 90, halo=3)
    strands = [(-62, 290), (64, 280), (-44, 320), (48, 325), (-26, 300), (30, 305), (-10, 335), (12, 318)]
    for dx, end in strands:
        strand = limb(
            [
                (480, 150),
                (480 + dx * 0.6, 135 + abs(dx) / 4),
                (480 + dx, 210),
                (476 + dx * 0.85, 260),
                (478 + dx, end),
            ],
            17,
            19,
            11,
        )
        plate.solid(strand, 0.95, 40, halo=0)
        plate.tint(strand & rect(0, 225 + dx * 7 % 30, 600, 400))
        plate.red(limb([(478 + dx, end + 12), (478 + dx, end + 28)], 1, 8))
    plate.black(oval(480, 142, 26, 14), halo=2)
    hand(plate, 500, 510, 150, "grip", -125, flip=True, red=True, arm=1)
