"""A pilgrim with an eye patch and a red peg leg stands before a chart of a whole body."""

from woodcuts.parts import buildings, faces, figures, ground, hands, interiors
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect


def cut(plate: Plate) -> None:
    buildings.masonry(plate, plate.whole, 0.08, 70)
    interiors.flagstones(plate, rect(-20, 1000, 720, 1220), (350, 500), 0.95, 220)
    plate.white(rect(330, 70, 670, 720), edge=3)
    for y in (70, 720):
        plate.solid(limb([(320, y), (680, y)], 34), 0.85, 0)
    figures.silhouette(plate, 500, 670, 500, "raise", robed=False)
    ground.shadow(plate, 260, 1140, 170, 22)
    plate.solid(
        limb("290,860 296,930", 80, 60) | limb("296,930 300,1136", 34, 24), 0.9, 90, red=True, halo=0, edge=4
    )
    plate.solid(
        limb("190,860 186,1000 190,1110", 74, 62, 40) | blob("214,1100! 214,1144! 100,1144! 150,1112"),
        0.5,
        20,
        halo=3,
    )
    plate.solid(
        blob("180,520! 290,520! 350,590 344,740 370,890! 110,890! 130,740 110,600").ragged(4, 26),
        0.75,
        85,
        folds=40,
        halo=4,
    )
    plate.white(line("390,640 420,1144", 20) | limb("350,630 390,644 430,626", 22), edge=4)
    plate.solid(limb("326,580 376,680 392,760", 62, 56, 48), 0.75, 30, halo=2)
    hands.hand(plate, 392, 770, 90, "grip", 84)
    plate.black(line("126,740 346,746", 16))
    faces.head(plate, 236, 420, 210, Face(mood="calm", hat="wide", hat_tone=0.6), "front")
    plate.black(oval(270, 424, 29, 25) | line("168,378 310,440", 7))
