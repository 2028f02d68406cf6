"""A skull leaves a message, in a bubble that rises from an answering machine."""

from woodcuts.fields import down
from woodcuts.geometry import polar
from woodcuts.parts import bones
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, stroke, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((380, 0), (600, 0.5)), 0)
    p = plate.at(300, 395, 1, -4)
    p.white(limb([(-214 - 24 * (i % 2), -30 + i * 11) for i in range(17)], 6))
    p.flat(poly("-205,90 205,90 198,130 -198,130"), 0.4, 0, edge=4, halo=2)
    p.white(poly("-180,-96 180,-96 208,92 -208,92"), edge=4)
    handset = blob(
        "-190,-92! -188,-136 -140,-166 -50,-172 40,-166 86,-136 88,-92! 20,-92! 12,-126!"
        " -50,-132 -114,-126! -122,-92!"
    )
    p.solid(handset.moved(-6, 16), 0.9, 10, red=True, edge=4, halo=3)
    p.black(rect(-170, -48, 20, 42).grown(4))
    p.white(rect(-156, -32, 6, 20))
    p.black(ring(-118, -6, 17, width=9) | ring(-32, -6, 17, width=9) | rect(-92, -16, -58, 4))
    p.black(union(rect(x, 58, x + 38, 80) for x in range(-176, 20, 52)))
    p.black(union(line([(106, y), (170, y)], 6) for y in range(-78, -30, 14)))
    p.black(
        union(
            stroke([polar(116, 32, a, 44), polar(116, 32, a, 54), polar(116, 32, a, 66)], 7)
            for a in range(0, 360, 36)
        )
    )
    p.red(oval(116, 32, 33), edge=5)
    p.white(poly("104,14 136,32 104,50"))
    plate.white(oval(428, 160, 112, 96).ragged(4, 18) | poly("420,226 436,306 476,216"), edge=3)
    plate.black(oval(428, 160, 96, 82))
    bones.skull(plate, 428, 154, 132, gape=0.8, flip=True, turn=8)
