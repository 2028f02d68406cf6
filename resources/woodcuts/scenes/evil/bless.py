"""A horseshoe nailed to a door, with a sprig of rowan tied to it."""

from woodcuts.fields import across, rays, rings, spot
from woodcuts.geometry import along, points
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, rect, stroke, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, spot(300, 290, 235) * 1.9 - 0.12, rays(300, 290, 240), pitch=13)
    plate.black(
        union(limb([(x + 6, -20), (x, 300), (x - 4, 620)], 8, 3, 8) for x in (70, 222, 378, 530))
        - oval(300, 290, 160, 200)
    )
    plate.black(
        strokes(
            "150,20 144,70 152,120; 460,470 468,520 458,590; 300,20 304,60 298,110; 120,470 112,520 118,580",
            4,
        )
    )
    p = plate.at(300, 300, 1, -8)
    shoe = blob(
        "0,190 -104,160 -168,70 -174,-40 -138,-140! -150,-168! -92,-186! -72,-146! -102,-60 -100,40"
        " -62,98 0,116 62,98 100,40 102,-60 72,-146! 92,-186! 150,-168! 138,-140! 174,-40 168,70 104,160"
    )
    p.shade(shoe.moved(14, 14), 0.35, 45, pitch=6)
    p.solid(shoe, 0.13, rings(0, 0), depth=18, bump=0.5, pitch=6, contrast=1.2, edge=4, halo=3)
    for side in (-1, 1):
        course = "-120,-110 -139,-30 -133,56 -84,128"
        p.white(stroke(course, 4).scaled(side, 1))
        for x, y, a in along(course, 80):
            nail = rect(-11, -8, 11, 8).at(x, y, 1, a).scaled(side, 1)
            p.black(nail.grown(4))
            p.white(nail)
    for course in ("0,130 -24,50 -40,-20 -44,-90", "0,130 20,50 40,-10 46,-70"):
        p.black(limb(course, 7, 3), halo=1.5)
        stations = along(course, 26)
        leaves = [(x, y, a + side * 52) for x, y, a in stations[-4:] for side in (-1, 1)] + stations[-1:]
        for x, y, a in leaves:
            p.black(blob("2,0! 20,-8 44,0! 20,8").at(x, y, 1, a), halo=1.5)
            p.white(stroke("8,0 36,0", 2).at(x, y, 1, a))
    for x, y in points("-2,0 -28,18 26,16 0,26 -46,46 48,44 -20,48 22,48 -30,76 32,76 0,66"):
        p.red(oval(x, y, 18), edge=3.5)
        p.white(oval(x - 6, y - 6, 4))
        p.black(strokes("-4,0 4,0; 0,-4 0,4", 2.5).moved(x + 4, y + 5))
    p.white(
        blob("0,176! -30,200 -52,246! -34,238! -24,254! -14,212")
        | blob("4,176! 40,192 70,232! 52,228! 44,246! 24,208"),
        edge=3,
        halo=1,
    )
    p.flat(
        blob("-15,112! 0,108 15,112! 17,150 13,190! -13,190! -17,150"),
        across((-10, 1), (18, 0.5)),
        90,
        pitch=5,
        edge=3,
    )
    p.white(oval(0, 186, 17, 13), edge=3)
