"""Signs set down under their own light, and the hoops and lanterns that several scenes share."""

import numpy as np

from woodcuts.chiaroscuro import signs
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.model import (
    IRON,
    Model,
    Stuff,
)


def place_crow(block: Block, x: float, y: float, scale: float, attitude: str, flip: bool = False) -> None:
    m = Model()
    signs.crow(m.at(flip=flip), attitude)
    block.lamps, block.ambient = [daylight(-0.5, -1, 0.4, 0.8)], 0.1
    carve(block, m, Stand(x, y, scale))


def place_hare(block: Block, x: float, y: float, scale: float, attitude: str, flip: bool = False) -> None:
    m = Model()
    signs.hare(m.at(flip=flip), attitude)
    block.lamps, block.ambient = [daylight(-0.4, -1, 0.7, 0.8)], 0.2
    carve(block, m, Stand(x, y, scale))


def place_annis(block: Block, x: float, y: float, scale: float, yaw: float = 0, roll: float = 0) -> None:
    m = Model()
    signs.annis(m.at(yaw=yaw, roll=roll), cock=14)
    block.lamps, block.ambient = [daylight(-1, -0.5, 0.7, 0.8)], 0.35
    carve(block, m, Stand(x, y, scale))


def hoop(m: Model, y: float, wide: float, deep: float, girth: float, stuff: Stuff) -> None:
    """A level ring round the y axis."""
    m.rod([(wide * np.cos(t), y, deep * np.sin(t)) for t in np.linspace(0, 6.29, 17)], girth, stuff)


def lantern(m: Model, pane: Stuff, frame: Stuff = IRON) -> None:
    """Hangs 36 cm from its ring, which is at the origin."""
    m.drape([(0, -14, 0, 7.5, 7.5), (0, -34, 0, 7.5, 7.5)], pane, 0)
    m.drape([(0, -5, 0, 1.4, 1.4), (0, -14, 0, 9, 9)], frame, 0)
    m.drape([(0, -33, 0, 8.6, 8.6), (0, -36, 0, 8.6, 8.6)], frame, 0)
    hoop(m.at((0, -2.5, 0), pitch=90), 0, 3, 3, 0.7, frame)
    for turn in np.arange(0.1, 6.3, 1.05):
        x, z = 7.7 * np.cos(turn), 7.7 * np.sin(turn)
        m.rod([(x, -14, z), (x, -34, z)], 0.7, frame)
