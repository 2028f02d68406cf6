"""A cassette, with a loop of its tape pulled out."""

from woodcuts.fields import rings, spot
from woodcuts.parts.pell_things import scribble
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, rect, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.3 + spot(300, 280, 330) * 0.9, rings(300, 280), pitch=10)
    p = plate.at(300, 260, 1, -10)
    p.black(limb("-60,140 -90,220 -20,280 50,240 0,210 -20,260 90,300 150,230 70,140", 9), halo=2)
    p.black(rect(-220, -136, 220, 136).grown(12), halo=4)
    p.white(rect(-200, -120, 200, 64))
    p.red(rect(-200, -44, 200, 44))
    p.black(
        limb("-100,0 100,0", 72)
        | scribble(-150, -80, 120)
        | scribble(0, -80, 130, 4)
        | line("-180,-62 180,-62", 2)
    )
    for x in (-98, 98):
        p.white(oval(x, 0, 27))
        p.black(oval(x, 0, 18) - union(rect(-3, 11, 3, 20).at(x, 0, 1, a) for a in range(0, 360, 60)))
    p.flat(rect(-50, -20, 50, 20), 0.5, rings(-98, 0), pitch=5)
    p.white(
        line("-140,146 -116,88 116,88 140,146", 4)
        | (oval(80, 122, 10) | oval(210, 124, 5) | oval(214, -130, 5)).paired()
    )
