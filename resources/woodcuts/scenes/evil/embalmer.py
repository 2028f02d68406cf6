"""The feet of a laid-out corpse, its shoelaces tied together."""

from woodcuts.fields import down, spot
from woodcuts.geometry import along
from woodcuts.parts import (
    faces,
    skies,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, strokes, union


def _foot(view: Plate) -> None:
    view.solid(
        blob("0,-175 50,-150 76,-70 72,30 66,130 0,160 -60,130 -68,20 -64,-90 -42,-152"), 0.15, 0, halo=4
    )
    sole = blob("-4,-172 36,-150 60,-80 54,-10 40,50 48,120 0,152 -48,120 -38,50 -52,-20 -58,-90 -40,-150")
    view.solid(sole, 0.85, 20, depth=14)
    view.black(
        union(
            oval(x, y, 2.4) for x, y, _ in along("40,0 48,-80 26,-142 -4,-158 -32,-140 -46,-86 -40,-10", 13)
        )
    )
    view.black(union(line([(-30, y + 8), (2, y - 4), (34, y + 8)], 6) for y in range(-122, -10, 19)))
    view.shade(sole & rect(-60, 15, 60, 70), down((15, 0.8), (65, 0.2)), 0)
    view.solid(blob("-44,66! 0,58 44,66! 47,120 0,150 -47,120"), 0.12, 0, depth=8)
    view.white(union(oval(x, y, 3) for x, y, _ in along("-33,80 -33,116 0,137 33,116 33,80", 17)))


def cut(plate: Plate) -> None:
    skies.night(plate)
    plate.lighten(plate.whole, spot(300, 60, 400, 260) * 0.55, 0)
    plate.black(union(line([(i, 0), (i, 420)], 5) | line([(0, i), (600, i)], 5) for i in range(30, 600, 68)))
    plate.flat(poly("170,230 430,230 660,500 -60,500"), 0.45, 0, edge=3, halo=2)
    plate.solid(blob("205,110! 300,96 395,110! 410,210! 190,210!"), 0.2, 0, depth=14)
    faces.head(plate, 300, 125, 140, faces.Face("man", "dead", 0.9, 1, "tonsure"), "front", turn=7)
    for x, y in ((279, 122), (321, 128)):
        plate.white(oval(x, y, 15), edge=2.5)
        plate.black(line("-8,0 8,0", 3).at(x, y) | line("0,-8 0,8", 3).at(x, y))
    shroud = blob("205,196! 300,204 395,192! 450,250 540,400 560,470! 40,470! 60,400 150,250")
    plate.solid(shroud, 0.95, 80, folds=60, edge=3)
    plate.black(strokes("186,218 300,228 416,214; 120,310 90,400 70,460; 480,310 510,400 530,460", 5))
    plate.solid(rect(-40, 490, 640, 530), 0.7, 0, contrast=1.4)
    plate.black(rect(-40, 462, 640, 490) | rect(-40, 530, 640, 640))
    plate.flat(rect(90, 532, 125, 640).paired(300), 0.5, 90)
    _foot(plate.at(182, 335, 1, -13))
    _foot(plate.at(418, 335, 1, 13, flip=True))
    for lace in (
        "252,325 275,338 300,330 325,338 348,325",
        "300,330 262,290 262,248 290,262 300,330",
        "300,330 314,262 344,246 340,292 300,330",
        "300,330 280,390 292,450 276,505",
        "300,330 322,385 310,440 326,485",
    ):
        plate.red(limb(lace, 15), edge=2.4)
    plate.red(oval(300, 330, 17, 15), edge=3)
