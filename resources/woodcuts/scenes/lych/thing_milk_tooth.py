"""A milk tooth on a thread."""

from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.model import Model, Stuff, curved
from woodcuts.scenes.lych._lastholm import emblem


def cut(block: Block) -> None:
    m = Model()
    k, ivory = m.at(roll=14), Stuff(1, 70, gloss=0.4, glow=0.2)
    k.box((0, 9, 0), (29, 21, 14), ivory, 6)
    for x in (-9.5, 0, 9.5):
        k.ball((x, 17.5, 0), 5, ivory, 1)
    for side in (-1, 1):
        k.rod(curved([(side * 6, 1, 0), (side * 8, -12, 0), (side * 5, -24, 0)], 2), (6.4, 4, 1), ivory, 1)
    k.rod([(-12, -1, 5), (0, -2, 8), (12, -1, 5), (22, -8, 0), (21, -20, 0)], 1.1, Stuff(0.5, tallow=1.2))
    emblem(block, m, Stand(144, 150, 4.8))
