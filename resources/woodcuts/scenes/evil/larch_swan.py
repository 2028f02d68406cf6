"""A swan pedalo heads out to sea under a high sun."""

from woodcuts.fields import down, lines, noise
from woodcuts.parts import skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, poly, rect, strokes


def cut(plate: Plate) -> None:
    skies.dawn(plate, 130, 110, 52, red=True)
    plate.flat(
        rect(0, 330, 600, 600), down((330, 0.5), (600, 0.2)), lines(0) + noise(50, 30) * 8, pitch=8, edge=2
    )
    for x, y, size in ((130, 318, 0.9), (196, 304, 1.1), (266, 318, 1), (326, 346, 0.7), (378, 340, 0.7)):
        plate.black(
            (
                oval(0, -30, 21)
                | oval(0, 36, 30, 48)
                | limb("-20,10 -40,-20 -36,-56", 14, 10)
                | limb("20,10 36,-20 40,-52", 14, 10)
            ).at(x, y, size),
            halo=2,
        )
    swan = blob("40,320! 120,372 300,380 420,370 490,420 460,496 280,516 110,490 56,410") | limb(
        "450,420 478,330 440,230 462,164 506,176", 84, 58, 46, 46, 48
    )
    plate.solid(swan, 1.05, 10, cross=False, edge=4, depth=40)
    plate.red(poly("520,162 580,204 510,200"), edge=3)
    plate.black(
        oval(496, 170, 6)
        | strokes("120,410 230,410 370,420; 140,440 240,446 360,440; 176,470 260,478 346,460", 6)
    )
    plate.white(
        strokes(
            "20,520 120,506 220,530; 250,536 380,520 520,504; 60,566 170,554 260,570;"
            " 380,570 480,552 590,560",
            12,
        )
    )
