"""A pair of gleaming shoes, left side by side at the end of a jetty."""

from woodcuts.fields import down
from woodcuts.geometry import along
from woodcuts.parts import (
    buildings,
    props,
    skies,
    water,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, stroke, strokes, union


def _shoe(view: Plate) -> None:
    view.shade(oval(10, 66, 195, 20), 0.25, 0)
    view.black(
        blob("-160,36! -70,40! -10,50 90,50 178,36! 178,52! 90,68 -10,66 -72,52! -74,72! -156,70!"), halo=3
    )
    upper = blob(
        "-152,-66! -110,-52 -60,-58 -28,-86! 20,-50 80,-24 140,-12"
        " 172,12 172,36! 90,48 -10,48 -70,38 -158,34! -166,-14"
    )
    view.solid(upper, 0.08, 10, halo=2.5)
    view.red(blob("-148,-66! -100,-80 -34,-85! -62,-60 -108,-54"), edge=3, halo=1.5)
    view.white(
        strokes("100,-8 136,-2 158,16; -148,-40 -153,-10 -146,20", 13)
        | strokes("20,-24 50,-12 76,-8; 104,26 130,28 152,26", 6)
    )
    view.white(strokes("92,-22 82,12 90,46; 20,-48 -20,-10 -52,38; -128,-52 -108,-10 -106,34", 3))
    view.white(
        union(oval(x, y, 2) for x, y, _ in along("82,-20 72,12 79,44", 9) + along("8,-46 -30,-12 -62,34", 9))
    )
    view.white(union(stroke("-8,14 0,2 8,-6", 5).at(x, y) for x, y, _ in along("-30,-74 6,-52", 13)))
    view.white(limb("-24,-80 -44,-112 -18,-112 -24,-80 12,-104 20,-84 -24,-80 -46,-48 -42,-22", 6), edge=1.4)


def cut(plate: Plate) -> None:
    skies.dusk(plate, 70, seed=17)
    water.pool(plate, rect(-40, 100, 640, 640), down((100, 0.6), (200, 0.15)), seed=6)
    water.ripples(plate, 460, 172, 110)
    plate.solid(oval(460, 168, 44, 11) | blob("434,168! 438,140 460,134 482,140 486,168!"), 0.8, 0)
    plate.black(limb("437,159 460,163 484,159", 7))
    jetty = poly("-40,215 470,225 640,480 640,640 -40,640")
    plate.black(jetty.moved(8, 12))
    buildings.planks(plate, jetty, 0.97, 84, 62, seed=4)
    plate.solid(blob("30,230! 32,70! 62,62 92,70! 96,232! 62,242"), 0.6, 90, depth=24)
    for y in (130, 150):
        props.rope(plate, [(26, y), (62, y + 10), (100, y)], 17)
    _shoe(plate.at(320, 295, 0.95, -3))
    _shoe(plate.at(282, 420, 1.1, -3))
