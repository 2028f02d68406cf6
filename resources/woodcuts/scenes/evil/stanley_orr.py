"""Stanley Orr, a big man gone to bone, leans on his stick."""

from woodcuts.fields import across, noise
from woodcuts.parts.likeness import Head, Likeness, fingers, neck
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, across((0, 0.95), (300, 0.6), (600, 0.25)) + noise(14, 300) * 0.1, 90, pitch=7)

    jacket = blob(
        "230,246! 370,240! 440,268 508,278! 548,370 590,540 560,640! 40,640! 6,520 50,380 92,290! 160,278"
    )
    plate.solid(jacket, 0.06, 75, texture="gouge", depth=50, halo=3)
    plate.white(poly("228,262 368,258 350,380 300,420 248,380"), edge=2)
    p = plate.at(298, 190, 2.45, 3)
    neck(p.clipped(blob("-26,20! 26,20! 22,58 0,72 -22,58")), 19)
    plate.white(
        line("214,260 186,330 212,342 200,366 250,450", 2.5)
        | line("386,254 418,326 392,338 404,364 352,450", 2.5)
    )
    face = Likeness(
        (32, 32, 36, 29, 27, 20),
        9,
        1,
        1.6,
        lids=0.6,
        gaze=(-0.3, 0),
        brows=(-6, -6),
        brow_width=3,
        nose=(21, 7.5, 14),
        mouth=(33, 13, 2.5),
        lips=0,
        ears=1.2,
    )
    head = Head(p, face)
    p.black(union(oval(x, y, 0.28) for x, y in (head.outline & rect(-40, 26, 40, 50)).scatter(2.6)))
    p.shade(head.outline & rect(-50, -40, 50, -9), 0.4, 0, pitch=4.2)
    cap = blob("-36,-14! -46,-28 -34,-48 2,-56 36,-48 48,-30 37,-15! 4,-26")
    p.solid(cap, 0.45, 40, pitch=4.5, texture="gouge", edge=3)
    p.black(blob("-35,-17! -16,-29 10,-31 30,-26 42,-14! 28,-14 6,-18 -16,-18"), halo=1.5)
    plate.solid(limb("296,470 300,640", 30, 26), 0.9, 90, red=True, cross=False, halo=0)
    plate.solid(limb("250,480 300,470 346,476", 40), 0.9, red=True, halo=0)
    plate.white(
        strokes(
            "426,424 480,436 520,466; 430,504 480,550 550,570; 500,330 490,390 500,440; 170,376 "
            "110,410 80,450; 160,452 120,520 50,560; 110,320 124,360 120,396",
            4,
        )
    )
    plate.white(limb("184,380 156,440", 14) | limb("426,434 434,494", 14), edge=2)
    fingers(
        plate,
        "424,436! 432,492! 396,506 350,500 322,460 370,432",
        "392,496 378,536 358,552; 368,490 346,534 324,552; 348,478 322,520 302,538",
        27,
        0.85,
    )
    fingers(
        plate,
        "186,382! 160,438! 200,462 250,456 300,430 312,396 250,372",
        "280,390 332,388 366,410; 298,410 338,436 346,474 340,492; 276,430 304,466 304,504 294,520;"
        "248,444 266,484 262,518 254,530; 216,452 226,486 222,514",
        29,
    )
