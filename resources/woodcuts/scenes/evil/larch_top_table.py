"""Len rises at the top table, and every glass goes up."""

from woodcuts.fields import noise
from woodcuts.parts import fire, larch
from woodcuts.parts.likeness import fingers
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, stroke, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    fire.glow(plate, 300, 170, 330)
    larch.palm(plate.at(60, 420, 1.1), 250, 20, seed=1)
    larch.palm(plate.at(540, 420, 1.1), 250, -20, seed=6)
    plate.solid(limb("370,250 440,240 452,160", 56, 48, 36), 0.85, 30, red=True, cross=False)
    larch.seated_len(plate.at(300, 136, 1.4))
    glass = blob("-20,-80! 20,-80! 18,-46 0,-30 -18,-46") | line("0,-34 0,10", 5) | oval(0, 10, 15, 4)
    plate.white(glass.moved(454, 128), edge=2, halo=2)
    fingers(
        plate, "436,156! 468,156! 474,126 456,112 436,124", "464,118 446,112; 466,130 444,126", 13, bony=False
    )
    plate.flat(rect(0, 380, 600, 600), 0.95 + noise(14, 300) * 0.3, 90, edge=3)
    plate.black(union(stroke([(x, 390), (x + 60, 424), (x + 120, 390)], 7) for x in range(0, 600, 120)))
    for x in (110, 160, 490):
        fire.candle(plate.at(x, 384, 0.6))
    for x, y in ((40, 520), (170, 540), (300, 526), (430, 544), (560, 520)):
        plate.black(
            oval(x, y, 32, 38)
            | oval(x, y + 90, 66, 60)
            | limb([(x + 44, y + 60), (x + 66, y + 10), (x + 60, y - 40)], 26, 20, 16),
            halo=2,
        )
        plate.black(glass.at(x + 60, y - 44, 0.75), halo=2)
