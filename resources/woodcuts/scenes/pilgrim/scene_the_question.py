"""A tiny pilgrim stands before a huge shut door, with a line of red light beneath it."""

from woodcuts.fields import down
from woodcuts.parts import buildings, figures
from woodcuts.plate import Plate
from woodcuts.shapes import limb, oval, poly, rect, ring, union


def cut(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.05, 80)
    door = buildings.arch(350, 860, 500, 900)
    plate.white(door.grown(22), edge=3)
    buildings.planks(plate, door, 0.1, 62)
    for y in (260, 690):
        plate.white(
            limb([(104, y), (420, y)], 34, 14) | poly("410,0 450,-30 490,0 450,30").moved(0, y), edge=2
        )
        plate.black(union(oval(x, y, 5) for x in range(130, 420, 50)))
    plate.white(oval(520, 450, 20) | ring(520, 506, 40, 50, width=13), edge=2)
    plate.black(rect(-20, 868, 720, 1220))
    plate.flat(poly("100,880 600,880 760,1220 -60,1220"), down((880, 1), (1200, 0.35)), 0, red=True, pitch=8)
    plate.red(rect(100, 850, 600, 884))
    plate.black(poly("330,1070 380,1070 450,1220 290,1220"))
    figures.pilgrim(plate, 352, 1080, 250, tone=0.05)
