"""Letters heap up inside a door, and fingers feed one more through the flap."""

from woodcuts.fields import down
from woodcuts.geometry import points
from woodcuts.parts import (
    buildings,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, strokes, union


def _envelope(view: Plate, red: bool = False) -> None:
    view.shade(rect(-72, -38, 86, 58), 0.3, 40)
    view.flat(rect(-78, -48, 78, 48), down((10, 1), (60, 0.65)), 0, edge=3.5, red=red)
    view.black(line("-76,-46 0,12 76,-46", 4) | line("-76,46 -22,-4", 2.5).paired())
    if red:
        view.black(oval(0, 10, 13).ragged(2, 6))


def cut(plate: Plate) -> None:
    buildings.planks(plate, plate.whole, 0.13, 100, 90, seed=9)
    plate.white(line("70,-20 70,60 530,60 530,-20", 4) | line("70,520 70,290 530,290 530,520", 4))
    plate.solid(rect(130, 118, 470, 228).grown(6), 0.85, 0, depth=10, edge=3)
    plate.black(rect(165, 138, 435, 208) | union(oval(x, 173, 7) for x in (145, 455)))
    plate.flat(poly("165,138 435,138 455,96 145,96"), down((96, 1), (138, 0.35)), 0, edge=3, halo=2)
    plate.white(blob("186,172! 208,158 234,174! 208,184") | blob("262,174! 286,158 310,170! 288,184"))
    plate.black(oval(211, 172, 9) | oval(286, 172, 9))
    heap = blob("-40,480! 120,440 300,385 480,440 640,480! 640,640! -40,640!")
    plate.black(heap)
    for i, (x, y) in enumerate(heap.scatter(62, seed=5)):
        _envelope(plate.at(x, y, 0.62 + (y - 400) / 600, i * 47 % 90 - 45))
    _envelope(plate.at(318, 292, 1.35, 17), red=True)
    for path in (
        "345,170 342,205 334,250",
        "372,168 374,212 366,268",
        "398,170 404,212 396,266",
        "420,176 432,210 426,250",
    ):
        plate.solid(limb(path, 24, 29, 20), 0.9, 0, halo=0, edge=3)
        _, (x, y), (u, v) = points(path)
        plate.black(strokes("-9,-3 0,-6 9,-3; -9,3 0,6 9,3", 3).at(x, y))
        plate.white(oval(u, v - 3, 7, 10), edge=2)
    plate.shade(rect(325, 150, 435, 195), down((165, 0), (195, 0.9)), 0)
