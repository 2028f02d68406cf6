"""A woman in an eye patch looks one way, and something stands on her blind side."""

from woodcuts.fields import across
from woodcuts.geometry import along, points
from woodcuts.parts import faces
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, across((0, 0.05), (230, 0.2), (400, 0.95)), 90, red=True, pitch=8)
    lurker = blob(
        "400,640! 420,330 452,270 420,200 418,110 468,62 524,92 532,190 506,268 560,310 640,350! 640,640!"
    )
    plate.black(lurker.furry(12, 14))
    grin = "432,190 458,216 490,216 516,186"
    plate.white(union(poly("-4,-8 4,-8 0,16").at(x, y, 1, a * 0.4) for x, y, a in along(grin, 10)))
    face = faces.Face("woman", "stare", 0.45, 0.45, hair="long", fair=True, gaze=(-1, 0))
    coat = blob("-20,660! 20,530 170,462 340,462 490,520 560,660!")
    plate.black(coat.grown(4))
    plate.solid(coat, 0.2, 80, folds=50)
    faces.head(plate, 256, 268, 340, face, "front")
    p = plate.at(256, 268, 3.4)
    p.black(limb("8,-7 -12,-22 -29,-33", 2.8) | limb("24,-4 32,-5 39,-3", 2.8), halo=1.5)
    patch = blob("2,-8 15,-11 29,-7 29,6 17,16 5,8")
    p.solid(patch, 0.08, 40, halo=2)
    p.white(union(oval(x, y, 0.6) for x, y, _ in along("5,-6 15,-8 26,-5 26,5 17,13 7,6 5,-4", 3)))
    p.red(limb("17,16 18,24 17,33", 3.4, 1.6, 3))
    for x, y in points("404,452 436,452 466,464 494,484"):
        finger = plate.at(x, y)
        finger.solid(limb("10,0 -4,20! -22,66! -26,118", 22, 24, 18, 2), 0.9, 10, edge=3)
        finger.black(strokes("-14,18 -4,24 6,24; -30,64 -22,68 -14,68", 3))
