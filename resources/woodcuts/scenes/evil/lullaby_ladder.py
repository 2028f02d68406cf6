"""People climb the mast's ladder in their nightclothes."""

from woodcuts.fields import noise, spot
from woodcuts.parts.night_road import (
    beacon,
    lattice,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.25 + spot(300, 40, 460) * 0.8 + noise(140, 20) * 0.2, -14)
    beacon(plate, 300, 30, 22, 3)
    plate.black(lattice(300, 760, 40, 300, 7, 6))
    plate.black(line("240,620 294,50", 7).paired(300), halo=2)
    plate.black(
        union(
            line([(300 - 6 - 54 * t, 50 + 570 * t), (306 + 54 * t, 50 + 570 * t)], 2 + 5 * t)
            for t in ((i / 22) ** 1.5 for i in range(23))
        ),
        halo=1,
    )
    for y, s, flip in ((160, 0.45, False), (300, 0.8, True), (560, 1.4, False)):
        p = plate.at(300, y, s, flip=flip)
        arms = line("-20,-120 -42,-146 -30,-186", 13) | line("20,-120 46,-116 34,-150", 13)
        legs = line("-12,-40 -14,22", 15) | line("14,-44 32,-30 22,-4", 15)
        p.solid(
            blob("-24,-128! 24,-128! 24,-80 34,-30! -32,-26! -22,-80") | arms | legs,
            0.97,
            80,
            cross=False,
            edge=4,
        )
        p.black(oval(0, -142, 15, 17), halo=1.5)
