"""A copper spike is driven into the ground, and takes the lightning."""

from woodcuts.parts import ground, props, skies, trees
from woodcuts.plate import Plate
from woodcuts.shapes import poly, rect, union


def cut(plate: Plate) -> None:
    skies.storm(plate, 380, 3)
    plate.black(ground.below("0,410 600,400"))
    plate.red(union(trees.branch(300, 470, a, 60, 13, a) for a in (20, 60, 110, 160)))
    skies.lightning(plate, 420, 0, 304, 200, True, 2)
    plate.solid(
        poly("278,210 322,210 318,420 300,500 282,420") | rect(258, 190, 342, 218),
        0.95,
        90,
        edge=5,
        cross=False,
    )
    props.chain(plate, "280,260 180,330 80,320 -10,260", 34, True)
