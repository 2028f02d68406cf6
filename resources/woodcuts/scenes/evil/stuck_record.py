"""A needle has worn one groove of a record until it bleeds."""

from woodcuts.geometry import polar
from woodcuts.parts import (
    buildings,
)
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, poly, rect, ring, stroke, union


def cut(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.3, 90, 8, seed=12)
    deck = plate.at(300, 310, 1, -8)
    deck.flat(rect(-250, 170, 255, 225), 0.3, 0, edge=4, halo=3)
    deck.white(poly("-225,-200 230,-200 255,172 -250,172"), edge=4, halo=3)
    deck.flat(oval(-24, 8, 198, 160), 0.5, 90, edge=3)
    disc = oval(-28, -10, 194, 160)
    deck.black(disc, halo=2)
    for radius in range(72, 190, 8):
        for start in (195, 15):
            arc = [polar(0, 0, start + a + radius % 13, radius) for a in range(0, 60, 10)]
            deck.white(stroke(arc, 5).scaled(1, 0.82).moved(-28, -10))
        deck.white(ring(-28, -10, radius, radius * 0.82, width=0.9))
    deck.white(oval(-28, -10, 60, 50))
    deck.black(limb([polar(-28, -10, a, 4 + a / 23) for a in range(0, 900, 30)], 5).scaled(1, 0.82, (0, -10)))
    deck.red(ring(-28, -10, 128, 105, width=17).ragged(3, 12))
    deck.red(
        limb("-40,96 -44,140 -40,175 -42,232", 16, 10, 14, 8, 16)
        | limb("0,92 4,130 2,160", 12, 7, 14)
        | oval(-46, 258, 38, 12),
        edge=1.5,
    )
    deck.black(poly("-196,-70 -160,-62 -140,-40 -166,-50"))
    deck.solid(oval(182, -140, 38, 32), 0.3, 0, edge=3)
    arm = limb("196,-180 180,-130 160,-20 110,36", 17)
    deck.black(arm.grown(4))
    deck.solid(arm, 0.95, 90, halo=0)
    deck.solid(rect(-24, -18, 24, 18).at(196, -178, 1, 16), 0.2, 0, depth=8)
    head = deck.at(92, 48, 1, -36)
    head.solid(poly("-40,-22 34,-16 34,16 -40,22"), 0.95, 0, depth=7, edge=4, halo=0)
    head.black(union(oval(x, y, 3.5) for x in (-24, -6, 12) for y in (-7, 7)))
    for x in (165, 212):
        deck.black(oval(x, 138, 17, 15))
        deck.white(line([(x, 138), (x + 8, 127)], 4))
