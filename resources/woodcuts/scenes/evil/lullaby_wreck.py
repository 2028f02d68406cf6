"""A small car under a fallen trunk, with its radio still lit."""

from woodcuts.fields import down, noise
from woodcuts.parts import ground, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, line, oval, poly, rect


def cut(plate: Plate) -> None:
    plate.flat(plate.whole, down((0, 0.1), (400, 0.5)) + noise(14, 300) * 0.3, 90)
    plate.black(ground.below("0,450 600,440"))
    body = blob("50,470! 50,370 150,340! 200,256! 280,300! 330,296! 420,240! 500,330 550,360 550,470!")
    plate.solid(body, 0.85, 0, depth=24, bump=0.7, cross=False, edge=4)
    plate.black(
        poly("176,344 210,286 280,322 280,346")
        | poly("304,346 304,322 334,320 412,270 466,340")
        | line("292,330 292,460", 3)
    )
    plate.red(rect(206, 324, 252, 342))
    for x in (150, 450):
        plate.black(oval(x, 466, 54), halo=3)
        plate.solid(oval(x, 466, 24), 0.7)
    plate.black(trees.branch(400, 200, -80, 80, 30, 2) | trees.branch(180, 220, -110, 70, 24, 5), halo=2)
    plate.solid(limb("-40,270 300,244 640,176", 140, 112, 80), 0.62, -8, bump=1, halo=3, edge=5)
    ground.grass(plate, rect(0, 530, 600, 600), 50, 60, True, 3)
