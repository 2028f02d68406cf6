"""A serving hatch comes down on some long red fingers."""

from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, poly, rect, union


def cut(plate: Plate) -> None:
    plate.white(plate.whole)
    plate.black(union(line([(n, 0), (n, 600)], 2) | line([(0, n), (600, n)], 2) for n in range(0, 600, 60)))
    plate.black(rect(60, 50, 540, 450))
    for y in range(66, 350, 32):
        plate.solid(rect(76, y, 524, y + 29), 0.8, 0, depth=12, halo=0, edge=1.5, cross=False, pitch=4.5)
    plate.black(limb("260,338 340,338", 12))
    plate.white(oval(250, 386, 15, 7) | oval(350, 386, 15, 7))
    plate.white(poly("50,430 550,430 600,510 600,540 0,540 0,510"), edge=4)
    plate.flat(rect(0, 536, 600, 600), 0.2, 45)
    plate.red(
        union(
            limb(
                [(x, 410), (x - 14 + (x - 150) * 0.2, 440), (x - 10 + (x - 150) * 0.5, 500 + x % 3 * 14)],
                20,
                22,
                9,
            )
            for x in (116, 142, 167, 192)
        ).paired(300),
        edge=2.5,
        halo=1,
    )
    plate.solid(oval(300, 484, 62, 30) & rect(0, 0, 600, 490), 1, cross=False)
    plate.white(oval(300, 492, 78, 10), edge=3)
