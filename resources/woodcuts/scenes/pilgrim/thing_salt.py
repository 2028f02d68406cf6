"""A heap of salt in a red dish."""

from woodcuts.parts import skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, rect, union


def cut(plate: Plate) -> None:
    skies.night(plate)
    plate.solid(blob("40,196! 104,110 150,42! 196,110 260,196!").ragged(3, 12), 1, 50, bump=0.4, edge=0)
    plate.black(
        union(
            rect(-5, -5, 5, 5).at(x, y, 1, x)
            for x, y in ((160, 110), (184, 150), (146, 152), (210, 170), (110, 166))
        )
    )
    plate.red(blob("22,186! 278,186! 240,240 196,256! 206,274! 94,274! 104,256! 60,240"), edge=3)
    plate.black(line("70,222 96,208 122,222 150,208 178,222 204,208 230,222", 8))
