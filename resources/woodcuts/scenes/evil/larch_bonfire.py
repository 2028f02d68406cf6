"""A garden incinerator, stuffed with cards and letters."""

from woodcuts.fields import spot
from woodcuts.parts import fire
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, poly, rect, ring, stroke, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    fire.glow(plate, 300, 260, 300)
    fire.flames(plate, 300, 330, 290, 300, seed=2)
    for x, y, turn in ((110, 150, -24), (490, 120, 30), (230, 280, -16), (370, 270, 20), (470, 260, 50)):
        page = plate.at(x, y, 1, turn)
        page.white(rect(-36, -48, 36, 48) - oval(36, -48, 26).ragged(5, 9), edge=2.5, halo=1)
        page.black(
            union(
                stroke([(-26, row), (-12, row - 5), (0, row + 2), (24, row - 2)], 3)
                for row in (-16, 0, 16, 32)
            )
        )
    plate.flat(rect(0, 540, 600, 600), spot(300, 560, 240, 60) * 0.8, 0, texture="gouge")
    plate.white(
        line("210,520 190,580", 14) | line("390,520 410,580", 14) | ring(154, 380, 22, 26, 9).paired(300),
        edge=2,
    )
    plate.solid(poly("156,320 444,320 412,540 188,540"), 0.72, 90, pitch=12, cross=False)
    plate.white(limb("156,322 300,330 444,322", 18), edge=3)
    plate.red(union(oval(x, y, 12) for x in range(220, 390, 40) for y in (466, 506)), edge=3)
