"""A block of flats with a listener in every window."""

from woodcuts.fields import down, noise
from woodcuts.parts.facets import Facet
from woodcuts.plate import Plate
from woodcuts.shapes import line, oval, rect, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.75), (600, 0.1)) + noise(120, 24) * 0.25, -10)
    front = Facet("170,60 430,60 580,620 20,620", 500, 700)
    plate.black(front.shape, halo=3)
    plate.black(
        union(
            line([(x, 60), (x, 18 + x % 17)], 3) | line([(x - 12, 34), (x + 12, 30)], 3)
            for x in range(190, 430, 36)
        )
    )
    for row in range(7):
        for column in range(4):
            x, y = 26 + column * 118, 24 + row * 96
            plate.white(front(rect(x, y, x + 94, y + 66)))
            lean = (row * 5 + column * 3) % 4 * 4
            plate.black(front(oval(x + 36 + lean, y + 26, 11, 11) | oval(x + 32, y + 66, 22, 30)))
            plate.red(front(rect(x + 64, y + 42, x + 90, y + 62)), edge=1)
