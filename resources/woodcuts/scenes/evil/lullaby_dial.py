"""A radio's needle, past the end of its scale."""

import math

from woodcuts.fields import rays
from woodcuts.parts.night_road import (
    glow,
)
from woodcuts.plate import Plate
from woodcuts.shapes import line, oval, rect, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    glow(plate, 300, 290, 320, 0.45)
    plate.solid(rect(40, 150, 560, 450).grown(10), 0.08, depth=14, halo=3)
    plate.red(rect(70, 180, 530, 320), edge=3, halo=2)
    plate.black(union(line([(x, 180), (x, 222 if x % 5 == 0 else 204)], 4) for x in range(90, 440, 14)))
    plate.black(
        line(
            [
                (80 + i * 6, 272 + (-1) ** i * (2 + 34 * abs(math.sin(i * 0.21)) ** 3 * (i % 3 + 1) / 3))
                for i in range(66)
            ],
            3,
        )
    )
    plate.white(line("504,166 504,334", 9), edge=2)
    plate.solid(oval(120, 390, 42).paired(300), 0.9, rays(300, 390), edge=3)
    plate.white(union(rect(x, 368, x + 38, 414) for x in range(190, 400, 46)))
