"""A vast egg lies under a village, and an eye looks out through the crack."""

from woodcuts.fields import down, noise, rings
from woodcuts.parts import bones, ground, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, oval, poly, rect, stroke, union


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.55), (50, 1)), 0)
    earth = ground.below("0,112 140,96 300,74 460,94 600,116")
    plate.black(earth)
    plate.lighten(earth, noise(160, 20) * 0.14 + 0.17, rings(300, 420))
    for x, y in ((70, 108), (136, 98), (210, 86), (400, 86), (470, 98)):
        plate.black(poly("-20,6 -20,-24 0,-44 8,-36 8,-46 15,-46 15,-30 20,-24 20,6").moved(x, y))
        plate.white(rect(x - 5, y - 20, x + 5, y - 8))
    plate.black(poly("280,80 280,44 292,10 304,44 334,50 334,80"))
    for x, y, angle in ((90, 116, 85), (170, 104, 110), (440, 100, 75)):
        plate.white(trees.branch(x, y, angle, 50, 8, seed=x))
    bones.skull(plate, 62, 470, 64, turn=-30)
    bones.bone(plate, "60,540 130,566")
    plate.white(line("530,110 510,520", 5) | line("562,114 542,520", 5))
    plate.white(
        union(line(f"{530 - i * 1.4},{126 + i * 28} {562 - i * 1.4},{128 + i * 28}", 4) for i in range(14))
    )
    p = plate.at(298, 330, 1, 9)
    egg = blob("0,-218 84,-176 150,-56 166,60 116,172 0,214 -116,172 -166,60 -150,-56 -84,-176")
    p.black(egg.grown(14))
    p.solid(egg, 0.98, 25, pitch=7, contrast=0.75)
    p.black(union(oval(x, y, 2 + i % 3) for i, (x, y) in enumerate(egg.grown(-16).scatter(44))))
    hole = poly(
        "-104,0 -70,-22 -62,-58 -26,-44 4,-78 28,-46 74,-54 72,-20 110,6 74,26 62,62 22,48 "
        "-8,76 -32,46 -74,52 -72,20"
    )
    p.black(hole | line("-100,0 -124,-18 -140,8 -160,-4", 8) | line("106,6 126,-16 156,6", 8))
    p.black(
        line("4,-74 -12,-108 14,-130 2,-166", 7)
        | line("-8,72 10,104 -12,128 -2,156", 6)
        | line("-12,-108 -46,-120", 4)
    )
    p.red(blob("-72,4! -34,-28 30,-30 76,0! 32,32 -30,34"))
    p.black(stroke("2,-36 4,0 2,38", 20))
    p.white(oval(-18, -10, 7))
