"""A covered supper goes upstairs in the dark, and something is already lifting the lid."""

from woodcuts.fields import noise, rings
from woodcuts.plate import Plate
from woodcuts.shapes import limb, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    for step in range(9):
        plate.lighten(rect(140 + step * 14, 380 - step * 44, 600, 398 - step * 44), 0.55 - step * 0.04, 0)
    plate.white(poly("84,370 516,370 580,520 580,546 20,546 20,520"), edge=3, halo=2)
    plate.flat(poly("98,384 502,384 552,512 48,512"), 0.5 + noise(90, 6) * 0.2, 0, edge=2)
    plate.white(oval(270, 446, 170, 50), edge=3)
    plate.black(oval(270, 438, 140, 34))
    plate.solid(
        oval(270, 410, 146, 160) & poly("100,200 440,200 440,380 100,436"), 0.95, rings(270, 440), cross=False
    )
    plate.solid(oval(262, 240, 18, 16), 0.9)
    plate.red(
        union(
            limb([(x, 440 - (x - 200) * 0.16), (x + 6, 462), (x - 4, 494 - x % 3 * 6)], 20, 20, 14)
            for x in (290, 316, 341, 365)
        ),
        edge=2,
        halo=1,
    )
    plate.solid(poly("452,380 484,380 490,464 446,464") | oval(468, 380, 16), 1, 90, cross=False)
    plate.white(rect(200, 524, 290, 542).rotated(-3, (240, 530)) | rect(310, 522, 380, 542), edge=2)
    plate.black(strokes("210,535 230,529 250,536 280,530; 318,534 340,528 370,534", 3))
