"""A leper’s clapper."""

from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.scenes.lych._lastholm import emblem


def cut(block: Block) -> None:
    m = Model()
    k = m.at(roll=16)
    k.rod([(0, -24, 0), (0, -4, 0)], (3, 2.2), Stuff(0.8, 80))
    for lean in (-30, 0, 30):
        k.at((0, -8, -abs(lean) * 0.1), roll=lean).box(
            (0, 18, 0), (10, 29, 2), Stuff(1, 80, 0.1, 0.5, glow=0.15), 0.9
        )
    k.rod([(-6, -4, 2), (6, -4, 2)], 2.2, Stuff(0.5, tallow=1.2))
    emblem(block, m, Stand(144, 152, 4.7))
