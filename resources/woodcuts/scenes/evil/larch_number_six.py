"""A neat house with smoke behind it, and binoculars at the nets."""

from woodcuts.fields import down
from woodcuts.geometry import polar
from woodcuts.parts import fire, larch
from woodcuts.plate import Plate
from woodcuts.shapes import blob, oval, poly, rect, stroke, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.6), (300, 1)), 0)
    fire.smoke(plate, "530,380 540,240 470,110 330,30", 40, 170, 0.25)
    fire.flames(plate, 536, 506, 100, 230)
    plate.flat(rect(50, 210, 470, 500), 0.42, 0, pitch=9, edge=4, halo=2)
    plate.solid(poly("20,220 130,90 390,90 500,220"), 0.14, 0, depth=6)
    plate.black(rect(150, 44, 196, 100), halo=2)
    plate.white(rect(76, 256, 316, 430), edge=4, halo=3)
    plate.black(rect(88, 268, 304, 418))
    nets = blob("88,268! 192,268! 150,320 128,370 140,418! 88,418!").paired(196)
    plate.flat(nets, 0.72, 90, pitch=6)
    plate.white(oval(196, 352, 36, 44))
    plate.white(union(oval(*polar(196, 342, a, 38), 12) for a in range(-180, 1, 30)), edge=2)
    plate.black(oval(176, 348, 21).paired(196) | stroke("184,382 196,379 208,382", 4))
    plate.red(oval(176, 348, 14).paired(196))
    plate.white(rect(346, 290, 442, 500), edge=4, halo=2)
    plate.black(rect(356, 300, 432, 500))
    plate.white(larch.lettering("6", 1.7).at(379, 326, 5) | rect(374, 420, 414, 430))
    plate.flat(rect(0, 496, 600, 600), 0.2, 0, texture="gouge")
    plate.white(poly("352,500 436,500 490,600 340,600"))
    plate.white(
        union(
            poly("0,0 10,-14 20,0 20,90 0,90").moved(x, 510)
            for x in (*range(10, 330, 32), *range(490, 600, 32))
        ),
        edge=2,
    )
