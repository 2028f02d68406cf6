"""A white feather."""

from woodcuts.parts import skies
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, stroke, strokes, union


def cut(plate: Plate) -> None:
    skies.night(plate)
    p = plate.at(150, 150, 1, 42)
    p.white(
        blob("0,-166! 46,-100 54,-30! 26,-10! 52,-6! 36,60 0,104! -38,60 -52,10! -24,6! -54,-18! -44,-100")
    )
    p.black(stroke("0,-140 3,0 0,110", 9) | strokes("6,-50 24,-72 40,-90; 6,50 24,30 42,16", 4).paired())
    p.black(union(stroke([(4, y), (18, y - 14), (34, y - 34)], 2.4) for y in range(-80, 100, 12)))
    p.red(limb("0,96 0,160", 20, 12))
