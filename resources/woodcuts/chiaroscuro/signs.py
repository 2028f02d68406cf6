"""The signs of The Lych Way: Annis, crows, the white hare, white moths and the candle."""

import random

import numpy as np

from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.figures import foot
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import DEAD_SKIN, HAIR, SHROUD, VOID, WAX, Model, Stuff, Vector, curved
from woodcuts.fields import rings, spot
from woodcuts.shapes import blob, limb, oval, stroke, strokes

ANNIS_SKIN = Stuff(0.7, -25, rough=0.12, glow=0.15)


def annis(
    m: Model,
    *,
    step: float = 0.4,
    cock: float = 8,
    nod: float = 8,
    turn: float = 0,
    reach: Vector | None = None,
) -> None:
    """A child 140 cm tall to the tuft of her shroud, facing z. `reach` is where she puts out a wrist."""
    for side in (-1, 1):
        ankle = (side * 6, 5, side * step * 13)
        m.rod([(side * 6, 34, side * step * 4), ankle], (3.6, 2.1), ANNIS_SKIN)
        foot(m.at(ankle, 0.75, yaw=-side * 6), ANNIS_SKIN, side)
    body = [(0, 108, 0, 5, 5), (0, 103, 0, 10, 7), (0, 97, 0, 14.5, 8.5), (0, 78, 1, 16, 10.5)]
    m.drape([*body, (0, 50, 0, 15, 11), (0, 21, -1, 19, 13 + step * 5)], SHROUD, 1.25, rags=8, seed=4)
    for drop in (0, 9, 19):  # The sheet is wound across her.
        path = [(-12, 99 - drop, 3), (-5, 92 - drop, 9), (6, 81 - drop * 1.3, 10.5), (15, 73 - drop * 1.5, 4)]
        m.rod(curved(path), (1, 1.9, 0.8), SHROUD, 0.3)
    top = m.at((0, 104, 0), yaw=turn).at(pitch=nod, roll=cock).at((0, 11, 1), 1.1)
    top.ball((0, 0.5, 0), (8, 9.8, 9), SHROUD, 1.5)
    gather = [(0, -15, -1, 10, 7), (0, -9, -1, 7, 7), (0, -2, -1, 8.4, 8.4), (0, 5, -0.5, 7.8, 8.4)]
    top.drape([*gather, (0, 10, -1, 4.6, 5), (0, 13, -1, 2, 2)], SHROUD, 0.9, 0.4, seed=2)
    tuft = [(0, 0, 0, 1.8, 1.8), (0.3, -4, 0, 3.8, 3.4), (1.5, -8, 0, 5.6, 4.6), (3.5, -13, 0, 6.4, 5)]
    top.at((0, 11.5, -1), roll=8).at(pitch=180).drape(tuft, SHROUD, 3, rags=6, seed=11)
    top.rod(curved([(2, 12.4, 1), (6.5, 10.5, 2), (9.3, 4, 2), (10, -2, 2)]), 0.35, Stuff(0.35))
    top.ball((0, 12.4, -1), (3.1, 0.9, 3.1), Stuff(0.12))
    top.ball((0, -2.6, 7.5), (5, 6.8, 5.5), VOID, 0.8, cut=True)
    face = top.at((0, -1, -0.2), 0.8)
    head(face, Face(5, 9, gaunt=0, eyes=0, mouth=0.12, hair="bald", skin=Stuff(0.85)))
    face.mark("-7,0.5 0,1.3 7,0.5", 7.5, 0, depths=(3, 9))
    for side in (-1, 1):
        brim = [
            (side * 0.3, 4.6, 8.3),
            (side * 3.6, 2.3, 8),
            (side * 5.5, -3, 6.4),
            (side * 3.6, -9, 6),
            (-side * 3, -14, 7),
        ]
        top.rod(curved(brim), (0.6, 0.9, 1.1, 0.5), SHROUD, 0.15)
        top.rod([(side * 2, 2, 7.3), (side * 3.5, -3, 7), (side * 2.6, -10, 7.6)], (0.7, 0.5, 0.12), HAIR)
    if reach is not None:
        shoulder = np.array((np.sign(reach[0]) * 12, 96, 0))
        way = np.array(reach) - shoulder
        m.rod([shoulder, shoulder + way * 0.5 - (0, 3, 0), shoulder + way * 0.75], (4.5, 4, 3.2), SHROUD, 2)
        hand(m.aimed(reach, way, (0, 1, 0), flip=reach[0] > 0), "reaching", "child", DEAD_SKIN)


