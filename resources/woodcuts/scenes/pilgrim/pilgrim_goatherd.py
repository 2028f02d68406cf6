"""A woman with two small red horns stands cheek to cheek with a goat."""

from woodcuts.parts import figures, ground, hands, highbench, props, skies
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb


def cut(plate: Plate) -> None:
    skies.gale(plate, 0.5)
    ground.mountains(plate, "-20,760 120,560 280,720 520,520 720,740", 1000)
    figures.bust(plate, 250, 470, 320, Face("woman", "calm", 0.4, 0.2, "long"), tone=0.15, turn=6)
    plate.solid(
        limb("196,350 170,280 190,206", 56, 40, 2) | limb("316,346 352,284 344,210", 52, 38, 2),
        0.9,
        0,
        red=True,
        halo=0,
        edge=4,
    )
    plate.solid(
        blob("420,780! 570,780! 640,1000 700,1230! 330,1230! 370,1000").furry(26, 16),
        0.85,
        90,
        texture="gouge",
        halo=4,
    )
    highbench.goat_head(plate.at(490, 740, 1.5, -10))
    props.bell(plate.at(520, 1010, 0.5), 0.2)
    hands.hand(plate, 250, 1110, 200, "open", -20, arm=0.6, sleeve=0.3)
