"""A snapshot of a locked door, and Len on the inside of its keyhole."""

from woodcuts.parts import larch
from woodcuts.parts.snapshot import snapshot
from woodcuts.plate import Plate
from woodcuts.shapes import line, oval, poly


def cut(plate: Plate) -> None:
    p = snapshot(plate, -6)
    p.flat(p.whole, 0.2, 90, pitch=8)
    p.white(oval(0, 0, 196, 270), edge=5, halo=2)
    for x in (-156, 156):
        p.white(oval(x, 30, 13), edge=3)
        p.black(line([(x - 9, 22), (x + 9, 38)], 3))
    keyhole = oval(0, -84, 120) | poly("-52,0 52,0 96,196 -96,196")
    p.black(keyhole, halo=3)
    larch.seated_len(p.clipped(keyhole).at(6, -84, 1.85, 10))
