"""A market square at night, with every ledge full of pigeons."""

from woodcuts.fields import down, noise
from woodcuts.parts import buildings, ground
from woodcuts.parts.night_road import (
    scrawl,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.15), (360, 0.95)) + noise(150, 14) * 0.15, 0)
    buildings.skyline(plate, 410, 150, False, 5)
    plate.black(rect(390, 110, 510, 420) | poly("378,114 450,16 522,114"), halo=2)
    plate.white(oval(450, 176, 44))
    plate.black(ring(450, 176, 37, width=2) | line("462,156 450,176 466,204", 5))
    ground.cobbles(plate, rect(-20, 408, 620, 620), 60, down((400, 0.3), (600, 0.8)), 2)
    plate.solid(poly("168,90 186,60 204,90 220,380 152,380"), 0.95, 90, depth=10, edge=4)
    for half, y in ((52, 372), (80, 412), (112, 452)):
        plate.solid(rect(186 - half, y, 186 + half, y + 40), 0.9, 0, depth=6, edge=4)
    plate.black(scrawl(168, 250, 208, 356, 11))
    plate.white(
        rect(280, 452, 420, 462)
        | rect(280, 470, 420, 480)
        | rect(274, 506, 426, 518)
        | rect(284, 516, 292, 556).paired(350),
        edge=3,
    )
    plate.black(
        blob("350,436 378,446 384,490 378,536! 322,536! 316,490 322,446")
        | limb("338,530 338,562", 13).paired(350),
        halo=2.5,
    )
    plate.white(oval(350, 416, 20, 19).ragged(2, 5), edge=2.5)
    plate.black(oval(350, 424, 12, 14))
    plate.red(rect(330, 480, 370, 504), edge=2)
    for x, y in (
        (186, 62),
        (128, 410),
        (246, 410),
        (92, 450),
        (276, 450),
        (450, 520),
        (520, 560),
        (220, 560),
        (110, 550),
        (500, 470),
    ):
        bird = blob("-24,-8! -6,-24 6,-26 10,-38 19,-38 26,-31! 19,-28 16,-10 2,-3")
        plate.black((bird | line("2,-6 2,4", 3)).at(x, y, 0.6 + y / 900, flip=x > 340), halo=2.5)
