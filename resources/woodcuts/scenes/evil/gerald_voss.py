"""Gerald Voss, in collar and tie, sits under a rug in his wheelchair."""

from woodcuts.fields import down, spot
from woodcuts.parts.likeness import Head, Likeness, fingers, neck
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.lighten(rect(-20, -20, 640, 470), spot(560, 190, 170, 300) * 0.7, 90, pitch=7)
    plate.black(line("0,330 640,330", 14))
    plate.black(rect(436, 70, 580, 190), halo=2)
    plate.flat(rect(446, 80, 570, 180), down((80, 0.7), (130, 1)), pitch=4)
    girders = line("446,150 570,150", 4) | line(
        "452,150 466,124 480,150 494,118 508,150 522,118 536,150 550,124 564,150", 2
    )
    plate.black(
        girders | limb("452,150 466,124 508,116 550,124 564,150", 3) | rect(456, 150, 466, 180).paired(508)
    )
    plate.flat(rect(-20, 470, 640, 640), spot(560, 540, 260, 130) * 0.9, -6, texture="gouge")
    plate = plate.lit(0.8, -0.35)
    plate.solid(limb("140,470 128,260 120,236 76,232", 13), 0.9, halo=0, cross=False)
    plate.black(limb("96,233 62,232", 20), halo=2)
    jacket = blob("240,214! 330,228! 384,262 410,350 420,460! 150,480! 144,330 168,252")
    plate.solid(jacket, 0.1, 70, texture="gouge", halo=2.5)
    p = plate.at(292, 146, 2.05, 6)
    neck(p.clipped(rect(-40, 0, 40, 62)), 18)
    plate.white(poly("244,236 292,264 330,244 328,320 304,384 266,320"), edge=2)
    plate.red(poly("284,266 306,266 302,286 316,350 304,384 288,350 290,286"), edge=1.5)
    plate.white(poly("242,226 292,262 268,290 240,256") | poly("330,238 298,262 320,288 336,262"), edge=2.4)
    plate.white(
        strokes("232,240 218,296 240,304 232,320 298,410; 344,254 358,298 342,306 350,322 310,410", 3)
    )
    face = Likeness(
        (36, 36, 33, 31, 27, 17),
        20,
        1,
        0.55,
        3,
        1.1,
        0.8,
        (-0.7, 0),
        (-11, -8),
        1.6,
        (23, 6, 14),
        (35, 11, 2.2),
        0.2,
        1.15,
    )
    head = Head(p, face)
    p.black(head.on(union(oval(x, y, r) for x, y, r in ((10, -38, 0.9), (16, -34, 0.6), (4, -42, 0.6)))))
    lens = blob("-11,-6 0,-8 11,-6 10,6 0,10 -9,6")
    frames = lens.moved(-4, 3) | lens.scaled(0.82, 1).moved(24, 3)
    p.black(
        (frames.grown(1.6) - frames.grown(-0.8).moved(0, 0.6))
        | line("6,0 16,0", 2.6)
        | line("-15,-1 -33,1", 3),
        halo=0.8,
    )
    rug = blob("170,440! 300,420 420,426 490,460 506,540 520,640! 200,640! 190,520")
    plate.solid(rug, 0.8, 80, folds=70, depth=50, cross=False)
    checks = union(limb(f"{x - 40},410 {x + 14},480 {x + 26},640", 17) for x in range(200, 540, 52))
    plate.shade(checks & rug, 0.35, 40, pitch=4)
    plate.shade(
        union(limb(f"160,{y + 14} 380,{y} 530,{y + 20}", 17) for y in range(450, 640, 48)) & rug,
        0.35,
        130,
        pitch=4,
    )
    plate.black(limb("378,280 406,372 424,408", 40, 48, 40))
    plate.white(strokes("384,262 414,330 444,400; 378,330 386,380 404,418", 4))
    fingers(
        plate,
        "410,410! 440,400! 460,428 448,446 420,444",
        "456,428 474,446 478,466; 446,434 460,456 462,478; 434,438 444,460 444,480; 422,438 426,458 426,472",
        13,
    )
    plate.solid(limb("136,430 270,438 280,470 280,600", 13), 0.9, halo=0, cross=False, edge=3)
    plate.black(limb("186,290 172,380 196,406 258,410", 60, 56, 52, 42))
    plate.white(
        strokes(
            "208,290 204,340 202,380; 190,378 226,386 260,388; 150,400 190,432 258,432; 166,366 "
            "180,376 196,374",
            3.5,
        )
    )
    plate.white(poly("258,388 272,390 270,430 256,432"), edge=2)
    fingers(
        plate,
        "272,394! 270,426! 300,440 324,428 322,404 298,394",
        "318,408 346,418 358,438; 316,418 342,434 350,458; 310,428 330,446 334,468; 298,434 312,452 312,468",
        14,
    )
    plate.black(oval(160, 580, 122, 134), halo=2.5)
    spokes = union(line("6,0 0,116", 2).rotated(a) for a in range(0, 360, 15))
    plate.white(
        (spokes | ring(0, 0, 116, width=7) | ring(-6, 0, 98, width=6) | oval(0, 0, 15))
        .scaled(0.92, 1)
        .moved(160, 580)
    )
