"""A hooded head under a coffin."""

from woodcuts.chiaroscuro.block import Block
from woodcuts.fields import noise
from woodcuts.shapes import blob, limb, line, poly, strokes


def cut(block: Block) -> None:
    block.fill(block.whole, 0.9)
    coffin = poly("-118,-18 55,-40 112,-24 112,24 55,40 -118,18").at(150, 108, turn=-10)
    block.fill(coffin, noise(60, 4) * 0.1 + 0.26, -10, bold=True)
    block.gild(line("-80,0 80,0", 9).at(150, 108, turn=-10) | line("50,-24 50,24", 9).at(150, 108, turn=-10))
    block.fill(
        blob("40,300! 62,190 105,152 128,148! 148,118 190,122 206,165 192,200! 212,235 220,300!")
        | limb("195,245 244,200 236,130", 38, 28, 20),
        0,
    )
    block.wash(
        strokes(
            "128,160 96,210 84,285; 138,180 122,230 120,285; 150,196 156,240 "
            "152,285; 150,130 140,160 164,196; 176,214 186,250 184,285",
            4,
        ),
        0.5,
    )
    block.fill(blob("184,142! 194,152 201,166! 195,170! 194,184 184,190! 180,166"), 0.9)
