"""A writing pad, a pencil and a stamped envelope."""

from woodcuts.fields import noise
from woodcuts.parts.pell_things import pencil, scribble
from woodcuts.plate import Plate
from woodcuts.shapes import line, oval, poly, rect, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.2 + noise(200, 10) * 0.12, 8, texture="gouge")
    p = plate.at(240, 260, 1, -9)
    p.white(rect(-146, -190, 156, 200), edge=3, halo=2)
    p.white(rect(-150, -200, 150, 190), edge=3)
    p.black(
        rect(-150, -200, 150, -166) | union(line([(-126, y), (126, y)], 1.5) for y in range(-100, 180, 36))
    )
    p.black(scribble(-120, -114, 70) | scribble(-30, -114, 60, 3))
    p = plate.at(400, 450, 1, 10)
    p.white(rect(-160, -100, 160, 100), edge=4, halo=3)
    p.red(rect(84, -84, 144, -14).ragged(3, 7), edge=1)
    p.white(oval(114, -54, 12, 14) | poly("104,-26 114,-50 126,-26"))
    p.black(union(scribble(-110 + i * 18, -10 + i * 32, 160 - i * 14, i) for i in range(3)))
    pencil(plate.at(300, 250, 1, -42))
