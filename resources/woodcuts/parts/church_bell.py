"""A church bell of cast bronze."""

import numpy as np

from woodcuts.fields import Field, noise
from woodcuts.geometry import Array
from woodcuts.plate import Plate
from woodcuts.shapes import blob, limb, oval, ring, strokes

BODY = blob("0,0 36,5 51,20 55,60 62,108 78,146 100,172! 0,186 -100,172! -78,146 -62,108 -55,60 -51,20 -36,5")


def _round(x: Array, y: Array) -> Array:
    """From -1 to 1 across the bell, at any height."""
    share: Array = x / np.interp(y, (0, 20, 60, 108, 146, 172), (38, 51, 55, 62, 78, 100))
    return share


def bell(p: Plate, swing: float = 0, red_clapper: bool = False) -> None:
    """Hangs from its origin, 200 wide and 190 tall, seen from a little below."""
    p.solid(ring(0, -10, 11, 17, 9) | ring(19, -4, 11, 14, 8).paired(), 0.7, pitch=4, edge=1.6)
    shine = Field(_round).through((-1, 0.4), (-0.7, 1.05), (-0.2, 0.95), (0.2, 0.5), (0.6, 0.1), (1, 0.5))
    flow = Field(lambda x, y: y - _round(x, y) ** 2 * 11)
    p.flat(BODY, shine + noise(9, 70) * 0.1, flow, pitch=4.6, edge=2.4, halo=2.5)
    wires = "-54,34 0,24 54,34; -56,48 0,38 56,48; -73,134 0,119 73,134; -79,144 0,128 79,144"
    p.black(strokes(wires, 3))
    p.white(strokes(wires, 1.5).moved(0, -2.4))
    p.white(oval(0, 172, 101, 23), edge=2, halo=1)
    p.black(oval(0, 173, 91, 17))
    clapper = limb([(swing * 0.7, 160), (swing * 1.12, 206)], 7, 9) | oval(swing, 184, 13)
    p.solid(clapper, 0.9, pitch=4, edge=1.6, halo=1.2, red=red_clapper, cross=False)
