"""The Old Woman, her rake, and the roofs that she has not yet come to."""

import random

import numpy as np

from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import Model, Stuff, curved
from woodcuts.shapes import line, poly, stroke

BLACK_CLOTH = Stuff(0.15, 70, rough=0.15)
FACE = Face(7, 95, gaunt=1, eyes=0.3, grief=0.8, wear="hood", cloth=BLACK_CLOTH, nose=1, jaw=-0.6, width=-0.5)


def rake(m: Model, stuff: Stuff, long: float = 150, teeth: int = 7, tooth: float = 16) -> None:
    """Its head lies along x at the origin, with the teeth down y and the shaft up it."""
    m.rod([(-29, 0, 0), (0, 0.8, 0), (29, 0, 0)], (1.9, 2.4, 1.9), stuff)
    m.rod([(0, 0, 0), (0.8, long / 2, 0), (0, long, 0)], 1.7, stuff)
    for side in (-1, 1):
        m.rod(curved([(side * 16, 0, 0), (side * 9, 14, 0), (0, 26, 0)]), 0.9, stuff)
    for x in np.linspace(-26, 26, teeth):
        m.rod(curved([(x, 2.5, 0), (x, -tooth / 2, 1), (x + 0.5, -tooth, 0)]), (1.3, 1.1, 0.3), stuff)


def village(
    block: Block, left: float, right: float, y: float, size: float, tone: float, seed: int = 0
) -> None:
    """A huddle of snowy roofs and a spire, with smoke rising."""
    rng = random.Random(seed)
    spire = poly("-0.4,0 -0.4,-1.8 0,-3.4 0.4,-1.8 0.4,0")
    block.fill(spire.at(left + (right - left) * 0.6, y, size), tone)
    places = [(x, y + rng.uniform(-0.3, 0.5) * size) for x in np.arange(left, right, size * 1.3)]
    for x, foot in sorted(places, key=lambda place: place[1]):
        big = size * rng.uniform(0.6, 1.1)
        if rng.random() < 0.5:
            smoke = stroke([(0, -1), (0.15, -2), (rng.uniform(-0.2, 0.3), -3), (0.8, -4.6)], 0.16)
            block.wash(smoke.at(x, foot, big), 0.5, 0.8)
        if rng.random() < 0.5:
            block.fill(poly("-0.8,0.3 -0.8,-0.7 0,-1.8 0.8,-0.7 0.8,0.3").at(x, foot, big), tone)
            block.fill(line("-0.9,-0.6 0,-1.8 0.9,-0.6", 0.14).at(x, foot, big), 0.7)
        else:
            block.fill(poly("-1,0.3 -1.1,-0.7 -0.6,-1.45 0.6,-1.45 1.1,-0.7 1,0.3").at(x, foot, big), tone)
            block.fill(poly("-0.55,-1.38 0.55,-1.35 0.95,-0.7 -0.9,-0.8").at(x, foot, big), 0.66)
