"""Behind a high wall the usher waters a seedling from a red can, beside a row of bean poles."""

from woodcuts.geometry import along
from woodcuts.parts import buildings, figures, ground, skies
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    skies.daylight(plate, 320, 2)
    buildings.masonry(plate, rect(-20, 300, 720, 1000), 0.95, 70)
    ground.hill(plate, "0,1000 350,990 700,1000", 0.95, 0.6)
    for x in (500, 580, 660):
        plate.black(line([(x - 20, 1000), (x + 10, 190)], 9), halo=2)
        leaves = along([(x - 16, 900), (x + 4, 330)], 56)
        leaf = blob("0,0! 18,-18 50,0! 18,18")
        plate.black(union(leaf.at(u, v, 1, -30 - i % 2 * 120) for i, (u, v, _) in enumerate(leaves)), halo=2)
    face = Face(mood="calm", age=0.95, gaunt=1, hair="tonsure", nose=1.7, gaze=(1, 1))
    usher = figures.figure(plate, 140, 1130, 900, "stoop", "robe", face, tone=0.12, hands=("grip", "limp"))
    can = plate.at(usher.far_hand[0] - 10, usher.far_hand[1] + 130, 1, 20)
    can.solid(
        blob("-66,-50! 66,-50! 80,80! -80,80!")
        | limb("60,50 150,10", 30, 18)
        | oval(156, 8, 14, 28)
        | ring(0, -56, 52, 56, width=14),
        0.9,
        90,
        red=True,
        halo=0,
        edge=4,
        depth=20,
    )
    plate.white(
        strokes("560,860 574,940 570,1030; 546,870 548,950 540,1030; 574,856 598,940 600,1030", 8), edge=1.5
    )
    plate.black(
        line("570,1160 570,1090", 8) | oval(540, 1080, 32, 14, 24).paired(570) | oval(570, 1162, 54, 14),
        halo=3,
    )
