"""A juror sleeps on a red cushion under a cobweb, with a pair of scales hanging level overhead."""

from woodcuts.geometry import polar
from woodcuts.parts import buildings, figures, interiors, props, skies
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, union


def cut(plate: Plate) -> None:
    skies.night(plate)
    plate.white(
        union(line([(0, 0), polar(0, 0, a, 400)], 2.5) for a in range(5, 90, 16))
        | union(line([polar(0, 0, a, r) for a in range(5, 90, 16)], 2.5) for r in range(70, 380, 50))
    )
    props.chain(plate, "350,-10 350,150", 30, white=True)
    plate.white(limb("130,190 350,160 570,190", 12, 26, 12) | oval(350, 160, 26), edge=2)
    plate.white(line("50,400 130,190 210,400", 4).paired(350))
    plate.solid(blob("36,400! 224,400! 190,444 130,460 70,444").paired(350), 0.9, 0)
    plate.solid(
        blob("70,470! 350,500 630,470! 606,700 640,930! 350,900 60,930! 94,700"), 0.8, 30, red=True, halo=0
    )
    figures.bust(
        plate,
        350,
        700,
        300,
        Face(mood="asleep", age=0.8, gaunt=-0.3, beard=1.4, fair=True, hair="tonsure"),
        "front",
        turn=-16,
        tone=0.15,
    )
    buildings.planks(plate, rect(-20, 1070, 720, 1220), 0.75, 70)
    interiors.beam(plate, "-20,1070 720,1070", 44, 0.9)
