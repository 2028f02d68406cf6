"""A cassette recorder on a pillow, with its red key down."""

from woodcuts.fields import noise
from woodcuts.parts.night_road import (
    scrawl,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, rect, ring, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.12 + noise(20, 300) * 0.15, 90)
    plate.solid(
        blob("20,130! 300,110 580,110! 560,320 590,540! 300,530 20,560! 44,340"),
        0.95,
        20,
        depth=70,
        folds=120,
        hang=30,
        cross=False,
    )
    p = plate.at(300, 330, 1, -12)
    p.black(rect(-120, -170, 120, 170).grown(12), halo=3)
    p.white(union(oval(x, y, 4) for x in range(-98, 110, 18) for y in range(-150, -60, 18)))
    p.white(rect(-104, -40, 104, 84))
    p.black(rect(-78, 0, 78, 56) | scrawl(-86, -20, 90, -19, 20))
    p.white(ring(46, 28, 14, width=7).paired() | union(rect(x, 108, x + 36, 170) for x in (-62, -18, 26, 70)))
    p.red(rect(-106, 108, -70, 150))
    plate.white(oval(510, 470, 13) | oval(480, 496, 13), edge=3)
    plate.black(line("500,464 520,476", 2) | line("472,502 488,490", 2))