def crow(m: Model, attitude: str = "watching") -> None:
    """Perched on the origin, facing x, 34 cm tall: watching, hunched, cawing, pecking, back or mantling."""
    slope, place, beak = {
        "watching": (38, (10, 28, 0), 5),
        "hunched": (52, (9, 25, 0), 32),
        "cawing": (18, (18, 23, 0), -22),
        "pecking": (-12, (18, 11, 0), 62),
        "back": (42, (5, 28.5, 0), -8),
        "mantling": (25, (15, 23, 0), 20),
    }[attitude]
    plumes, horn = Stuff(0.1, -slope, streak=0.7, gloss=0.3), Stuff(0.13, 0, gloss=0.5)
    body = m.at((0, 15, 0), roll=-slope)
    body.ball((0, 0, 0), (13, 7.2, 6.5), plumes)
    body.ball((-17, 0, 0), (11.5, 2.6, 4), plumes, 2)
    m.rod([(5, 17, 0), place], (5.5, 3.8), plumes, 2)
    top = m.at(place, flip=attitude == "back").at(roll=beak)
    top.ball((0.5, 0, 0), (4.9, 3.9, 3.5), plumes, 1)
    for i in range(4):
        top.rod([(1.5 - i, -2, 0), (2.6 - i * 1.3, -5.5 - i * 0.7, 0)], (1.5, 0.2), plumes)
    gape = 3.5 * (attitude in ("cawing", "mantling"))
    top.rod([(3.5, 0.6, 0), (9, 0.7, 0), (13, -0.9, 0)], (1.9, 1.35, 0.25), horn)
    top.rod([(3.5, -1, 0), (11.8, -1.2 - gape, 0)], (1.3, 0.25), horn)
    for side in (-1, 1):
        top.ball((2.4, 1, side * 2.9), 0.42, Stuff(1, glow=0.8))
        m.rod(
            [(-1, 11, side * 2.5), (-2.5, 6, side * 2.5), (side * 1.5, 0, side * 2.5)], (2.2, 0.7, 0.55), horn
        )
        m.rod([(side * 1.5 + x, -abs(x) * 0.3, side * 2.5) for x in (-3, 0, 4)], 0.55, horn)
        for i in range(6):
            tip = (-23 + i * 2.6, 2.5 - i * 1.5, side * (3 + i * 0.6))
            if attitude == "mantling":
                tip = (8 - i * 5.5 + side * 4, 33 - i * i * 0.55, side * 14)
            body.rod([(5 - i, 2 - i * 0.5, side * 4.8), tip], (2.8, 0.8), plumes)


def hare(m: Model, attitude: str = "sitting") -> None:
    """White, facing x, 68 cm to its black ear tips: sitting, crouching or running."""
    fur = Stuff(1, 60, streak=0.35, glow=0.42)
    rump, chest, place, ears, fore, hind = {
        "sitting": ((-8, 12), (4, 26), (9, 42), -10, (10, 1), (7, 1.5)),
        "crouching": ((-11, 11), (7, 12), (19, 21), -38, (21, 1), (2, 1.5)),
        "running": ((-15, 24), (9, 22), (24, 30), -48, (35, 8), (-47, 8)),
    }[attitude]
    m.rod([(*rump, 0), (*chest, 0)], (10, 7), fur)
    m.rod([(*chest, 0), (*place, 0)], (6, 3.8), fur, 2)
    m.ball((rump[0] - 11, rump[1] - 4, 0), 3, fur, 1)
    top = m.at((*place, 0))
    top.rod([(0, 0, 0), (3, -0.4, 0), (8.5, -3, 0)], (4.4, 4.2, 2.3), fur, 1)
    for side in (-1, 1):
        hock = (rump[0] - (17 if attitude == "running" else 6), max(2, rump[1] - 10), side * 6)
        m.ball((rump[0] + 2, rump[1] - 2, side * 5), (9, 8.5, 4.5), fur, 1)
        m.rod([(*rump, side * 5), hock, (hind[0] + side, hind[1], side * 6)], (4, 2, 1.6), fur, 1)
        paw = np.array((fore[0] + side * 1.5, fore[1], side * 2.5))
        m.rod(
            [(*chest, side * 3.5), (paw + np.array((*chest, 0))) / 2 - (1, 1, 0), paw],
            (3.3, 1.7, 1.4),
            fur,
            1,
        )
        top.ball((3, 0.9, side * 3.5), 1.05, VOID)
        ear = top.at((-2, 3, side * 1.8), pitch=side * 10, roll=ears + side * 10)
        ear.ball((0, 11, 0), (2.5, 11.5, 1.3), fur, 0.6)
        ear.ball((0, 20.6, 0), (1.5, 2.8, 1.2), Stuff(0.2))
        ear.mark("0.3,3 0.6,10 0.2,18", 1.3, 0.4, 0.3, (0, 2))


