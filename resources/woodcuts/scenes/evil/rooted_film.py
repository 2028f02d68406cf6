"""A chest X-ray, with a root branching through the ribs."""

from woodcuts.parts import bones, trees
from woodcuts.plate import Plate
from woodcuts.shapes import blob, rect


def cut(plate: Plate) -> None:
    plate.white(plate.whole)
    plate.black(rect(50, 50, 550, 570))
    plate.lighten(blob("250,50! 350,50! 370,110 520,160 500,570! 100,570! 80,160 230,110"), 0.25, 0)
    bones.ribcage(plate, 300, 100, 420)
    root = (
        trees.branch(300, 580, -92, 170, 30, 5)
        | trees.branch(300, 480, -125, 100, 16, 2)
        | trees.branch(300, 460, -55, 100, 16, 8)
    )
    plate.black(root.grown(3) & rect(50, 50, 550, 570))
    plate.red(root & rect(50, 50, 550, 570))
    plate.solid(rect(130, 24, 190, 74).paired(300), 0.6, depth=8)
