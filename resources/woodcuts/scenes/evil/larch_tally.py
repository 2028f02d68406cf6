"""Scales balance a heap of dinner plates against one small school cap."""

from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    plate.white(plate.whole)
    plate.black(
        union(
            union(line([(x + i * 11, y), (x + i * 11 + 2, y + 38)], 3) for i in range(4))
            | line([(x - 6, y + 30), (x + 42, y + 8)], 3)
            for x in range(26, 580, 72)
            for y in (24, 84)
        )
    )
    plate.flat(rect(0, 520, 600, 600), 0.25, 0, edge=3)
    plate.solid(
        limb("300,160 300,520", 20, 34)
        | oval(300, 530, 100, 24)
        | limb("130,190 300,170 470,190", 12, 24, 12)
        | oval(300, 160, 24),
        0.2,
    )
    for x in (130, 470):
        plate.black(line([(x - 100, 440), (x, 190), (x + 100, 440)], 3))
        plate.solid(oval(x, 436, 106, 42) & rect(0, 436, 600, 600), 0.3, 0)
    for i in range(11):
        plate.white(poly("-74,-13 74,-13 46,0 -46,0").moved(130 + i % 3 * 5 - 5, 436 - i * 14), edge=3)
    plate.solid(
        (oval(460, 432, 62, 66) & rect(0, 0, 600, 432)) | oval(520, 428, 42, 9) | oval(460, 364, 7),
        0.9,
        90,
        red=True,
        cross=False,
    )
    plate.black(strokes("460,368 432,396 426,432; 460,368 484,396 490,428", 4))
