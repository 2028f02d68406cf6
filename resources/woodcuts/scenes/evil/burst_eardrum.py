"""A man clamps his hands to his ears, and blood runs out under one of them."""

from woodcuts.geometry import polar
from woodcuts.parts import figures, hands
from woodcuts.parts.faces import Face
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, union


def cut(plate: Plate) -> None:
    for side in (0, 1):
        for r in (200, 245, 290, 335):
            wave = [polar(300, 260, side * 180 + a, r + (13 if a % 14 else -13)) for a in range(-49, 50, 7)]
            plate.black(line(wave, 9))
    plate.black(oval(300, 262, 132, 172))
    face = Face(mood="scream", age=0.5, gaunt=0.6)
    figures.bust(plate, 300, 262, 300, face, "front", tone=0.12)
    plate.red(
        oval(450, 262, 58, 66).ragged(14, 16)
        | union(oval(x, y, 16, 7, a) for x, y, a in ((522, 206, -35), (536, 262, 0), (496, 170, -55))),
        edge=2,
    )
    hands.hand(plate, 160, 410, 210, "limp", -91, flip=True, arm=0.2)
    hands.hand(plate, 440, 410, 210, "limp", -89, arm=0.2)
    for x, elbow in ((160, 100), (440, 500)):
        plate.solid(limb([(x, 470), (elbow, 660)], 92, 140), 0.14, 80, folds=36, halo=3)
    plate.tint(
        blob("380,250 420,236 454,256 450,330 436,350 430,424 414,420 410,340 396,380 384,330").moved(34, 10)
    )
    plate.red(limb("456,428 462,470 478,520", 16, 10, 18))
