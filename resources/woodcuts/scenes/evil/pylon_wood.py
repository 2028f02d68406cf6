"""A pylon stands over the firs, hung with what the walkers gave up."""

from itertools import pairwise

from woodcuts.fields import noise, spot
from woodcuts.parts import ground, skies, trees
from woodcuts.parts.figures import silhouette
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect, ring, strokes, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, spot(300, 250, 300, 280) * 1.4 + noise(150, 18) * 0.16, 0)
    trees.treeline(plate, 480, 130, 4)
    mast = plate.at(300, 0, 1, 0)
    levels = [
        (60, 2),
        (120, 17),
        (160, 20),
        (200, 23),
        (240, 27),
        (284, 33),
        (340, 48),
        (410, 74),
        (500, 112),
    ]
    steel = line([(w, y) for y, w in levels], 8)
    for (y, w), (y2, w2) in pairwise(levels):
        steel |= line([(w, y), (-w2, y2), (0, y2)], 4.5)
    arms = ((140, 96), (208, 150), (276, 116))
    for y, reach in arms:
        steel |= line([(18, y - 26), (reach, y), (0, y)], 5.5) | line(
            [(26, y), (44, y - 19), (60, y), (74, y - 10)], 3
        )
        steel |= union(oval(reach, y + d, 8, 2.6) for d in (8, 15, 22, 29))
        steel |= limb([(reach, y + 30), (reach + 110, y + 34), (340, y - 30)], 2.5)
    mast.black(steel.paired(), halo=2)
    skies.fog(plate, 482, 50, 2)
    plate.flat(ground.below("0,506 300,496 600,510"), 0.16 + noise(30, 10) * 0.2, 0, texture="gouge")
    plate.white(ring(300, 540, 150, 28, width=15).ragged(2, 10) | limb("290,568 240,620", 18, 50))
    for x, y, size, seed in ((78, 560, 0.8, 1), (532, 560, 0.86, 2), (-6, 660, 1.35, 3), (612, 670, 1.4, 4)):
        trees.pine(plate.at(x, y, size), 0, seed=seed)
    plate.black(line("150,238 150,272", 2.5) | line("416,306 416,336", 2.5) | line("450,238 452,258", 2.5))
    coat = blob("0,0! 14,6 24,28! 46,40 58,100! 42,104! 34,64! 36,122! 0,124!").paired()
    hung = plate.at(154, 268, 0.95, 5)
    hung.solid(coat, 0.9, 80, red=True, depth=10, halo=3)
    hung.black(oval(0, 24, 12, 14) | line("0,36 0,122", 3) | line("10,92 26,96", 3).paired())
    boot = blob("-10,0! 12,0! 14,28 40,38 42,52! -14,52! -14,30")
    for x, y, turn in ((412, 334, 24), (452, 256, 40)):
        plate.red(boot.at(x, y, 1, turn), edge=3, halo=2)
        plate.black(
            (rect(-14, 45, 42, 53) | strokes("2,10 13,9; 2,18 14,17; 6,28 16,25", 3)).at(x, y, 1, turn)
        )
    silhouette(plate, 330, 530, 76, "walk", robed=False, halo=2.5)
