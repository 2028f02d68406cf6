"""The hut's door stands open on a field at first light."""

from woodcuts.parts import buildings, figures, ground, skies
from woodcuts.plate import Plate
from woodcuts.shapes import oval, poly, rect


def cut(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.15, 60)
    door = rect(190, 60, 420, 500)
    p = plate.clipped(door)
    skies.dawn(p, 310, 330, 44, True)
    ground.hill(p, "150,336 450,326", 1, 0.8)
    for x, y, s in ((340, 356, 56), (262, 384, 92), (350, 460, 160)):
        figures.silhouette(p, x, y, s, robed=False)
    plate.black(rect(0, 500, 600, 600))
    plate.flat(poly("190,502 420,502 540,620 110,620"), 0.9, 0)
    plate.solid(poly("80,20 188,60 188,500 80,570"), 0.6, 90, depth=6, edge=4)
    plate.black(oval(102, 310, 10))
