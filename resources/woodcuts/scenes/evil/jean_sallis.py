"""Jean Sallis stops with one arm in her coat, and listens."""

from woodcuts.fields import rings, spot
from woodcuts.parts.faces import tresses
from woodcuts.parts.likeness import Head, Likeness, fingers, neck
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.lighten(plate.whole, spot(90, 190, 380) * 0.4, rings(-50, 190), pitch=10)
    plate.red(union(ring(-50, 190, r, width=w) for r, w in ((90, 10), (130, 8), (170, 6), (200, 4))))
    blouse = blob(
        "262,300! 350,296! 410,340 420,640! 196,640! 200,520! 150,530 128,494 150,410 176,350 214,324"
    )
    plate.solid(blouse, 0.9, 80, depth=46, pitch=5, cross=False)
    plate.black(
        strokes(
            "210,390 204,440 186,476; 196,340 212,362 212,392; 176,400 166,440 150,470; 250,490 "
            "244,520 246,556; 280,480 282,520 276,556",
            4,
        )
    )
    p = plate.at(292, 186, 2.25, -15)
    neck(p, 17)
    p.solid(blob("-40,16 -47,-14 -36,-46 0,-58 34,-46 46,-16 41,16 0,24"), 0.6, rings(10, -20), pitch=4)
    face = Likeness(
        (31, 33, 33, 29, 24, 14),
        -12,
        0.7,
        0.35,
        gaze=(-0.9, -0.5),
        brows=(-10, -7),
        brow_width=1,
        nose=(19, 5, 10),
        mouth=(31, 9.5, 0.5),
        ears=0.8,
    )
    Head(p, face)
    tresses(p, "12,-36 -8,-34 -28,-24 -38,0", "14,-55 -18,-56 -42,-36 -46,8", True, 1.6, 6)
    tresses(p, "12,-36 24,-28 30,-14 34,0", "14,-55 36,-46 46,-22 43,10", True, 1.6, 6)
    p.white(oval(34, 18, 2.4), edge=1.2)
    plate.white(
        blob("312,352! 268,312! 246,334 262,372 292,374") | blob("314,352! 356,294! 378,322 362,364 334,372"),
        edge=2.4,
    )
    plate.solid(oval(313, 362, 10, 13), 0.2)
    plate.black(line("314,378 312,560", 2) | union(oval(322, y, 4) for y in range(404, 560, 36)))
    plate.flat(poly("190,556 420,550 430,640 180,640"), 0.25, 90, edge=3)
    coat = blob("366,292! 430,318 480,360 510,470 524,640! 356,640! 350,470 364,380")
    plate.solid(coat, 0.3, 70, texture="gouge", halo=2.5)
    plate.solid(poly("366,286 410,304 436,366 408,376 428,402 354,490 358,380"), 0.38, 50, depth=8, pitch=4.5)

    plate.white(stroke("462,390 452,500 462,610", 3) | ring(378, 520, 8) | ring(380, 580, 8))
    empty = blob("204,470! 150,500 100,530! 70,640! 204,640!")
    plate.clipped(plate.whole - blouse).solid(empty, 0.3, 70, texture="gouge", halo=2.5)
    sleeve = blob("104,520! 132,540 124,640! 60,640! 72,560")
    plate.solid(sleeve, 0.3, 100, texture="gouge", halo=2, depth=10)
    forearm = limb("160,504 200,480 246,450", 56, 50, 38)
    plate.clipped(rect(166, 400, 300, 560)).solid(forearm, 0.95, 60, cross=False, halo=0)
    fingers(
        plate,
        "236,438! 254,466! 290,450 304,428 288,402 262,412",
        "296,440 322,434 338,440; 298,428 328,416 348,420; 293,416 322,400 344,400; 283,406 306,388 326,384;"
        "256,424 264,398 278,382",
        14,
    )
