"""A long blade on a wooden haft."""

from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.model import IRON, Model, Stuff
from woodcuts.scenes.lych._lastholm import emblem


def cut(block: Block) -> None:
    m = Model()
    k = m.at(roll=42)
    k.rod([(0, -30, 0), (0, -9, 0)], (3.4, 2.8), Stuff(0.5, 40, tallow=0.8))
    k.box((0, -8, 0), (11, 3, 5), IRON)
    k.ball((-2.5, 9, 0), (10, 26, 1.6), Stuff(1, 45, glow=0.3))
    k.box((-9, 14, 0), (12, 44, 9), None, cut=True)
    k.box((0, -14, 3), (7, 1.2, 2), IRON)
    k.mark("-1,-5 -1,10 -1.5,26", 1.2, 0.3)
    emblem(block, m, Stand(150, 152, 4.4))
