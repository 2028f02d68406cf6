"""The rods cross over what lies under the turf."""

from woodcuts.fields import down, noise
from woodcuts.parts import bones, ground, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, rect


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.55), (130, 1)) + noise(240, 30, seed=9) * 0.2, 0, pitch=8)
    trees.bare(plate.at(330, 330, 0.2), 0)
    soil = ground.below("0,338 300,322 600,334")
    plate.flat(soil, 0.18 + noise(220, 26, seed=2) * 0.14, 3, pitch=8, texture="gouge", edge=8)
    ground.grass(plate, rect(0, 328, 600, 338), 30, 16)
    for x, y in rect(0, 370, 600, 600).scatter(76, 3):
        plate.solid(oval(x, y, 12, 7, x), 0.7, halo=0)
    plate.black(oval(310, 450, 230, 92))
    bones.ribcage(plate, 320, 444, 150, turn=-84)
    bones.bone(plate, "330,520 450,536")
    bones.bone(plate, "470,440 580,470")
    bones.skull(plate, 246, 428, 156, turn=-38, gape=0.6, red_eyes=True)
    for flip in (False, True):
        p = plate.at(470 if flip else 130, 214 if flip else 204, 1, -10 if flip else 10, flip)
        rod = line("0,84 0,-72", 16) | line("0,-72 286,-8", 16)
        p.red(rod | oval(0, -72, 8) | oval(286, -8, 11), edge=3.5, halo=3)
        p.solid(blob("-110,-14 -60,-34 -20,-44 10,-20 10,50 -40,56 -110,44"), 0.98, 60, edge=4, halo=2)
        for i in range(4):
            p.solid(
                limb([(-24, -24 + i * 23), (8, -26 + i * 23), (24 - i * 2, -20 + i * 23)], 24, 26, 23),
                1,
                80,
                edge=3.5,
                halo=0,
                contrast=0.6,
            )
        p.solid(limb("-62,-16 -34,-44 6,-48", 34, 28, 22), 1, 80, edge=3.5, halo=0, contrast=0.6)
        p.solid(blob("-80,-30! -74,60! -200,100! -200,-30!"), 0.15, 80, folds=26, halo=3)
