"""A train noses out of the tunnel, for a platform where only the luggage is left."""

from woodcuts.fields import noise, spot
from woodcuts.geometry import polar
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.9 - spot(370, 290, 200) * 0.3 + noise(20, 90) * 0.2, 90)
    for size in (190, 232, 290, 370, 480):
        plate.black(ring(370 - (size - 170) * 0.25, 290, size, width=size / 40))
    plate.black(oval(370, 290, 172))
    plate.flat(poly("290,420 520,420 700,640 250,640"), 0.14, 0, texture="stipple")
    for k in range(6):
        y = 452 + k * k * 3.5 + k * 14
        plate.flat(rect(300, y, 480 + k * 30, y + 6 + k * 2), 0.5, 0, pitch=4)
    plate.white(limb("326,430 350,640", 5, 14) | limb("436,430 600,640", 5, 14), edge=1)
    train = plate.at(378, 306)
    train.solid(
        blob("0,-150 80,-124 116,-50 118,110! -118,110! -116,-50 -80,-124"),
        0.95,
        90,
        red=True,
        depth=26,
        halo=0,
        edge=4,
    )
    for pane in (blob("42,-88! 78,-82 98,-44 98,-4! 42,-4!").paired(), rect(-24, -92, 24, -4)):
        train.white(pane, edge=4)
    train.black(
        line("-32,104 -32,-102 32,-102 32,104", 4)
        | rect(-36, -134, 36, -112)
        | rect(-112, 96, 112, 126)
        | rect(-118, 14, 118, 19)
    )
    train.black(oval(0, -58, 11, 17) | blob("-22,-4! -18,-32 0,-42 18,-32 22,-4!"))
    train.white(oval(74, 54, 19).paired(), edge=5)
    plate.flat(poly("-40,420 262,404 282,404 250,640 -40,640"), 0.2 + spot(270, 470, 150) * 0.7, 0, edge=3)
    plate.white(poly("262,404 284,404 270,640 214,640"), edge=3)
    plate.black(line("150,-10 150,120", 7), halo=2)
    plate.black(oval(150, 166, 56), halo=3)
    plate.white(oval(150, 166, 45))
    plate.black(
        union(line([polar(150, 166, a, 34), polar(150, 166, a, 42)], 3.5) for a in range(0, 360, 30))
        | line("150,140 150,168 138,134", 5)
    )
    for x, y, w, h, turn, tone in (
        (76, 430, 60, 40, 0, 0.3),
        (90, 362, 48, 28, -5, 0.15),
        (182, 456, 40, 50, 3, 0.15),
        (96, 528, 66, 42, -4, 0.9),
    ):
        case = plate.at(x, y, 1, turn)
        case.black(ring(0, -h, 17, 15, width=6), halo=2)
        case.solid(rect(-w, -h, w, h), tone, 0, depth=9, halo=3, edge=3.5)
        case.white(rect(w * 0.5, -h, w * 0.5 + 9, h).paired(), edge=2)
        case.white(rect(-12, -8, 12, 8).rotated(14), edge=2)
