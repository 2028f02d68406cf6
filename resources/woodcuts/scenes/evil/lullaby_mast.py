"""The mast from underneath, going up into the cloud."""

from woodcuts.fields import noise, rings, spot
from woodcuts.parts import trees
from woodcuts.parts.night_road import (
    beacon,
    lattice,
)
from woodcuts.plate import Plate
from woodcuts.shapes import line, oval


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, spot(300, 90, 330) * 0.95 + noise(90, 40) * 0.16, rings(300, 90), pitch=8)
    beacon(plate, 300, 90, 26, 5)
    plate.black(line("300,130 -20,520", 3).paired(300) | line("280,260 -20,620", 3).paired(300), halo=1)
    plate.black(lattice(300, 660, 112, 170, 11, 8), halo=2.5)
    for x, y, r in ((238, 330, 30), (352, 262, 23), (396, 452, 38)):
        plate.solid(oval(x, y, r * 0.8, r), 0.95, edge=4)
        plate.black(oval(x, y + r * 0.1, r * 0.36, r * 0.58))
    trees.treeline(plate, 620, 120, 3)
