"""A taxi meter, and two coins."""

from woodcuts.fields import noise
from woodcuts.parts.night_road import (
    glow,
    scrawl,
)
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, ring


def cut(plate: Plate) -> None:
    plate.black(plate.whole)
    glow(plate, 300, 260, 280, 0.6)
    plate.flat(rect(0, 420, 600, 600), 0.85 + noise(200, 6) * 0.2, 0, edge=3)
    plate.white(line("430,220 480,90", 12), edge=3)
    plate.red(poly("440,40 570,84 548,148 418,104"), edge=4, halo=2)
    plate.solid(blob("110,440! 110,200 170,130 380,130 440,200 440,440!"), 0.15, depth=24, halo=3)
    for x in range(150, 400, 66):
        plate.white(rect(x, 220, x + 54, 310))
        plate.black(ring(x + 27, 252, 13, 15, 7) | limb([(x + 40, 252), (x + 37, 280), (x + 18, 296)], 7))
    plate.white(scrawl(170, 360, 390, 361, 26))
    for x, y in ((220, 510), (370, 524)):
        plate.black(oval(x, y + 12, 64, 36))
        plate.white(oval(x, y, 62, 34), edge=4)
        plate.black(ring(x, y, 50, 26, 2) | oval(x, y - 2, 16, 13))
