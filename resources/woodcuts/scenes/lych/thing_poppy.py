"""A poppy head, scored and weeping."""

import numpy as np

from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.model import Model, Stuff, curved
from woodcuts.scenes.lych._lastholm import emblem


def cut(block: Block) -> None:
    m = Model()
    pod = Stuff(0.95, 85)
    m.rod(curved([(-7, -30, 0), (-1, -20, 0), (0, -8, 0)]), 1.8, pod)
    m.ball((0, -11, 0), (4, 2, 4), pod)
    m.ball((0, 3, 0), (16, 14, 15), pod, 1)
    for turn in np.linspace(0, 6.28, 12):
        m.rod([(0, 16, 0), (10 * np.cos(turn), 21, 10 * np.sin(turn))], (2.4, 1), pod)
    for x in (-7, 0, 7):
        m.mark([(x * 0.6, 13), (x, 4), (x * 0.8, -5)], 1.2, 0.05, 0.4)
    m.rod([(0, 3, 15), (0, -5, 14)], (0.8, 3), Stuff(0.4, tallow=1.2))
    emblem(block, m, Stand(150, 145, 5))
