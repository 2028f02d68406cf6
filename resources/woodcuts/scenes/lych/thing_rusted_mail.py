"""A shirt of mail, belted, and rusted into holes."""

from woodcuts.chiaroscuro.block import Block
from woodcuts.shapes import oval, poly, rect, ring, stroke, union


def cut(block: Block) -> None:
    shirt = poly(
        "122,48 150,72 178,48 222,60 270,124 236,150 210,120 204,170 226,262 "
        "162,266 150,236 138,266 74,262 96,170 90,120 64,150 30,124 78,60"
    ).ragged(2, 9)
    block.fill(shirt, 0.92)
    links = union(
        stroke([(x - 8, y), (x, y + 7), (x + 8, y)], 3.4).moved(y // 18 % 2 * 10, 0)
        for y in range(54, 270, 18)
        for x in range(20, 290, 20)
    )
    block.fill(links & shirt.grown(-4), 0)
    block.fill(rect(90, 166, 210, 186), 0)
    block.gild(rect(94, 170, 206, 182) | ring(150, 176, 14, width=6))
    block.fill((oval(212, 250, 26, 30) | oval(122, 122, 10, 15)).ragged(5, 7), 0)
