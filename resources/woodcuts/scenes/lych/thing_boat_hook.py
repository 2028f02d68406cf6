"""An iron hook and spike on a pole."""

from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.model import Model, Stuff, curved
from woodcuts.scenes.lych._lastholm import emblem


def cut(block: Block) -> None:
    m = Model()
    k, steel = m.at(roll=38), Stuff(0.95, 30, gloss=0.4)
    k.rod([(0, -50, 0), (0, -4, 0)], 3, Stuff(0.5, 50, tallow=0.8))
    k.rod([(0, -6, 0), (0, 10, 0), (0, 32, 0)], (3.8, 3, 0.6), steel)
    k.rod(curved([(0, 6, 0), (-8, 14, 0), (-17, 10, 0), (-17, -4, 0)]), (3, 2.8, 0.6), steel)
    emblem(block, m, Stand(160, 155, 4.5))
