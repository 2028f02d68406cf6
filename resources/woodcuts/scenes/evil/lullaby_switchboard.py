"""Every lamp on the switchboard is lit."""

from woodcuts.plate import Plate
from woodcuts.shapes import limb, oval, poly, rect, ring, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.solid(rect(40, 40, 560, 440), 0.2, 0, depth=10, halo=3)
    spots = [(x, y) for x in range(90, 540, 70) for y in range(84, 400, 92)]
    plate.red(union(oval(x, y, 18) for x, y in spots), edge=3, halo=1.5)
    plate.white(union(ring(x, y + 42, 9, width=5) for x, y in spots))
    plate.flat(poly("40,450 560,450 620,620 -20,620"), 0.8, 0, edge=3)
    for a, b, y in ((160, 90, 218), (300, 240, 126), (370, 440, 310), (510, 540, 218)):
        plate.white(
            limb([(a, y), ((a + b) / 2 - 26, y + 170), (b, 520)], 10) | limb([(a, y), (a - 6, y + 36)], 20),
            edge=4,
        )
        plate.black(oval(b, 524, 20, 9))
