"""What the pictures of Lastholm, the endings, the pilgrims and the things have in common."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import land, signs
from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.model import IRON, VOID, WOOD, Model, Stuff, curved
from woodcuts.fields import Field, Tone, down, noise
from woodcuts.geometry import Array
from woodcuts.shapes import Shape, blob, limb, poly, strokes, union


def island(block: Block, x: float, y: float, scale: float) -> None:
    """Lastholm against the light, with one window lit."""
    rock = poly("-150,0 -118,-9 -96,-26 -60,-36 40,-40 74,-30 92,-14 128,-6 160,0").ragged(2, 7)
    church = poly("-42,-30 -42,-98 -30,-112 -18,-98 -18,-70 30,-70 38,-56 52,-56 57,-46 57,-30")
    block.fill((rock | church).at(x, y, scale), 0.02)
    block.gild(blob("4,-44! 4,-55 8,-61! 12,-55 12,-44!").at(x, y, scale))


def hoop(m: Model, radius: float, thickness: float, stuff: Stuff) -> None:
    """A level ring round the origin."""
    m.rod([(radius * np.cos(t), 0, radius * np.sin(t)) for t in np.linspace(0, 6.29, 17)], thickness, stuff)


def spade(m: Model, stuff: Stuff = WOOD) -> None:
    """Standing on its edge, 112 cm tall."""
    m.box((0, 15, 0), (20, 30, 2.6), stuff, 1.2)
    m.box((0, 5, 0), (21, 11, 3), IRON, 1)
    m.rod([(0, 24, 0), (0, 36, 0), (0.6, 110, 0)], (2.8, 1.9, 1.8), stuff, 1)
    m.rod([(-7, 111, 0), (8, 111, 0)], 1.9, stuff)


def turf(block: Block, shape: Shape, tone: Tone, blade: float = 26, seed: int = 0) -> None:
    """Close grass, whose blades are that long at the foot of the picture."""
    block.fill(
        shape, (noise(4, 17, seed) * 0.1 + clouds(150, 50, seed) * 0.08) + tone, 78, pitch=4.5, bold=True
    )
    for salt, ink in ((0, Field(lambda x, y: x * 0)), (1, noise(60) * 0.05 + 0.3 + tone)):
        roots = [(x, y) for x, y in shape.scatter(34, seed + salt) if 0 < y < 1220 and 0 < x < 700]
        block.wash(
            union(land.tuft(x, y, blade * (0.2 + y / 1200), int(x * y), blades=4) for x, y in roots), ink
        )


def pit(block: Block, mouth: Shape, depth: float, tone: float = 0.26) -> None:
    """An open grave, showing that many pixels of its far wall."""
    edge, top = mouth.ragged(4, 9), mouth.bounds()[1]
    block.fill(edge.grown(4), 0.7, 70, bold=True)
    block.fill(edge, down((top, tone), (top + depth, 0)) * (clouds(26, 14) * 0.6 + 1), 85, bold=True)
    block.wash(union(land.tuft(x, y + 5, 20, int(x)) for x, y, _ in mouth.rim(16)), 0.62)


def mound(block: Block, top: Shape, tone: float, height: float = 22, grassy: bool = True) -> None:
    """A child's grave, whose top is that shape, standing only a turf's depth above the ground."""
    side = union(top.moved(0, drop) for drop in np.linspace(0, height, 5))
    block.wash(side.moved(8, 8), 0.1, 0.5, soft=6)
    block.fill(side.ragged(4, 9), clouds(14) * 0.1 + tone * 0.36, 80, bold=True)
    if grassy:
        turf(block, top.ragged(4, 9), tone, 20, 4)
        block.wash(union(land.tuft(x, y + 6, 20, int(x * y)) for x, y, _ in top.rim(11)), tone + 0.15)
    else:
        block.fill(top.grown(4).ragged(5, 16), clouds(50, 16) * 0.2 + tone - 0.08, -8)


def cross(block: Block, x: float, y: float, height: float, tone: float = 0.02) -> None:
    """Two sticks, tied."""
    sticks = limb("0,0 2,-50 6,-100", 7, 6, 5) | limb("-24,-72 4,-70 31,-64", 5, 6, 4)
    block.fill(sticks.ragged(0.7, 6).at(x, y, height / 100), tone, 85, bold=True)
    block.wash(strokes("-2,-76 9,-64; 9,-76 -2,-64", 2).at(x, y, height / 100), 0.8 - tone)


def lantern(m: Model) -> None:
    """Of horn, lit, and 40 cm tall to the top of its ring."""
    tin = Stuff(0.34, 0, rough=0.2, gloss=0.6)
    m.drape([(0, 0, 0, 8, 8), (0, 22, 0, 8, 8)], Stuff(0.4, 90, streak=0.6, tallow=0.8, glow=0.3), 0)
    m.drape([(0, 22, 0, 9.6, 9.6), (0, 32, 0, 1.6, 1.6)], tin, 0.3)
    for y in (0.5, 22):
        hoop(m.at((0, y, 0)), 8.4, 1.2, tin)
    for t in (0.15, 0.95, 2.2, 3):
        m.rod([(8.2 * np.cos(t), y, 8.2 * np.sin(t)) for y in (0, 22)], 0.65, IRON)
    hoop(m.at((0, 35.5, 0), pitch=90), 3.8, 0.65, tin)


def lit_candle(block: Block, stand: Stand, height: float, lean: float = 0, aura: float = 1) -> None:
    m = Model()
    x, y, z = stand.pixel(signs.candle(m, height, 1.5))
    block.lamps, block.ambient = [Lamp(x - 20, y - 20, z + 60)], 0.2
    carve(block, m, stand)
    signs.flame(block, x, y, stand.scale * 8, lean, aura)


def far_annis(block: Block, stand: Stand, yaw: float, floor: float = np.inf) -> Array:
    m = Model()
    signs.annis(m.at(yaw=yaw))
    block.lamps, block.ambient = [daylight(-1, -0.6, 0.6, 0.85)], 0.35
    return carve(block, m, stand, floor=floor)


def dog_head(m: Model, coat: Stuff) -> None:
    """Facing z with his ears down, and his brows raised at the inner ends."""
    m.ball((0, 1, 0), (7.2, 6.8, 7.5), coat)
    m.rod([(0, -1.4, 5), (0, -3.4, 14)], (3.9, 2.6), coat, 1.6)
    m.rod([(0, -5, 3), (0, -6.3, 12.6)], (3.2, 1.7), coat, 0.3)
    m.ball((0, -2.4, 16), (2.1, 1.5, 1.4), Stuff(0.08, gloss=1))
    m.mark("0,7 0,4 0,1", 0.9, 0.5, 0.4)
    for side in (-1, 1):
        half = m.at(flip=side < 0)
        half.ball((1.6, -4.3, 12.2), (1.8, 2.1, 3.6), coat, 0.6)
        half.rod([(1.7, 3.7, 6), (4.8, 2.3, 4.8)], (1.3, 0.9), coat, 0.7)
        half.ball((3.3, 1.3, 7), (1.8, 1.4, 1.6), VOID, 0.4, cut=True)
        half.ball((3.2, 1.3, 5.4), (1.35, 1.2, 1.3), Stuff(0.3, tallow=1.2))
        half.ball((3.05, 1.55, 6.15), 0.78, Stuff(0.01, gloss=0.9))
        half.at((8, -0.4, -0.5), yaw=40, roll=-17).ball(
            (0, 0, 0), (3.1, 6.8, 1.3), replace(coat, tone=coat.tone * 0.6), 0.4
        )
        for i in range(5):
            half.rod([(5.4 - i * 0.5, -2 - i, 2), (7.4 - i * 0.8, -7 - i * 1.2, 1.5)], (1.4, 0.2), coat, 0.2)


def pony_head(m: Model) -> None:
    """Blindfolded, hanging from its poll at the origin, with its forehead to z."""
    coat = Stuff(0.95, 65, 0.25, 0.5)
    m.ball((0, -10, 0), (10.5, 13, 10), coat)
    m.ball((0, -18, -6), (8.5, 11, 11), coat, 1.5)
    m.rod([(0, -14, 2), (0, -41, 2)], (7.8, 5.2), coat, 2)
    m.ball((0, -44, 1), (6.2, 6, 6.8), Stuff(0.6, 20), 1.5)
    m.rod([(0, -24, -8), (0, -46, -4.5)], (5, 3.4), coat, 0.5)
    m.rod([(0, -9, -8), (0, -18, -32), (0, -42, -55)], (10, 15, 20), coat, 2)
    for side in (-1, 1):
        m.ball((side * 3.7, -43.5, 6.4), (1.5, 2.5, 2.2), VOID, 0.8, cut=True)
        m.rod([(side * 6, -1, -1), (side * 8, 6, 0), (side * 8.5, 13, 1)], (2.2, 2.8, 0.5), coat, 0.6)
        m.ball((side * 8.2, 6, 2.6), (1.3, 4.4, 1.8), Stuff(0.15), cut=True)
    m.drape([(0, -20, -2, 10.6, 13.6), (0, -11, -1, 11.6, 12.4)], Stuff(0.24, 0, streak=1), 0.4)
    m.drape([(0, -35, -0.6, 6.9, 9.8), (0, -33, -0.6, 7.1, 10)], Stuff(0.16), 0)
    m.at(yaw=90).mark("0,-49 2,-45 3,-39", 0.7, 0.1, 0.3, (-9, 9))
    for x in np.linspace(-5, 5, 8):
        m.rod(
            curved([(x * 0.3, 3, 1), (x * 0.8, -2, 9), (x * 1.2, -10 - x % 3, 12)], 2),
            (1.4, 0.3),
            Stuff(0.7, 90, streak=1.5),
        )


def emblem(block: Block, m: Model, stand: Stand, ground: float = 0.0) -> None:
    """A thing, lit broadly on a flat ground so that it reads when it is very small."""
    block.fill(block.whole, ground)
    block.lamps, block.ambient = [daylight(-0.8, -0.7, 0.8, 1.05)], 0.22
    carve(block, m, stand, pitch=4.5)
