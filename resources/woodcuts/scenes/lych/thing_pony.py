"""The blindfolded pony."""

from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.model import Model
from woodcuts.scenes.lych._lastholm import emblem, pony_head


def cut(block: Block) -> None:
    m = Model()
    pony_head(m.at(yaw=-52, roll=22))
    emblem(block, m, Stand(175, 78, 4))
