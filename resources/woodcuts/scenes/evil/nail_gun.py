"""A nail gun on a lid, with a sleeve caught under the nails."""

from woodcuts.fields import down, noise
from woodcuts.parts import buildings, hands
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole, down((0, 0.4), (170, 1)) + noise(100, seed=6) * 0.15, 70, pitch=8, texture="gouge"
    )
    buildings.planks(plate, poly("-40,420 640,396 640,486 -40,514"), 0.95, 46, -2, seed=2)
    plate.black(line("-40,420 640,396", 5))
    buildings.planks(plate, poly("-40,514 640,486 640,640 -40,640"), 0.08, 70, -2, seed=4)
    plate.black(line("-40,520 640,492", 22))
    hands.hand(plate, 396, 508, 132, "open", 166, flip=True, tone=1)
    plate.solid(
        blob("384,472! 460,450 520,470 640,500! 640,524! 500,530 396,542!"),
        0.9,
        80,
        folds=40,
        hang=10,
        edge=4,
        halo=3,
    )
    for x, y, turn in ((60, 476, -8), (112, 470, 10), (290, 462, -6), (430, 490, -6), (476, 484, 12)):
        nail = plate.at(x, y, 1, turn)
        nail.black(line("0,0 0,-40", 8) | oval(0, -42, 15, 6) | oval(6, 2, 14, 4), halo=3)
    p = plate.at(190, 290, 1, -4)
    p.black(limb("280,-92 330,-96 366,-50 350,10 384,40 440,20", 15), halo=3)
    p.black(poly("-18,40 22,40 18,130 8,162 -8,162 -16,130"), halo=4)
    p.white(stroke("-6,70 -5,110 -2,150", 5))
    p.flat(poly("14,72 270,-6 282,44 20,124"), 0.95, edge=6, halo=3)
    p.black(
        union(
            line([(x, 92 - x * 0.305), (x + 4, 120 - x * 0.305)], 4) | oval(x, 91 - x * 0.305, 5, 3)
            for x in range(36, 264, 14)
        )
    )
    p.black(poly("236,-80 276,-80 280,10 244,20"), halo=2)
    p.black(blob("60,-56! 96,-56! 88,-26 100,-4! 72,-14"), halo=2)
    p.solid(
        blob("30,-128! 140,-118 270,-128! 284,-90 274,-52! 140,-56 30,-44!"),
        0.95,
        0,
        red=True,
        edge=5,
        halo=3,
    )
    p.black(blob("110,-120! 180,-120 246,-126! 248,-52! 220,-48 204,-54 186,-46 168,-54 148,-46 112,-54!"))
    p.white(union(oval(x, y, 3) for x in range(128, 240, 16) for y in (-102, -86, -70)))
    p.solid(
        blob("-62,-140! 62,-140! 64,-50 46,20 30,60! -30,60! -46,20 -64,-50"),
        0.98,
        90,
        red=True,
        edge=5,
        halo=3,
        contrast=0.8,
    )
    p.black(blob("-68,-132! -62,-168 -36,-184! 36,-184! 62,-168 68,-132!"), halo=3)
    p.white(
        union(line([(x, -170), (x * 1.1, -144)], 6) for x in range(-40, 41, 20))
        | stroke("-44,-120 -44,-50 -28,20", 9)
    )
    p.black(strokes("-62,-40 0,-30 62,-40; -46,24 0,32 46,24", 5))
    p.white(poly("8,-118 -14,-78 2,-78 -6,-46 26,-90 10,-90 22,-118"), edge=2.5)
