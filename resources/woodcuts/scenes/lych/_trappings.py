"""Small things that several scenes share: shoes, nails, lanterns, hanging hair and tracks in snow."""

import numpy as np

from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.model import IRON, VOID, Model, Stuff, Vector
from woodcuts.geometry import Points, curve
from woodcuts.shapes import blob, oval, stroke, union


def ankle_shoe(m: Model, leather: Stuff) -> None:
    """A child's, 17 cm long, standing on the origin with its toe to x."""
    m.rod([(-4.6, 2.4, 0), (1, 2.2, 0), (6, 1.4, 0), (9.5, 1.8, 0)], (2.7, 2.5, 1.6, 0.5), leather, 0.6)
    m.rod([(-4.2, 3, 0), (-4.2, 8, 0)], (2.8, 2.4), leather, 2)
    m.drape([(-4.2, 7.4, 0, 3.7, 3.5), (-4.2, 10.4, 0, 3.3, 3.1)], leather, 0.8, rags=0.8)
    m.rod([(-4.2, 8.5, 0), (-4.2, 12, 0)], 2.5, VOID, cut=True)
    m.box((-4.8, -0.7, 0), (4.4, 1.6, 5), Stuff(0.5), 0.4)
    m.mark("-7.5,0.8 0,0.7 9,1.1", 0.4, 0.05)
    m.mark("-6.5,3.4 -3.5,4.6 -0.6,6.2", 1.1, 0.15)
    m.ball((-3.4, 4.6, 3.2), 0.6, Stuff(1, glow=0.7))
    m.mark("2.8,4.4 2.4,3.2 3,2", 0.3, 0.3, 0.2)


def nail(m: Model, head: Vector, point: Vector, girth: float, iron: Stuff) -> None:
    m.rod([head, point], (girth, girth * 0.3), iron)
    m.aimed(head, np.subtract(point, head)).ball((0, 0, 0), (girth * 2.4, girth * 0.7, girth * 2.4), iron)


def hanging_hair(
    block: Block, x: float, top: float, long: float, wide: float, tone: float, seed: int
) -> None:
    """One head of it, let down from above, and thinning to a few strands."""
    rng = np.random.default_rng(seed)
    run = np.linspace(0, 1, 9)
    wave = np.sin(run * long / 75 + seed) * wide * 0.16
    for shade, width, count in ((0.0, 12, 14), (tone * 0.55, 5, 26), (tone, 2.6, 30), (0.03, 1.5, 12)):
        strands = []
        for side in rng.uniform(-0.5, 0.5, count):
            share = rng.uniform(0.6, 1) * (1 - abs(side) * 0.5)
            xs = x + side * wide * (1 - run**2 * 0.5) + np.interp(run * share, run, wave)
            strands.append(stroke(np.column_stack([xs, top - 60 + run * long * share]), width))
        block.fill(union(strands), shade, 90)


def tracks(block: Block, path: Points, horizon: float, size: float = 0.05, tone: float = 0.25) -> None:
    """Footprints from near to far, each `size` of its depth below the horizon."""
    prints: list[tuple[float, float, float]] = []
    for x, y in curve(path, steps=60):
        r = (y - horizon) * size
        if not prints or abs(prints[-1][1] - y) > r * 2.2:
            prints.append((x + r * 1.1 * (-1) ** len(prints), y, r))
    sole = blob("0,-12 6,-8 6,0 4,5! -3,5! -5,-3 -4,-9") | oval(0, 10, 4.4, 3.6)
    block.wash(union(sole.at(x, y, r / 14, 20) for x, y, r in prints), tone)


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
