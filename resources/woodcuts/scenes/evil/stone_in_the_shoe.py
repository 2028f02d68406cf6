"""A sharp, bloodied stone is tipped out of a canvas boot."""

from woodcuts.fields import down, noise
from woodcuts.geometry import along, polar
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((470, 0), (600, 0.5)), 0)
    boot = blob(
        "-176,70! -182,0 -164,-60 -170,-138! -110,-126 -48,-148! -16,-76 60,-24 150,-4 196,30 198,70!"
    )
    p = plate.at(285, 250, 1.02, 150)
    p.solid(boot, 0.92, 60, depth=36, edge=4)
    p.flat(blob("120,-10! 170,4 196,34 198,70! 112,70! 108,26"), 1, 0, edge=4)
    p.white(limb("-172,78 190,78", 42), edge=4)
    p.black(line("-186,74 204,74", 7) | union(rect(x, 90, x + 10, 104) for x in range(-170, 190, 24)))
    p.black(oval(-108, -136, 62, 20, -4), halo=4)
    p.shade(boot & rect(-200, -110, 110, 56), 0.62 + noise(50) * 0.2, 50)
    p.white(oval(-112, -40, 28), edge=5)
    p.black(strokes("-74,-108 -44,-36 30,14 104,30; -178,10 -130,24 -104,58", 5))
    for x, y, a in along("-50,-106 -22,-54 40,-10 100,8", 30):
        p.black(oval(x, y, 7) | limb([(x, y), polar(x, y, a - 75, 28)], 8))
    p.white(limb("-36,-134 10,-160 50,-136 24,-110 -30,-128 0,-196 50,-220", 8), edge=2)
    plate.white(strokes("404,358 406,376 404,394; 432,350 436,374 434,398; 462,336 470,366 468,398", 6))
    stone = poly("322,470 340,424 384,398 412,412 452,406 484,452 466,496 404,512 350,502").ragged(3, 14)
    plate.red(oval(404, 520, 120, 20).ragged(5, 14))
    plate.flat(stone, 1, 0, edge=4, halo=3)
    plate.shade(stone & poly("392,446 440,462 490,440 490,520 330,520"), 0.5, 60)
    plate.shade(stone & poly("440,462 490,440 490,520 462,494"), 0.4, 140)
    plate.black(line("384,400 392,446 350,476", 4) | line("392,446 440,462 462,494", 4))
    plate.tint(stone & oval(384, 398, 30, 24).ragged(5, 9))
