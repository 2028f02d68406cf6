"""A stoppered flask."""

from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.model import Model, Stuff, curved
from woodcuts.scenes.lych._lastholm import emblem, hoop


def cut(block: Block) -> None:
    m = Model()
    glaze = Stuff(0.9, 80, gloss=0.6)
    m.ball((0, -8, 0), (16, 16, 14), glaze)
    m.rod([(0, 0, 0), (0, 16, 0)], (5, 3.6), glaze, 2)
    hoop(m.at((0, 17, 0)), 4, 1.4, glaze)
    m.box((0, 22, 0), (6, 7, 6), Stuff(0.5, tallow=1))
    m.rod(curved([(4, 13, 0), (13, 13, 0), (17, 6, 0), (13, -1, 0)]), 1.7, glaze)
    m.mark("-1,-19 0,-9 1,1", 1.4, 0.05)
    for y in (-14, -9, -4):
        m.mark([(-6, y + 3), (0, y - 1), (6, y + 4)], 1.8, 0.05)
    emblem(block, m, Stand(148, 156, 4.8))
