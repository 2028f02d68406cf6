"""A fleece, spread out, with the head and horns left on."""

from woodcuts.chiaroscuro.block import Block
from woodcuts.fields import across
from woodcuts.shapes import blob, limb, oval, stroke, union


def cut(block: Block) -> None:
    block.fill(
        union(limb([(150, 160), end], 34, 20, 14) for end in ((48, 88), (252, 88), (56, 262), (244, 262))),
        0.52,
    )
    fleece = blob("150,60 232,92 222,170 236,236 150,262 64,236 78,170 68,92")
    block.fill(
        fleece | union(oval(x, y, 15) for x, y, _ in fleece.rim(24)), across((150, 0.95), (270, 0.66)), 70
    )
    block.wash(
        union(stroke("-7,-6 -8,4 1,8 8,2 3,-3", 3.4).at(x, y, turn=x * y) for x, y in fleece.scatter(25)),
        0.25,
    )
    block.fill(blob("150,34 176,52 170,100 150,126 130,100 124,52"), 0.05)
    block.gild(limb("168,52 196,40 214,64 198,84 186,68", 16, 13, 5).paired(150))
    block.fill(oval(163, 76, 4, 2.5, -20).paired(150), 0.9)