def moth(block: Block, x: float, y: float, span: float = 80, turn: float = 0, spread: float = 1) -> None:
    """White, seen from above. Under 60 across it is lost at card size. Less spread foreshortens it."""
    fore = blob("2,-15! 24,-12 50,9! 41,17 27,21! 3,0!").paired().ragged(1, 4)
    hind = blob("2,-2! 30,18! 22,29 10,29 3,18").paired().ragged(1, 4)
    veins = strokes(
        "6,-11 26,-6 45,10; 6,-8 22,0 37,16; 6,-5 17,6 28,19; 4,0 15,11 27,22; 5,-12 5,6 2,29", 1.5
    )
    veins |= strokes("31,-4 33,5 28,9 27,16; 0,8 4,7; 0,14 4,13; 0,20 3,19", 1.4)
    feelers = stroke("1,-20 8,-30 19,-33", 3.4).furry(2.5, 2, -90).paired()
    body = limb("0,-17 0,-5 0,28", 10, 12, 8, 4).furry(3, 3)
    for shape, tone in (
        ((fore | hind | body).grown(2), 0.05),
        (hind, 0.8),
        (fore | body | feelers, 1.0),
        (veins.paired(), 0.42),
        (oval(23, -3, 2.4, 1.5, 40).paired(), 0.1),
        (strokes("-7,-14 -7,-3 -4,6; 7,-14 7,-3 4,6; -5,-16 0,-14 5,-16", 1.8), 0.2),
    ):
        block.fill(shape.scaled(spread, 1).at(x, y, span / 100, turn), tone, turn + 70, pitch=3.5)


def candle(m: Model, height: float = 14, radius: float = 1.2, seed: int = 0) -> Vector:
    """Stands on the origin. Returns the wick's place in the whole model, for `Stand.pixel`."""
    rng = random.Random(seed)
    m.drape([(0, 0, 0, radius, radius), (0, height, 0, radius * 0.92, radius * 0.92)], WAX, 0.2)
    for _ in range(6):
        turn, run = rng.uniform(0, 6.3), rng.uniform(0.1, 0.55) * height
        x, z = np.cos(turn) * radius * 0.9, np.sin(turn) * radius * 0.9
        m.rod([(x, height, z), (x, height - run, z)], (radius * 0.2, radius * 0.3), WAX, 0.15)
    return m.where((0, height + 0.4, 0))


def glow(block: Block, x: float, y: float, radius: float, tone: float = 0.7) -> None:
    """Light in the air, cut in rings. Lay it before the things that stand in it."""
    away = np.hypot(block.x - x, block.y - y)
    gain = np.maximum(tone - block.tone, 0) * np.exp(-((away / radius) ** 1.5))
    np.copyto(block.phase, away / 5.5, where=(gain > block.tone * 0.6) & ~block.bold)
    block.tone += gain


def flame(block: Block, x: float, y: float, height: float = 44, lean: float = 0, aura: float = 1) -> None:
    """A flame standing on its wick at x, y, with rings of tallow round it."""
    middle, radius = y - height * 0.42, height * aura
    if aura:
        window, alpha = block.cover(oval(x, middle, radius * 1.3))
        away = rings(x, middle).at(block.x[window], block.y[window])
        air = alpha * np.isinf(block.depth[window])
        np.copyto(block.phase[window], away / 5.5, where=(air > 0) & (away < radius * 1.15))
        halo = spot(x, middle, radius * 0.85).at(block.x[window], block.y[window]) * 0.62
        block.tallow[window] = np.maximum(block.tallow[window], halo * air)
    tongue = blob(f"0,2 -15,-20 {lean * 0.3 - 9},-58 {lean},-100! {lean * 0.3 + 11},-56 16,-20")
    block.gild(tongue.at(x, y, height / 100))
    block.fill(tongue.scaled(0.42).at(x, y - height * 0.06, height / 100), 1)
    block.fill(limb("0,8 0,-4 3,-13", 4).at(x, y, height / 100), 0)
