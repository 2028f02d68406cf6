"""Winifred Tace sits upright, holding a man's pocket watch."""

from woodcuts.fields import rings, spot
from woodcuts.parts.likeness import Head, Likeness, fingers, neck
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate = plate.lit(0.7, -0.45)
    plate.flat(plate.whole, 0.95 - spot(0, 600, 300) * 0.6, 90)
    sprig = strokes("0,12 1,0 0,-12; 0,4 6,-2 10,-4; 0,4 -6,-2 -10,-4", 3.5)
    plate.black(
        union(sprig.moved(x + y % 120 / 2, y) for x in range(-20, 620, 60) for y in range(0, 620, 60))
    )
    chair = blob("300,26 420,44 486,90 520,220 492,350 540,640! 60,640! 108,350 80,220 114,90 180,44")
    plate.black(chair, halo=3)
    plate.white(strokes("170,70 150,220 166,400 140,600; 430,70 450,220 434,400 460,600", 3))
    plate.lighten(chair.grown(-10), spot(110, 220, 50, 200) * 0.42, 70, texture="gouge")
    body = blob("260,290! 340,290! 406,324 436,420 444,540 410,640! 190,640! 156,540 164,420 194,324")
    plate.solid(body, 0.42, 90, pitch=6, halo=1.5, cross=False, contrast=0.45)
    p = plate.at(300, 192, 2.1)
    neck(p.clipped(rect(-30, 0, 30, 60)), 15)
    plate.black(poly("262,300 300,318 338,300 326,380 300,420 274,380"))
    plate.white(blob("262,294! 300,310 338,294! 338,318 300,334 262,318"), edge=2)
    plate.black(union(oval(x, 322 - abs(x - 300) ** 2 / 110, 2.4) for x in range(270, 332, 10)))
    plate.white(strokes("254,306 268,380 298,430 298,620; 346,306 332,380 302,430", 9))
    plate.black(strokes("210,370 216,440 204,500; 390,370 384,440 396,500", 9))
    face = Likeness(
        (33, 35, 36, 32, 23, 12),
        0,
        1,
        0.5,
        2,
        lids=0.75,
        brows=(-8, -8),
        brow_width=0.9,
        nose=(20, 5, 10),
        mouth=(32, 8, 0.6),
        lips=0.45,
        ears=0.7,
    )
    Head(p, face)
    hair = blob("0,-31! 20,-27 31,-14 35,4! 43,-14 38,-42 0,-58 -38,-42 -43,-14 -35,4! -31,-14 -20,-27")
    p.solid(hair, 0.85, rings(0, -70), pitch=4, cross=False, halo=0)
    net = union(stroke(f"{x - 26},-62 {x + 6},-36 {x + 22},8", 0.9) for x in range(-70, 64, 7))
    p.black(net.paired() & hair)
    for view in (plate, plate.at(600, 0, flip=True)):
        view.black(strokes("160,540 196,566 244,546; 184,494 200,496 220,500", 7))
        view.flat(poly("208,502 242,542 226,556 194,514"), 0.7, -30, pitch=4, edge=2)
    plate.black(line("298,530 298,640", 3))
    plate.white(union(oval(304, y, 6) for y in (560, 588)), edge=2)
    plate.white(union(oval(312 + i * 6.5, 394 + i * i * 0.5 - i, 4.5) for i in range(12)), edge=1.6)
    plate.black(oval(300, 482, 80, 62))
    plate.red(ring(300, 392, 12, width=8) | rect(294, 402, 306, 416) | oval(300, 460, 49), edge=1.5, halo=1)
    plate.white(oval(300, 460, 37), edge=2)
    plate.black(union(line("300,428 300,435", 2.5).rotated(a, (300, 460)) for a in range(0, 360, 30)))
    plate.black(line("284,448 300,460 322,442", 3))
    fingers(
        plate,
        "206,510! 234,542! 260,526 256,494 234,476 216,486",
        "256,522 284,534 308,530; 254,508 280,518 304,514; 228,486 234,458 250,440",
        15,
        1.1,
    )
    fingers(
        plate,
        "394,510! 368,542! 346,522 350,486 366,470 386,482",
        "354,516 334,520 320,514; 354,500 338,502 326,498; 372,478 366,448 346,424; 358,484 348,468 344,452",
        15,
        1.1,
    )
