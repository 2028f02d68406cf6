"""A pair of small shoes."""

from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.model import VOID, Model, Stuff
from woodcuts.scenes.lych._lastholm import emblem


def cut(block: Block) -> None:
    m = Model()
    hide = Stuff(0.92, 20, 0.2)
    for place in ((-2.6, 3.6, -8), (2, -7, 4)):
        k = m.at(place, yaw=-18, pitch=22)
        k.rod([(-6, 2.4, 0), (0, 1.6, 0), (7, 1, 0)], (3.6, 3.4, 2.6), hide)
        k.drape([(-5.4, 1, 0, 4, 3.4), (-5.6, 7.4, 0, 3.8, 3.2)], hide, 0, 0.8)
        k.ball((-5.6, 7.6, 0), (3.1, 3, 2.5), VOID, cut=True)
        k.ball((0, -1.2, 0), (9.8, 0.9, 3.6), Stuff(0.35))
        for x, y in ((-2, 6), (-0.4, 4.8), (1.4, 4.2)):
            k.rod([(x, y, 0), (x - 0.6, y - 0.8, 2.8)], 0.5, Stuff(0.6, tallow=1.2))
    emblem(block, m, Stand(158, 162, 9.2))
