"""A gaunt man in a red hood shoulders a spade among gravestones."""

from woodcuts.parts import figures, ground, hands, highbench, props, skies
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate


def cut(plate: Plate) -> None:
    skies.stars(plate, 900)
    skies.moon(plate, 180, 200, 120)
    ground.hill(plate, "0,860 350,830 700,860", 0.8, 0.3)
    props.gravestone(plate.at(70, 900, 1.2, -10), cross=True)
    props.gravestone(plate.at(640, 900, 1.1, 9))
    figures.bust(
        plate,
        320,
        560,
        320,
        Face(mood="stern", age=0.8, gaunt=1, hat="hood", red_hat=True, nose=1.3),
        tone=0.15,
    )
    highbench.spade(plate.at(540, 660, 1.75, 190))
    hands.hand(plate, 420, 1010, 200, "grip", -24, arm=0.7, sleeve=0.5)
