"""A cuckoo clock looks out of the towel that it is wrapped in, on a spare bed."""

from woodcuts.fields import spot
from woodcuts.parts.pell_house import clock
from woodcuts.plate import Plate
from woodcuts.shapes import blob, rect, strokes


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.lighten(rect(-20, -20, 620, 420), spot(120, 120, 280) * 0.6, 90, pitch=8)
    plate.flat(rect(-20, 420, 620, 620), 0.42, 0, pitch=11, edge=3)
    plate.solid(
        blob("110,500 120,280 220,130 320,90 430,170 490,330 500,510 300,550"),
        0.85,
        70,
        folds=50,
        cross=False,
        halo=3,
    )
    clock(plate.at(306, 350, 0.78, 6), 9, False)
    for shape in (
        "104,330! 200,410 340,470 440,540! 260,570 90,530",
        "500,340! 420,430 260,500 200,560! 400,566 520,520",
    ):
        plate.solid(blob(shape), 0.98, 20, folds=50, hang=20, cross=False, edge=4)
    plate.black(strokes("506,380 430,462 290,526; 512,410 440,486 330,540", 9))
