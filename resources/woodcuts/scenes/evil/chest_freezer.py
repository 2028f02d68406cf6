"""A chest freezer is weighted shut with bricks, but a hand has got out under the lid."""

from woodcuts.fields import lines, noise, spot
from woodcuts.parts import buildings, hands
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, union


def cut(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.08, 60, seed=2)
    plate.flat(poly("-40,420 640,390 640,640 -40,640"), 0.24 + noise(90, 14) * 0.1, 0, pitch=8, halo=2)
    plate.black(poly("84,190 190,130 520,150 520,430 420,510 90,470"))
    plate.red(blob("250,470 400,480 480,470 520,500 440,530 380,562 300,540 220,540 200,506"))
    plate.white(stroke("300,520 360,528 420,516", 4))
    plate.flat(poly("412,280 506,228 502,410 410,484"), 0.45, 90, edge=3, halo=2)
    front = poly("100,256 412,280 410,484 106,452")
    plate.flat(front, 1.05 - spot(420, 490, 200, 110) * 0.5 + noise(10, 120) * 0.08, 90, edge=3, halo=2)
    plate.black(
        union(line([(124, y), (200, y + 8)], 6) for y in (396, 410, 424))
        | line("108,440 410,470", 4)
        | line("124,330 176,335", 13)
    )
    plate.flat(poly("96,200 414,208 414,238 96,226"), 0.95, 0, edge=3, halo=2)
    plate.flat(poly("414,208 510,186 510,210 414,238"), 0.5, -12, edge=3)
    plate.flat(poly("96,200 204,160 510,186 414,208"), 0.85, 3, edge=3)
    plate.black(limb("140,215 206,217", 11))
    for x, y, turn in ((250, 176, 2), (364, 182, 3), (304, 140, -3)):
        b = plate.at(x, y, 1, turn)
        b.flat(rect(-48, -20, 36, 16), 0.5, 0, texture="gouge", edge=3, halo=2)
        b.black(poly("36,-20 56,-30 56,6 36,16"), halo=1)
        b.white(poly("-48,-20 -26,-31 56,-30 36,-20"), edge=2.5)
    plate.white(
        union(
            poly([(x - 6, 226 + (x - 96) / 26), (x + 6, 226 + (x - 96) / 26), (x, 250 + x * 7 % 30)])
            for x in (*range(106, 240, 15), 372, 388, 404)
        ),
        edge=1.6,
    )
    plate.white(oval(236, 256, 7, 4) | oval(260, 258, 7, 4))
    hands.hand(plate.clipped(rect(0, 240, 600, 600)), 316, 270, 160, "limp", 94, red=True, tone=0.85, arm=0.4)
    plate.red(limb("320,424 322,470 320,496", 6, 5, 9))
    for course in (
        "104,240 62,270 66,340 36,400 60,470",
        "96,260 84,330 62,400 90,480 150,510",
        "470,238 534,260 540,330 566,390 540,450",
    ):
        plate.lighten(limb(course, 6, 26, 34, 6), 0.5, lines(90) + noise(50) * 10)
