"""A great plate lies at the foot of a door, with one red grain on it."""

from woodcuts.fields import rings, spot
from woodcuts.geometry import polar
from woodcuts.parts import buildings, interiors
from woodcuts.plate import Plate
from woodcuts.shapes import oval, poly, rect, ring, stroke, union


def cut(plate: Plate) -> None:
    interiors.flagstones(plate, rect(-20, 470, 720, 1220), (350, -200), 0.3, 260)
    buildings.planks(plate, rect(-20, -20, 720, 440), 0.08, 90)
    plate.white(union(oval(x, 330, 11) for x in range(35, 700, 90)))
    plate.white(rect(-20, 440, 720, 486) - rect(190, 430, 300, 490) - rect(400, 430, 510, 490))
    plate.black(poly("190,440 300,440 280,640 130,640").paired(350))
    plate.black(oval(358, 880, 330, 250))
    plate.white(oval(350, 850, 326, 246), edge=4, halo=2)
    plate.black(ring(350, 850, 304, 226, width=4))
    plate.flat(oval(350, 856, 220, 156), 1.1 - spot(250, 730, 200, 70) * 0.9, rings(350, 856, 0.7), edge=4)
    plate.black(
        union(
            oval(350 + (x - 350) * 1.35, y, 5)
            for x, y in (polar(350, 852, a, 200) for a in range(0, 360, 10))
        )
    )
    plate.shade(oval(462, 930, 62, 22), 0.3)
    plate.solid(oval(450, 900, 62, 34, -24), 0.95, red=True, halo=0, edge=4)
    plate.black(stroke("400,922 450,904 502,876", 6))
