"""A snapshot of a first bicycle, with Len holding the saddle."""

from woodcuts.fields import down
from woodcuts.parts import larch
from woodcuts.parts.likeness import fingers
from woodcuts.parts.snapshot import snapshot
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, rect, ring


def cut(plate: Plate) -> None:
    p = snapshot(plate, -5)
    p.flat(p.whole, down((-238, 0.6), (-40, 1)), 0)
    p.flat(rect(-240, 170, 240, 230), 0.4, 0, edge=2)
    p.solid(
        limb("-160,60 -176,130 -200,200", 56, 46, 36) | limb("-110,60 -90,130 -110,200", 56, 46, 36), 0.2, 80
    )
    larch.seated_len(p.clipped(rect(-240, -240, 0, -30) | oval(-134, -10, 100, 104)).at(-120, -150, 1.1, 6))
    p.black(ring(0, 150, 52, width=9) | ring(160, 150, 52, width=9), halo=1)
    p.black(
        line("0,150 40,70 76,150 0,150", 7)
        | line("76,150 140,70 40,76", 7)
        | line("160,150 132,30 112,24", 7)
    )
    p.black(oval(74, -62, 28) | limb("66,-26 44,50", 46, 50) | limb("70,-14 96,14 118,24", 18, 13), halo=2)
    p.black(limb("46,56 92,84 76,140", 28, 20, 15) | oval(84, 146, 17, 8))
    p.solid(limb("-56,-50 -40,10 0,56", 46, 38, 30), 0.85, 20, red=True, cross=False)
    fingers(p, "-10,66! 10,46! 26,58 22,78 4,80", "20,62 38,70; 16,72 34,82; 8,78 22,90", 11, bony=False)
