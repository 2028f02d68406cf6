"""Len at the wheel of your car, seen through the windscreen."""

from woodcuts.fields import rays, spot
from woodcuts.parts import larch
from woodcuts.parts.likeness import fingers
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, rect, ring, union


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    plate.solid(blob("70,70! 300,46 530,70! 600,400! 620,620! -20,620! 0,400!"), 0.6, 0)
    glass = blob("100,100! 300,80 500,100! 560,400! 300,416 40,400!")
    plate.black(glass, halo=4)
    inside = plate.clipped(glass)
    inside.lighten(glass, spot(300, 220, 280) * 0.75, rays(300, 200))
    for x in (136, 464):
        inside.black(
            oval(x, 210, 42, 30) | blob("-50,0! 50,0! 66,60 66,170! -66,170! -66,60").moved(x, 256), halo=2
        )
    larch.seated_len(inside.at(300, 206, 1.75))
    inside.black(ring(300, 430, 116, 92, 20) | line("190,420 410,420", 18), halo=2)
    for x in (214, 386):
        fingers(
            inside.at(x, 352),
            "-22,-4! 22,-4! 24,14 -24,14",
            "-18,0 -18,34; -6,-2 -6,38; 6,-2 6,38; 18,0 18,34",
            12,
            bony=False,
        )
    plate.black(rect(190, 480, 410, 590), halo=3)
    plate.white(union(line([(x, 490), (x, 580)], 8) for x in range(210, 400, 20)), edge=0)
    for x in (90, 510):
        plate.white(oval(x, 520, 54), edge=7, halo=2)
        plate.black(ring(x, 520, 32, width=3))
