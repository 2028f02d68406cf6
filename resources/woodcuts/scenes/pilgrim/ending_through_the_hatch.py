"""A scullion looks through a lit hatch, holding an empty flour sack upside down."""

from woodcuts.fields import spot
from woodcuts.parts import beasts, buildings, figures, hands, interiors
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect


def cut(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.07, 70)
    hatch = rect(70, 150, 630, 900)
    plate.white(hatch.grown(18), edge=4)
    plate.flat(hatch, spot(260, 430, 380) * 0.6 + 0.5, 0, edge=5)
    inside = plate.clipped(hatch)
    figures.bust(
        inside, 250, 450, 290, Face("woman", "stare", 0.3, 0.2, hat="coif", gaze=(-0.5, 0.6)), tone=0.2
    )
    buildings.planks(plate, rect(70, 150, 630, 250), 0.6, 50, 0)
    plate.solid(limb("330,740 400,800 420,520", 84, 80, 56), 0.2, 60, halo=3)
    plate.solid(
        blob("410,370! 500,392 604,360! 600,470 570,600 544,650! 584,720! 510,736 440,720! 474,650! 430,560"),
        0.85,
        85,
        folds=36,
        red=True,
        halo=0,
        edge=4,
    )
    plate.black(
        oval(512, 722, 66, 16)
        | limb("474,650 510,658 546,650 590,690", 9)
        | line("500,450 560,446 564,510 504,514 500,450", 4)
    )
    hands.hand(plate, 414, 490, 130, "grip", -76)
    plate.black(oval(505, 780, 6) | oval(524, 816, 5) | oval(510, 856, 6))
    interiors.beam(plate, "30,920 670,920", 56, 0.9)
    for i in range(6):
        plate.solid(oval(220 + i % 2 * 10, 1150 - i * 26, 150, 30), 0.97, 0, depth=8, halo=0, edge=4)
    beasts.rat(plate, 520, 1160, 70, flip=True, tone=0.8)
