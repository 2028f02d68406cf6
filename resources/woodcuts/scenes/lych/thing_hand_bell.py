"""A hand bell."""

from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.scenes.lych._lastholm import emblem, hoop


def cut(block: Block) -> None:
    m = Model()
    k = m.at(roll=20)
    k.ball((3, -19, 0), 3.6, Stuff(0.9))
    k.drape(
        [(0, -16, 0, 18, 18), (0, -10, 0, 13, 13), (0, 3, 0, 10, 10), (0, 8, 0, 4, 4)],
        Stuff(0.95, 80, gloss=0.5),
        0,
    )
    hoop(k.at((0, -15, 0)), 17.4, 1.5, Stuff(0.6, tallow=1))
    k.rod([(0, 7, 0), (0, 14, 0), (0, 23, 0)], (2.4, 2, 3.8), Stuff(0.6, 80))
    emblem(block, m, Stand(148, 158, 4.7))
