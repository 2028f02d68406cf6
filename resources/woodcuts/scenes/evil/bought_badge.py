"""A sergeant asks for quiet, while the file burns in his other hand."""

from woodcuts.fields import spot
from woodcuts.geometry import polar
from woodcuts.parts import fire
from woodcuts.parts.faces import Face, head
from woodcuts.parts.hands import hand
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.68 + spot(260, 240, 240) * 0.5, 45)
    plate.black(
        union(line([(-20, y), (620, y - 14)], 5 if y % 120 == 60 else 2.5) for y in range(60, 600, 40))
    )
    tunic = blob("190,300! 330,300! 420,340 466,420 490,640! 20,640! 40,430 90,344")
    plate.solid(tunic, 0.02, 70, halo=4, contrast=0.5)
    plate.white(poly("200,300 325,300 266,410"), edge=2)
    plate.black(poly("252,335 280,335 274,356 284,400 266,430 250,400 258,356"))
    plate.white(strokes("186,316 196,380 266,450; 336,316 330,380 266,450; 266,450 268,620", 4))
    plate.white(union(line([(52, y), (76, y + 20), (104, y + 4)], 7) for y in (440, 460, 480)))
    head(
        plate,
        256,
        222,
        225,
        Face("man", "stern", 0.7, -0.9, hair="bald", gaze=(0.9, 0), nose=1.3),
        "front",
        neck=False,
    )
    plate.black(blob("256,270 284,272 300,294! 256,284! 212,294! 228,272"))
    cap = plate.at(256, 168, 1, -3)
    cap.solid(blob("-92,-24! -126,-62 -70,-92 0,-110 70,-92 126,-62 92,-24!"), 0.12, 0, halo=3)
    band = blob("-92,-32! 0,-42 92,-32! 92,4! 0,-4 -92,4!")
    cap.white(band, edge=3)
    cap.clipped(band).black(
        union(
            rect(x * 17, y * 17 - 39, x * 17 + 17, y * 17 - 22)
            for x in range(-6, 6)
            for y in range(3)
            if (x + y) % 2
        )
    )
    cap.black(blob("-96,2! 0,-6 96,2! 66,32 0,42 -66,32"), halo=1.5)
    cap.white(stroke("-66,14 -36,26 0,28", 6) | oval(0, -72, 13, 17))
    plate.solid(limb("250,640 286,540 298,476", 100, 74), 0.14, 20, halo=3)
    plate.black(oval(290, 372, 48, 52))
    hand(plate, 296, 438, 176, "point", -95, arm=0.1, tone=1)
    star = poly([polar(146, 400, a, 30 if a % 45 else 52) for a in (k * 22.5 for k in range(16))])
    plate.solid(star, 0.95, depth=10, halo=1)
    plate.black(ring(146, 400, 22, width=5) | oval(146, 400, 8))
    fire.flames(plate, 446, 350, 150, 220, seed=3)
    file = plate.at(440, 400, 1, 10)
    file.white(poly("-70,-66 -46,-50 -26,-70 0,-44 26,-62 50,-42 72,-58 72,84 -70,84"), edge=3, halo=2)
    file.black(line("-68,-64 -46,-50 -26,-68 0,-44 26,-60 50,-42 70,-56", 13).ragged(4, 7))
    file.flat(rect(-56, -28, -4, 30), 0.7, 0, edge=2.5, pitch=4)
    file.black(oval(-30, -4, 11, 14) | oval(-30, 24, 21, 12) & rect(-60, 0, 0, 30))
    file.black(
        union(rect(8, y, 58, y + 7) for y in (-22, -4, 14)) | stroke("-56,58 -44,42 -42,62 -26,48 -10,56", 4)
    )
    hand(plate, 470, 530, 105, "grip", -105, sleeve=0.12, arm=0.8)
