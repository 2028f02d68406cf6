"""A boy, watching something behind you."""

from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import HAIR, WOOL, Model
from woodcuts.scenes.lych._lastholm import emblem


def cut(block: Block) -> None:
    m = Model()
    m.drape([(0, -10, -2, 6, 6), (0, -15, -2, 14, 8), (0, -22, -2, 15, 8)], WOOL)
    head(m.at(yaw=-8), Face(3, 9, True, 0, eyes=1.2, gaze=0.9, grief=1, jaw=-1, nose=-1))
    m.ball((0, 6.4, 0.4), (8.2, 5.4, 9.6), HAIR)
    for x in range(-6, 7):
        m.rod([(x * 0.7, 8, 7), (x, 3 + x % 3 * 0.4, 9.4 - x * x * 0.08)], (1.2, 0.3), HAIR)
    emblem(block, m, Stand(145, 142, 9.6), 0.28)
