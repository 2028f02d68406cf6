"""A huge penny with a dead king's head rises from the wake of a ferry."""

from woodcuts.fields import rings, spot
from woodcuts.geometry import along, polar
from woodcuts.parts import bones, skies, water
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, ring, stroke, strokes, union


def cut(plate: Plate) -> None:
    skies.dusk(plate, 350, seed=11)
    ferry = plate.at(520, 352, 0.8)
    ferry.black(
        poly("-70,-26 80,-30 62,6 -64,6")
        | rect(-54, -50, 44, -24)
        | rect(-34, -64, 30, -48)
        | poly("-20,-62 -26,-90 -4,-90 4,-62"),
        halo=3,
    )
    ferry.white(union(rect(x, -42, x + 7, -34) for x in range(-46, 40, 13)))
    water.sea(plate, 352, 0.8, seed=5)
    p = plate.at(282, 290, 1, -10)
    p.black(oval(10, 4, 184, 180), halo=5)
    p.flat(oval(10, 4, 180, 176), 0.45, 0, red=True, pitch=8)
    p.red(oval(-6, 0, 172, 176), edge=5)
    p.shade(oval(-6, 0, 150, 154), 0.95 - spot(90, 80, 150) * 0.7, rings(-6, 0), pitch=7)
    p.black(ring(-6, 0, 146, 150, 5) | union(oval(*polar(-6, 0, a, 159), 4.5) for a in range(0, 360, 8)))
    p.black(blob("-50,50! 10,70! 14,108 44,128! -20,138 -86,112! -58,90"))
    p.white(union(limb([(-40 + i * 2, 72 + i * 17), (-6, 78 + i * 17)], 13) for i in range(3)))
    bones.skull(p, -4, 0, 206, "side")
    for x, y, a in along("-104,0 -60,-40 0,-64 50,-70", 22):
        p.black(strokes("0,0 16,-18 38,-22; 0,0 18,14 40,14", 14).at(x, y, 1, a), halo=1.2)
    for course in (
        "150,180 128,240 140,300 118,370 126,430",
        "176,150 160,200 166,250",
        "420,190 446,260 428,330 446,420",
    ):
        plate.black(
            limb(course, 8, 16, 9, 15, 4)
            | union(
                stroke("0,0 12,14 32,14", 10).at(x, y, 1, a, int(y) % 2 == 0) for x, y, a in along(course, 24)
            ),
            halo=1.5,
        )
    for x, y, size, flip in ((130, 540, 0.7, False), (470, 550, 0.7, True), (270, 630, 0.8, False)):
        water.wave(plate.at(x, y, size, flip=flip), seed=x)
