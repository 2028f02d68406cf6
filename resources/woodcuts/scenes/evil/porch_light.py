"""A lamp left burning by the front door, with its moths."""

from woodcuts.fields import across, rings
from woodcuts.geometry import polar
from woodcuts.parts import buildings, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, union


def cut(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.05, 50, -2, seed=3)
    glow = rings(236, 290).through((140, 1), (200, 0.55), (290, 0.1))
    plate.lighten(plate.whole, glow, -2, pitch=8)
    plate.black(union(stroke([(-80, y), (200, y - 7), (520, y - 20)], 6) for y in range(40, 620, 56)))
    plate.white(poly("400,-40 436,-40 440,640 402,640"), edge=4)
    plate.flat(poly("436,-40 640,-40 640,640 440,640"), across((440, 1), (640, 0.35)), 90, red=True, edge=5)
    buildings.window(plate, buildings.arch(552, 290, 120, 230), pane=30)
    plate.black(rect(492, 440, 620, 640) - rect(499, 447, 615, 640))
    plate.white(rect(512, 366, 620, 398), edge=4)
    plate.black(rect(526, 378, 620, 386))
    plate.solid(oval(472, 346, 20), 0.95, edge=4, halo=0)
    plate.black(
        blob("70,84! 100,84! 104,220! 66,220!")
        | limb("90,190 130,150 150,90 200,72 236,100 236,140", 13)
        | limb("132,146 116,110 134,92 144,112", 8),
        halo=3,
    )
    p = plate.at(238, 290, 1, 1)
    glass = poly("-92,-66 92,-66 64,124 -64,124")
    p.white(glass, edge=11, halo=4)
    p.black(line("-56,-66 -40,124", 6) | line("56,-66 40,124", 6))
    p.solid(
        blob("-14,-152! 14,-152! 40,-110 114,-74! 110,-58! -110,-58! -114,-74! -40,-110"), 0.12, 60, halo=3
    )
    p.black(
        oval(0, -158, 16)
        | rect(-74, 116, 74, 136)
        | blob("-50,134! 50,134! 14,158 0,188! -14,158")
        | rect(-14, -60, 14, -22)
    )
    p.black(
        union(
            stroke([polar(0, 34, a, 39), polar(0, 34, a, 49), polar(0, 34, a, 60)], 4) for a in (60, 90, 120)
        )
    )
    p.white(blob("-13,-24! 13,-24! 18,0 33,30 22,60 0,68 -22,60 -33,30 -18,0"), edge=4.5)
    p.red(limb("-6,-14 -14,34 -6,22 0,40 6,22 14,34 6,-14", 6))
    for x, y, size, turn in ((362, 190, 1, -40), (112, 376, 1.1, 50), (346, 420, 0.75, -20)):
        moth = plate.at(x, y, size, turn)
        moth.black(
            blob("0,-4! 18,-16 34,-14! 26,6! 20,22 0,10!").paired()
            | oval(0, 2, 5, 17)
            | stroke("0,-12 5,-24 12,-28", 3).paired(),
            halo=3,
        )
        moth.white(oval(19, -5, 4).paired())
    trees.foliage(plate, oval(110, 600, 190, 90), 0.4, 20, seed=2)
