"""A lump of tallow, alight, with a hair in it."""

from woodcuts.chiaroscuro import signs
from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.scenes.lych._lastholm import emblem


def cut(block: Block) -> None:
    m = Model()
    fat = Stuff(0.9, 30, 0.6)
    for place, size in (
        ((0, -12, 0), (22, 10, 14)),
        ((-3, -3, 0), (15, 12, 12)),
        ((11, -8, 6), 8),
        ((-15, -15, 8), 6),
    ):
        m.ball(place, size, fat, 2)
    m.mark("-16,-8 -9,-15 1,-13 6,-6 12,-12 19,-11", 0.9, 0)
    emblem(block, m, Stand(150, 160, 4.9))
    signs.flame(block, 138, 116, 80, 8, 0)
