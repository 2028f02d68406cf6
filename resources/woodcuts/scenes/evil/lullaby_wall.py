"""A wall papered with transcripts, each with one gap ringed."""

from woodcuts.parts.night_road import scrawl
from woodcuts.plate import Plate
from woodcuts.shapes import oval, rect, ring


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    for k in range(9):
        p = plate.at(110 + k % 3 * 190, 110 + k // 3 * 192, 1, k * 37 % 15 - 7)
        p.flat(rect(-86, -98, 86, 98), 1.05 - k % 2 * 0.2, 60, edge=4)
        x, y = k * 29 % 70 - 35, 64 - k % 3 * 20
        p.black((scrawl(-70, -66, 72, 82, 21, k) - oval(x, y, 34, 14)) | oval(0, -86, 6))
        p.red(ring(x, y, 36, 19, 8))
