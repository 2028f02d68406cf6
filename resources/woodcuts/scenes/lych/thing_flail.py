"""Two sticks and a strap."""

from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.model import Model, Stuff, curved
from woodcuts.scenes.lych._lastholm import emblem


def cut(block: Block) -> None:
    m = Model()
    m.rod([(-28, -30, 0), (6, 22, 0)], 2.2, Stuff(0.9, 60, streak=0.6))
    m.rod([(18, 13, 0), (21, -17, 0)], (3.2, 4.8), Stuff(0.9, 90, 0.4, 0.9))
    m.rod(curved([(4, 19, 2), (9, 25, 2), (16, 23, 2), (18, 12, 3)]), 1.5, Stuff(0.6, tallow=1))
    m.rod([(14.5, 10, 3), (21.5, 11, 3)], 1.4, Stuff(0.6, tallow=1))
    emblem(block, m, Stand(150, 155, 4.3))
