"""A radio dragged from a dashboard, trailing wires."""

from woodcuts.fields import noise
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, poly, rect, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.7 + noise(200, 8) * 0.2, 0)
    plate.black(rect(60, 60, 380, 190).ragged(7, 18), halo=4)
    for k in range(5):
        wire = limb([(110 + k * 54, 140), (80 + k * 70, 250), (190 + k * 40, 290), (230 + k * 46, 380)], 12)
        (plate.red if k % 2 else plate.white)(wire, edge=4)
    p = plate.at(330, 440, 1, -14)
    p.solid(poly("-200,-60 -160,-110 170,-110 200,-60"), 0.5, 0, depth=6, edge=4)
    p.black(rect(-204, -60, 204, 80), halo=4)
    p.red(rect(-110, -36, 110, 16))
    p.white(
        oval(158, 8, 28).paired()
        | line("80,-40 80,20", 6)
        | union(rect(x, 34, x + 34, 60) for x in range(-108, 100, 45))
    )
