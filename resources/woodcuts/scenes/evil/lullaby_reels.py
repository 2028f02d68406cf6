"""A reel-to-reel machine, with the tape running off it."""

from woodcuts.fields import noise
from woodcuts.plate import Plate
from woodcuts.shapes import limb, line, oval, poly, rect, ring, stroke, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, 0.85 + noise(200, 8) * 0.2, 0)
    plate.solid(rect(60, 150, 540, 500), 0.1, depth=14, halo=3)
    plate.red(line("90,260 220,390 380,390 490,240", 7))
    for x, wound in ((170, 104), (430, 58)):
        plate.white(oval(x, 200, 122), edge=5)
        for a in (20, 140, 260):
            slot = poly("30,-12 100,-46 110,0 100,46 30,12").at(x, 200, 1, a + x)
            plate.black(slot)
            plate.red(slot.grown(-3) & oval(x, 200, wound))
        plate.black(ring(x, 200, 13, width=7))
    plate.solid(rect(246, 356, 354, 406), 0.9, depth=8)
    plate.white(union(rect(x, 440, x + 36, 478) for x in range(90, 300, 46)) | rect(400, 424, 510, 480))
    plate.black(line("455,478 424,436", 4) | stroke("410,450 455,432 500,450", 4))
    plate.red(limb("380,392 372,500 300,560 240,540 290,520 380,570 520,550 620,580", 8), edge=2)
