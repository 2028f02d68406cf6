"""An empty dual carriageway under its lamps, with one cab on it."""

from woodcuts.fields import down, noise, rays
from woodcuts.parts import buildings, ground
from woodcuts.parts.night_road import (
    car,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, strokes


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.flat(rect(0, 0, 600, 300), down((60, 0.05), (300, 0.7)), 0)
    buildings.skyline(plate, 300, 70, True, 2)
    road = blob("90,296! 130,296! 330,350 660,470! 660,640! 60,640! 150,400")
    plate.flat(road, down((296, 0.45), (520, 1)) + noise(90, 6) * 0.15, 0, pitch=5)
    plate.black(strokes("150,318 176,336; 200,356 232,394; 256,430 284,500; 298,540 310,620", 13))
    plate.white(limb("80,300 116,400 10,620", 2, 7, 16), edge=2)
    for x, y, s in ((190, 304, 0.28), (290, 330, 0.5), (540, 420, 1)):
        p = plate.at(x, y, s)
        p.lighten(
            poly("-150,-352 -110,-352 -10,0 -250,0"), down((-350, 0.75), (0, 0.2)), rays(-130, -420, 300)
        )
        p.black(limb("0,0 0,-200 -4,-320 -40,-360 -110,-364", 14, 9), halo=2)
        p.white(oval(-130, -358, 36, 12), edge=3)
    ground.shadow(plate, 410, 522, 130, 20)
    car(plate.at(410, 520, 0.95), cab=True)
