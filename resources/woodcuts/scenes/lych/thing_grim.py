"""The black dog."""

from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.scenes.lych._lastholm import dog_head, emblem


def cut(block: Block) -> None:
    m = Model()
    coat = Stuff(0.28, 70, 0.2, 0.8, 0.25)
    m.rod([(0, -4, -5), (-2, -20, -7)], (6, 9), coat)
    dog_head(m.at(yaw=24, pitch=4), coat)
    emblem(block, m, Stand(138, 125, 11), 0.9)
