"""A snapshot of a funeral in the rain: Len has the umbrella, and the stone has no name."""

from woodcuts.fields import down
from woodcuts.parts import larch
from woodcuts.parts.likeness import fingers
from woodcuts.parts.snapshot import snapshot
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, union


def cut(plate: Plate) -> None:
    p = snapshot(plate, -3)
    p.flat(p.whole, down((-238, 0.55), (220, 0.72)), 72, pitch=9)
    p.black(line("-6,-190 -6,40", 6), halo=1.5)
    larch.seated_len(p.at(66, -52, 1.3, -7))
    canopy = (oval(0, -132, 200, 96) & rect(-240, -240, 240, -132)) - union(
        oval(x, -128, 40, 20) for x in range(-160, 200, 80)
    )
    p.black(canopy, halo=2)
    p.white(union(line([(0, -226), (x * 0.7, -190), (x, -138)], 1.4) for x in (-120, -40, 40, 120)), edge=0)
    p.black(oval(-72, -26, 36, 42) | blob("-92,10! -50,10! -8,50 4,240! -160,240! -146,60"), halo=2)
    p.solid(limb("4,50 -60,40 -128,52", 50, 40, 34), 0.85, 20, red=True, cross=False)
    fingers(
        p,
        "-120,36! -120,70! -146,76 -154,54 -142,38",
        "-148,62 -146,104; -136,70 -130,112; -124,70 -114,104",
        12,
        bony=False,
    )
    p.solid(oval(20, 160, 84, 52) | rect(-64, 160, 104, 240), 0.95, 90, halo=3)
    p.black(line("20,122 20,164", 6) | line("6,136 34,136", 6))
