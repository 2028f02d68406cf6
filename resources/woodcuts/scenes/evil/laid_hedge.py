"""Sunrise over stubble, and a low hedge with its gate shut."""

from woodcuts.parts import birds, ground, skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, line, rect, stroke, union


def cut(plate: Plate) -> None:
    skies.dawn(plate, 300, 300, 80, red=True)
    plate.white(rect(-20, 320, 620, 620))
    ground.furrows(plate, rect(-20, 320, 620, 620), 300, 280)
    for p in (plate, plate.at(600, 0, flip=True)):
        p.black(blob("-20,400! 90,380 200,396! 200,520! -20,530!").furry(14, 12), halo=2)
        p.white(union(stroke([(x, 516), (x + 40, 470), (x + 96, 416)], 6) for x in range(-80, 120, 30)))
        p.white(rect(194, 370, 216, 530), edge=4)
    gate = union(rect(216, y, 384, y + 16) for y in range(396, 510, 32)) | line("220,504 380,400", 15)
    plate.black(gate.grown(3))
    plate.white(gate)
    birds.flying_crow(plate, 470, 130, 80)
