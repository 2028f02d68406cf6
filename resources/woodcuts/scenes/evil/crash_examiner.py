"""A flight recorder, still spooling tape, below the tail of a fallen airliner."""

from woodcuts.fields import down
from woodcuts.geometry import polar
from woodcuts.parts import (
    fire,
    ground,
    skies,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, union


def cut(plate: Plate) -> None:
    skies.dusk(plate, 150, seed=31)
    fire.smoke(plate, "200,310 130,230 110,130 30,20", 40, 170, 0.25, seed=4)
    wreck = plate.at(345, 248, 0.95, -33)
    wreck.solid(poly("80,-18 170,-140 210,-142 182,-10"), 0.1, 60, depth=8, halo=3)
    wreck.white(line("184,-128 156,-28", 4))
    hull = blob("-190,-44! 40,-44 150,-28 215,-12! 212,6! 120,28 30,46 -190,46!")
    wreck.solid(hull, 0.85, 90, edge=4)
    wreck.black(union(oval(x, -12, 6, 9) for x in range(-140, 90, 23)) | line("-190,12 60,10 200,-4", 7))
    wreck.solid(poly("115,2 190,0 228,78 198,80"), 0.15, 60, depth=6, halo=3)
    wreck.black(line("60,-44 48,-20 66,-4 50,18 60,44", 5))
    fire.flames(plate, 135, 335, 110, 130, red=False, seed=2)
    ground.hill(plate, "0,322 180,305 330,312 470,330 600,316", 0.6, 0.1, 260, seed=3)
    plate.black(oval(310, 480, 230, 70).ragged(10, 14))
    for x, y, turn in ((70, 360, 10), (520, 372, -30), (560, 470, 50), (50, 490, 130)):
        scrap = plate.at(x, y, 1, turn)
        scrap.white(poly("-30,8 -18,-20 -4,-10 22,-26 18,-2 34,14"), edge=2)
        scrap.black(union(oval(i, 3, 2) for i in (-15, -5, 5, 15)))
    box = plate.at(285, 385, 1, 7)
    body = poly("-160,-70 -105,-115 165,-115 165,50 110,105 -160,105")
    box.black(body.grown(5), halo=4)
    box.red(poly("-160,-70 -105,-115 165,-115 110,-70"), edge=3)
    box.flat(poly("110,-70 165,-115 165,50 110,105"), 0.35, -42, red=True, edge=3)
    front = rect(-160, -70, 110, 105)
    box.flat(front, down((40, 1), (110, 0.45)), 0, red=True, edge=3)
    box.white(poly("-70,-72 -18,-113 12,-113 -40,-72") | poly("-10,-72 42,-113 72,-113 20,-72"), edge=2)
    box.black(blob("-142,-48! 92,-48! 92,66! 20,62! 0,78! -24,62! -142,66!"))
    for x in (-84, 34):
        box.white(oval(x, 8, 49))
        box.black(ring(x, 8, 42, width=2) | oval(x, 8, 6))
        box.black(
            union(limb([polar(x, 8, a + x, 18), polar(x, 8, a + x, 28)], 10, 20) for a in (0, 120, 240))
        )
    box.white(union(oval(x, y, 6) for x in (-148, 98) for y in (-59, 90)), edge=2)
    tape = "250,425 262,490 330,520 372,492 340,478 320,525 420,552 490,515 462,500 470,560 630,555"
    plate.white(limb(tape, 6, 12, 5, 13, 6, 13, 7, 14), edge=1, halo=0)
