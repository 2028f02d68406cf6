"""A bearded king in a red crown holds a flaming sword upright before a stormy sky."""

from woodcuts.parts import figures, hands, highbench, skies
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    skies.storm(plate, 900)
    figures.bust(
        plate,
        270,
        540,
        320,
        Face(mood="stern", age=1, gaunt=0.5, hair="long", beard=1.8, fair=True),
        tone=0.1,
    )
    highbench.crown(plate.at(268, 430, 1.25, -3))
    highbench.flaming_sword(plate.at(570, 1010, 1.6))
    hands.hand(plate, 490, 1070, 170, "grip", -20, arm=0.7, sleeve=0.4)
