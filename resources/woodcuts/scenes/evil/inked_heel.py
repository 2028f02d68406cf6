"""A baby's footprint at the foot of a page of crossed-out names."""

from woodcuts.fields import spot
from woodcuts.parts.blackthorn import thorn
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    p = plate.at(300, 300, 1, 5)
    p.flat(rect(-190, -330, 190, 250).ragged(5, 22), 1.1 - spot(190, 250, 160) * 0.4, 40)
    for row, y in enumerate(range(-260, -60, 42)):
        p.black(
            limb([(-140 + i * 9, y + (i * i * 7 + row * 5) % 19 - 9) for i in range(24 + row % 3 * 3)], 3)
        )
        p.black(stroke([(-156, y + 3), (150, y - 4)], 5))
    foot = blob("0,190 34,160 24,100 52,40 26,4 -40,16 -50,70 -34,150")
    p.red(
        foot | union(oval(36 - i * 23, -24 + i * i * 2, 15 - i * 1.7, 18 - i * 2) for i in range(5)), edge=1.5
    )
    p.white(strokes("-36,70 0,60 30,70; -26,110 14,104; -20,136 18,134", 3))
    p.black(line("-150,210 150,210", 3))
    thorn(plate, "620,560 540,430 550,260 500,120; -10,420 60,320 50,160", 15, pale=True)
