"""The infirmarer looks out through the heads of last summer's poppies."""

import numpy as np

from woodcuts.chiaroscuro import land
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import WOOL, Model, Stuff
from woodcuts.fields import down, spot
from woodcuts.scenes.lych._staging import place_hare
from woodcuts.shapes import blob, limb, oval, rect, stroke, union


def _poppy(block: Block, x: float, y: float, size: float, lean: float) -> None:
    stalk = limb([(x, y), (x - lean * 3, y + 260), (x - lean * 4.5, 1220)], size * 0.6, size * 0.7)
    block.fill(stalk.grown(2), 0)
    block.fill(stalk, down((y, 0.7), (1200, 0.25)), 90)
    m, rind = Model(), Stuff(0.9, 88, 0.2)
    pod = m.at(roll=lean).at(pitch=14)
    pod.ball((0, 0, 0), 2.5, rind)
    pod.rod([(0, -2, 0), (0, -4, 0)], (0.7, 0.3), rind, 0.6)
    pod.ball((0, -3.7, 0), (0.75, 0.35, 0.75), rind)
    pod.rod([(0, 2, 0), (0, 3, 0)], 0.7, Stuff(0.3), 0.3)
    for turn in np.arange(0, 6.2, 0.57):
        c, s = np.cos(turn), np.sin(turn)
        pod.ball((c * 1.3, 0.1, s * 1.3), (1.55, 2.3, 1.55), rind)
        pod.rod([(0, 3.3, 0), (c * 1.2, 3.2, s * 1.2), (c * 2, 3.75, s * 2)], (0.4, 0.34, 0.16), rind)
    for drop in (0, 0.8):
        pod.mark([(-1.6, 0.9 - drop), (0, 0.3 - drop), (1.5, -0.5 - drop)], 0.16, 0.05, 0.1)
    carve(block, m, Stand(x, y, size), outline=1)


def cut(block: Block) -> None:
    block.fill(block.whole, spot(600, 200, 260, 420) * (clouds(80, 260, 7) * 0.12 + 0.36), 90)
    block.lamps, block.ambient = [daylight(1, -0.15, 0.62, 1.15)], 0.03
    m, habit = Model(), Stuff(0.2, 70, rough=0.25)
    m.drape([(-2, -10, -8, 11, 8), (-3, -22, -8, 24, 11), (-3, -62, -8, 28, 12)], habit, 1.3)
    stand = Stand(270, 330, 17)
    carve(block, m, stand)
    m = Model()
    face = Face(
        21,
        48,
        True,
        0.9,
        eyes=0.75,
        gaze=-0.5,
        grief=1.3,
        hair="bald",
        wear="hood",
        cloth=habit,
        nose=0.2,
        width=-0.8,
    )
    head(m.at(yaw=20).at(pitch=4, roll=7), face)
    carve(block, m, stand, rim=0.12)
    m = Model()
    part = m.aimed((-8.6, 0, 3), (1, 0.1, 0), (0, 0, 1), flip=True)
    hand(part, "pinching", arm=(0, -6, 0))
    part.rod([(0, -6, 0), (3, -20, -2)], (4, 6.5), habit)
    glass = Stuff(0.95, tallow=1, glow=0.6, gloss=0.6)
    m.ball((3.5, -6.4, 0), (4, 4.4, 3), glass)
    m.rod([(3.5, -4, 0), (3.5, 4.4, 0)], 1.1, glass, 1)
    m.ball((3.5, 5.6, 0), 1.3, WOOL)
    block.lamps = [daylight(0.7, -0.7, 0.6, 1.05)]
    stand = Stand(305, 745, 13)
    carve(block, m, stand)
    x, y, _ = stand.pixel((3.5, -6.4, 0))
    block.fill(oval(x, y, 50, 55) & rect(0, 0, 700, y - 14), 0.25, 80)
    block.wash(oval(x, y, 52, 57) - oval(x + 11, y - 6, 52, 56), 0, 0.6)
    block.wash(stroke([(x + 18, y - 42), (x + 38, y - 10), (x + 30, y + 26)], 8), 1)
    block.wash(block.whole, 0, down((880, 0), (1050, 1)))
    block.fill(
        blob("-10,1160! 150,1140 400,1160 710,1120! 710,1210! -10,1210!").ragged(5),
        clouds(90, 20) * 0.15 + 0.5,
    )
    block.wash(union(land.tuft(u, 1180, 150, u) for u in range(40, 700, 70)), 0.4)
    for x, y, size, lean in (
        (520, 420, 17, -6),
        (625, 250, 19, 6),
        (75, 560, 21, -9),
        (590, 640, 29, 7),
        (480, 880, 22, -4),
        (650, 930, 16, 10),
    ):
        _poppy(block, x, y, size, lean)
    place_hare(block, 205, 1160, 3.7, "sitting")
