"""A boy in a muffler, watching something behind you."""

from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.shapes import blob, limb, poly, rect, strokes


def cut(block: Block) -> None:
    block.fill(block.whole, 0.9)
    block.fill(blob("30,300! 52,252 110,226 190,226 248,252 270,300!"), 0)
    block.fill(blob("74,190! 66,110 92,50 150,30 206,50 230,110 222,190! 190,236 110,236").ragged(4, 9), 0)
    m = Model()
    face = Face(3, 9, True, 0, eyes=1.2, gaze=0.9, grief=1, hair="bald", skin=Stuff(1.1), jaw=-1, nose=-1)
    head(m.at(yaw=-8), face)
    block.lamps, block.ambient = [daylight(-0.5, -0.4, 1, 1.1)], 0.25
    carve(block, m, Stand(148, 132, 8.6), pitch=4.5)
    block.fill(rect(100, 244, 200, 300), 0)
    hair = poly(
        "72,140 72,84 104,44 150,32 198,46 224,88 224,140 208,132 198,96 186,106 "
        "172,88 160,104 146,86 130,104 118,88 104,108 96,98 88,134"
    )
    block.fill(hair.ragged(2, 8), 0)
    block.wash(strokes("140,44 112,60 96,88; 150,48 136,64 130,84; 164,48 176,64 182,86", 3), 0.52)
    muffler = limb("98,224 148,246 198,224", 28, 36, 28) | limb("182,240 190,266 188,292", 24, 28, 30)
    block.fill(muffler.grown(4), 0)
    block.gild(muffler - strokes("104,226 144,248 172,244; 166,264 190,256 208,238", 4))
