"""A straw hive in mourning ribbon, whose comb has been built into a skull."""

from woodcuts.fields import across, noise
from woodcuts.geometry import along, polar
from woodcuts.parts import (
    bones,
    buildings,
    skies,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, stroke, strokes, union


def _bee(view: Plate) -> None:
    view.black(strokes("0,0 16,6 22,20; 0,-4 16,-12 20,-22; 4,-18 8,-28 14,-32", 3).paired(), halo=1)
    view.red(oval(0, 14, 12, 20), edge=2, halo=0)
    view.black((line("-12,9 12,9", 5) | line("-12,20 12,20", 5)) | oval(0, -6, 10) | oval(0, -18, 7))
    view.white(oval(22, 0, 18, 8, 25).paired(), edge=2)


def cut(plate: Plate) -> None:
    skies.night(plate)
    cell = poly([polar(0, 0, a, 30) for a in range(30, 390, 60)])
    comb = union(cell.at(i * 60 + j % 2 * 30, j * 52) for i in range(11) for j in range(13))
    plate.flat(comb, 0.3 + noise(110, seed=8) * 0.3, 30)
    plate.black(oval(300, 350, 205, 265))
    buildings.planks(plate, poly("90,465 510,465 560,520 40,520"), 0.7, 20, 0)
    plate.flat(rect(40, 522, 560, 548), 0.3, 0, edge=3, halo=2)
    for i, half in reversed(list(enumerate((34, 76, 108, 130, 146, 157, 164, 168, 170, 170)))):
        y = 122 + i * 38
        course = [
            (300 - half, y),
            (300 - half / 2, y + 10),
            (300, y + 13),
            (300 + half / 2, y + 10),
            (300 + half, y),
        ]
        plate.solid(limb(course, 43), across((170, 0.9), (450, 0.65)), 4, halo=0, edge=3, pitch=5)
        plate.black(union(stroke("2,-19 -2,0 2,19", 4.5).at(x, v, 1, a) for x, v, a in along(course, 42)))
    hole = blob("300,262 364,286 382,350 356,420 335,470 265,470 244,420 218,350 236,286")
    plate.black(hole.grown(10).ragged(7, 12))
    bones.skull(plate, 300, 366, 192, "front")
    small = cell.scaled(0.36)
    cells = union(
        (small - small.scaled(0.8)).at(244 + i * 18 + j % 2 * 9, 280 + j * 15.5)
        for i in range(7)
        for j in range(4)
    )
    plate.black(cells & oval(300, 335, 66, 62))
    plate.black(limb("182,200 300,222 418,200", 30), halo=2)
    plate.black(
        blob("400,204! 420,150 462,150 458,192")
        | blob("400,204! 470,200 492,232 456,246")
        | blob("400,204! 448,280 462,360! 440,342! 424,364! 418,280"),
        halo=3,
    )
    for x, y, size, turn in (
        (140, 190, 1.6, 40),
        (190, 400, 1.4, 70),
        (480, 410, 1.5, -50),
        (215, 85, 1.1, 110),
        (420, 75, 1.2, -130),
        (272, 362, 0.8, -30),
        (85, 330, 1.1, 10),
        (390, 490, 1.1, -70),
        (530, 280, 1, -20),
    ):
        _bee(plate.at(x, y, size, turn))
