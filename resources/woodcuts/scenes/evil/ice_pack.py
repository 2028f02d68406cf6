"""A pleated ice bag drips on the brow of a man whose pupils do not match."""

from woodcuts.fields import contours
from woodcuts.geometry import points
from woodcuts.parts import faces
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, rect, ring, stroke, union


def cut(plate: Plate) -> None:
    plate.flat(
        plate.whole, 0.24, contours("-40,300 60,260 160,330 260,260 360,330 460,260 640,330"), pitch=12
    )
    plate.solid(blob("-20,660! 70,580 220,530 400,530 540,580 620,660!"), 0.8, 90, pitch=14)
    faces.head(plate, 300, 362, 340, faces.Face("man", "stare", 0.55, -0.3, hair="short"), "front", turn=7)
    p = plate.at(300, 362, 3.4, 7)
    p.black(oval(15, 0, 5.4))
    p.red(stroke("-20,-28 -26,-12 -28,4 -26,20", 3.6))
    bag = plate.at(308, 212, 1, 10)
    body = blob(
        "-36,-76! -70,-58 -140,-22 -180,56 -140,84 -80,62 0,52 80,60 144,86 182,52 140,-22 70,-58 36,-76!"
    )
    bag.solid(body, 0.85, 10, red=True, bump=0.8, edge=4, halo=4)
    for i in range(-4, 5):
        pleat = [(i * 8, -70), (i * 23, -30 + abs(i)), (i * 38, 26 + abs(i) * 5)]
        bag.black(stroke(pleat, 9))
        bag.white(stroke(pleat, 4).moved(-8, 0) & body.grown(-6))
    bag.solid(rect(-44, -100, 44, -72) | oval(0, -72, 44, 14), 0.9, 90, depth=10, edge=3.5)
    bag.black(union(line([(x, -92), (x, -64)], 3) for x in range(-35, 40, 10)))
    bag.white(oval(0, -100, 44, 14), edge=3.5, halo=1.5)
    bag.black(ring(0, -100, 26, 7, width=2.5))
    for x, y, turn in ((96, 390, -16), (500, 410, 20), (92, 480, 12)):
        cube = plate.at(x, y, 1, turn)
        for facet, tone in (
            ("0,-40 38,-22 0,-2 -38,-22", 1),
            ("-38,-22 0,-2 0,42 -38,20", 0.75),
            ("38,-22 0,-2 0,42 38,20", 0.45),
        ):
            cube.flat(poly(facet), tone, 90, edge=2, halo=1.5)
    for x, y in points("136,310 462,350 458,480"):
        plate.solid(blob("0,-24! 12,6 0,18 -12,6").moved(x, y), 1, edge=2)
