"""A coffin lid with a red cross."""

from woodcuts.parts import skies
from woodcuts.plate import Plate
from woodcuts.shapes import line, poly, strokes


def cut(plate: Plate) -> None:
    skies.night(plate)
    p = plate.at(150, 150, 1, 16)
    p.white(poly("-42,-126 42,-126 80,-56 46,126 -46,126 -80,-56"))
    p.black(
        strokes(
            "-46,-30 -40,30 -26,104; 44,-26 36,40 24,100; -24,-106 -30,-86 -40,-66; 26,-104 34,-84 44,-66", 3
        )
    )
    p.black(line("-34,-114 34,-114 67,-56 37,114 -37,114 -67,-56 -34,-114", 3))
    p.red(line("0,-92 0,70", 26) | line("-44,-46 44,-46", 26))
