"""The kitchen door frame has two children’s heights on it, and a red sleeve coming round."""

from woodcuts.fields import down
from woodcuts.parts.likeness import fingers
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, union


def cut(plate: Plate) -> None:
    plate.white(plate.whole)
    plate.black(
        union(
            line([(n, 0), (n, 400)], 1.5) | line([(0, n * 0.66), (380, n * 0.66)], 1.5)
            for n in range(0, 600, 50)
            if n < 380
        )
        | rect(0, 470, 600, 600)
    )
    plate.white(
        union(poly("0,0 40,-22 80,0 40,22").moved(x, y) for x in range(-20, 600, 80) for y in (496, 540, 584))
    )
    plate.flat(rect(50, 50, 270, 240), down((50, 0.4), (220, 1)), 0, edge=9)
    plate.black(line("160,50 160,240", 7))
    plate.flat(
        blob("40,40! 130,40! 100,130 60,170 76,250! 40,250!").paired(160), 0.45, 90, pitch=10, edge=2, halo=1
    )
    plate.black(rect(440, 30, 600, 480))
    plate.white(rect(360, 10, 444, 486) | rect(360, 0, 600, 34), edge=4)
    plate.black(
        union(
            line([(370, y), (398, y + 1)], 4) | line([(406, y + 3), (434, y + 2)], 4)
            for y in (130, 168, 214, 268, 316, 372, 420)
        )
    )
    plate.solid(limb("620,250 540,236 492,200", 84, 70, 52), 0.85, 60, red=True, cross=False)
    fingers(
        plate,
        "484,226! 508,186! 482,160 452,158 448,206",
        "458,160 430,150 414,156; 454,176 424,172 408,180; 452,192 424,192 410,200; 456,206 434,212 422,218",
        16,
        bony=False,
    )
    plate.black(line("40,420 36,590", 18) | line("320,420 326,590", 18), halo=2)
    cloth = poly("30,340 300,340 352,400 352,470 0,470 0,380")
    plate.white(cloth, edge=3, halo=2)
    plate.shade(
        union(rect(x, 400, x + 22, 470) for x in range(0, 350, 44)) | rect(0, 422, 352, 446),
        0.35,
        45,
        pitch=4,
    )
    plate.solid(
        oval(110, 320, 56, 48)
        | limb("150,330 182,310 196,282", 24, 16, 10)
        | ring(54, 316, 24, 28, 10)
        | oval(110, 268, 10),
        0.15,
    )
    for x, y in ((220, 356), (262, 352), (300, 376), (246, 384), (190, 382)):
        plate.white(oval(x, y, 17, 14) | poly([(x, y - 8), (x - 14, y - 32), (x + 14, y - 32)]), edge=2.5)
        plate.black(line([(x - 8, y - 13), (x + 8, y - 13)], 4))
