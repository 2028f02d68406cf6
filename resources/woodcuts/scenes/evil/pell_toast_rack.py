"""Toast in a rack, and a whistled tune going up to the ceiling."""

from woodcuts.parts.pell_house import tabletop
from woodcuts.parts.pell_things import toast
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, rect, union


def cut(plate: Plate) -> None:
    tabletop(plate, 430)
    plate.flat(rect(-20, -20, 620, 60), 0.7, 0, texture="gouge", edge=3)
    plate.white(oval(290, 520, 220, 46), edge=4, halo=3)
    for x in (390, 300, 210):
        toast(plate.at(x, 420, 1.3, -4))
        plate.black(limb(f"{x - 70},520 {x - 60},430 {x - 20},410 {x + 10},450 {x + 10},524", 7), halo=2)
    note = oval(0, 0, 19, 14, -20) | line("15,-4 15,-70", 6) | limb("15,-68 36,-52 38,-30", 9, 8, 2)
    plate.red(
        union(
            note.at(x, y, s, t)
            for x, y, s, t in (
                (110, 280, 0.9, -14),
                (220, 220, 1.1, 6),
                (350, 200, 1.2, -8),
                (470, 140, 1.3, 12),
            )
        ),
        halo=2,
    )
