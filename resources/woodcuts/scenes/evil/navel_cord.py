"""A twisted cord, tied off with thread, in a kidney dish."""

from woodcuts.fields import noise, rings, spot
from woodcuts.geometry import along
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, ring, strokes


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.15 + noise(14, 200) * 0.15, 70)
    dish = blob("60,300 130,170 300,220 470,170 540,300 470,440 300,480 130,440")
    plate.white(dish.grown(20), edge=3)
    plate.flat(dish, 1.1 - spot(160, 200, 200, 90) * 0.7, rings(300, 330, 0.6), edge=4)
    course = "120,300 190,390 330,410 410,340 340,290 270,330 330,370 440,380 490,280"
    for x, y, heading in along(course, 17):
        plate.solid(oval(x, y, 13, 23, heading + 30), 0.85, red=True, halo=0, cross=False)
    plate.black(strokes("110,340 150,308; 130,326 90,370 110,400; 460,310 510,326; 490,320 520,370", 7))
    p = plate.at(300, 100, 1, 6)
    p.white(
        ring(-150, -24, 30, 20, 10)
        | ring(-150, 24, 30, 20, 10)
        | limb("-122,-18 0,0 170,22", 10, 20, 2)
        | limb("-122,18 0,0 170,-22", 10, 20, 2),
        edge=1.5,
    )
    p.black(oval(0, 0, 4))
