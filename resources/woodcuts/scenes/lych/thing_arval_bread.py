"""A round loaf, cut with a cross."""

from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.model import Model, Stuff, curved
from woodcuts.scenes.lych._lastholm import emblem
from woodcuts.shapes import oval


def cut(block: Block) -> None:
    m = Model()
    k = m.at(pitch=-32)
    k.ball((0, 0, 0), (24, 23, 13), Stuff(0.95, 20, 0.4))
    for turn in (12, 102):
        k.at(roll=turn).rod(
            curved([(-18, 0, 9), (0, 0, 13.4), (18, 0, 9)]), (1, 3, 1), Stuff(0.1, tallow=1), cut=True
        )
    for x, y in oval(0, 0, 19).scatter(6):
        k.mark([(x, y), (x + 1.6, y + x % 2)], 0.8, 0.1)
    emblem(block, m, Stand(150, 158, 4.9))
