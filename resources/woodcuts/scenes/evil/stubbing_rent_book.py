"""An open ledger, pinned through by a thorn, with a thumbprint against each year."""

from woodcuts.fields import across, noise
from woodcuts.parts.blackthorn import sloe, thorn
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.2 + noise(300, 10) * 0.2, 0)
    p = plate.at(300, 320, 1, -7)
    p.black(rect(-272, -190, 272, 206), halo=3)
    for side in (p, p.at(0, 0, flip=True)):
        side.flat(
            blob("0,-166! 110,-190 256,-176! 256,186! 110,176 0,196!"), across((0, 0.5), (50, 1)), 90, edge=3
        )
    for row, y in enumerate(range(-130, 170, 44)):
        for x in (-230, 40):
            if x < 0 or row < 4:
                p.black(limb([(x + i * 7, y + (i * i * 7 + row * 5) % 13 - 6) for i in range(19)], 2.6))
                p.red(oval(x + 166, y, 12, 16, row * 20), edge=1)
            p.black(line([(x, y + 20), (x + 190, y + 20)], 1.4))
    p.black(oval(130, 100, 22, 14).ragged(6, 8))
    thorn(plate, "442,404 480,300 470,170 530,20", 24)
    sloe(plate, 520, 190, 17)
    sloe(plate, 546, 216, 15)
