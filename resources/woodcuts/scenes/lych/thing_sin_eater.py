"""Bread and salt on a dish, and a hand taking it."""

from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.model import WAX, Model, Stuff
from woodcuts.scenes.lych._lastholm import emblem, hoop


def cut(block: Block) -> None:
    m = Model()
    m.ball((0, -14, 0), (21, 4, 13), Stuff(0.7, 0))
    hoop(m.at((0, -12, 0)), 19, 1.2, Stuff(0.9))
    m.ball((-3, -7, 4), (10, 6, 7), Stuff(0.6, 20, 0.5, tallow=0.9))
    m.rod([(11, -11, 8), (11, -6, 8)], (4, 0.6), WAX)
    hand(m.aimed((9, 17, 8), (-0.55, -1, 0), (0.4, 0.3, 1), 1.25), "reaching")
    emblem(block, m, Stand(150, 165, 5.6, 16))
