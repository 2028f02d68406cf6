"""A horn lantern, lit."""

from woodcuts.chiaroscuro import signs
from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.model import Model
from woodcuts.scenes.lych._lastholm import emblem, lantern
from woodcuts.shapes import oval


def cut(block: Block) -> None:
    m = Model()
    lantern(m)
    emblem(block, m, Stand(150, 270, 6.1, 6))
    block.wash(oval(150, 205, 17, 38), 0, soft=4)
    signs.flame(block, 150, 235, 60, 0, 0)
