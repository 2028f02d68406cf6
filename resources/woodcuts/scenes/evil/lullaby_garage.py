"""A filling station's canopy, the only light for miles."""

from woodcuts.fields import down, rays, spot
from woodcuts.parts import skies
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, poly, rect, union


def cut(plate: Plate) -> None:
    skies.stars(plate, 380, 80, 4)
    plate.black(rect(-20, 400, 620, 620))
    plate.flat(poly("90,430 470,430 640,600 -40,600"), spot(290, 470, 300, 130) * 1.15, 0)
    plate.flat(poly("70,220 480,220 470,432 90,432"), down((220, 0.7), (430, 0.2)), rays(280, -200, 500))
    plate.black(rect(250, 300, 450, 432), halo=2)
    plate.white(rect(340, 322, 436, 388))
    plate.black(oval(388, 352, 11, 13) | oval(388, 388, 26, 22))
    plate.white(poly("14,170 540,170 480,226 70,226"), edge=3)
    plate.black(union(line([(x, 186), (x * 0.9 + 28, 210)], 5) for x in range(90, 500, 76)))
    plate.black(rect(10, 118, 544, 168), halo=3)
    plate.white(rect(10, 138, 544, 148))
    for x in (130, 290):
        plate.black(rect(x + 44, 226, x + 60, 480), halo=2)
        plate.solid(rect(x - 30, 344, x + 30, 484), 0.95, depth=7, edge=4)
        plate.black(
            rect(x - 20, 358, x + 20, 392)
            | limb([(x - 32, 380), (x - 52, 440), (x - 40, 470), (x - 32, 420)], 6)
        )
    plate.red(rect(500, 330, 570, 500) | oval(535, 332, 35, 16), edge=3, halo=1.5)
    plate.white(union(rect(x, y, x + 14, y + 20) for x in (510, 528, 546) for y in range(352, 470, 24)))
