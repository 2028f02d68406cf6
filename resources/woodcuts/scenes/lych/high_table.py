"""A lord kisses the hand of his dead lady, under a ring of candles."""

import numpy as np

from woodcuts.chiaroscuro import signs
from woodcuts.chiaroscuro.block import Block, Lamp, clouds
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import figure
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import BONE, SHROUD, Model, Stuff
from woodcuts.fields import noise, spot
from woodcuts.shapes import line, poly, rect, ring, strokes


def cut(block: Block) -> None:
    block.fill(block.whole, spot(520, 640, 260, 330) * (clouds(60, 400, 2) * 0.12 + 0.42), 90)
    back = poly("40,1200 40,470 70,400 90,470 215,330 340,470 360,400 385,470 385,1200")
    block.fill(back, noise(7, 200, 1) * 0.06 + 0.1, 90, bold=True)
    block.wash(line("60,1200 60,500 215,362 366,500 366,1200", 4), 0.4)

    block.wash(block.whole, 0.55, spot(610, 410, 110, 150))
    guest = Model()
    figure(guest.at(yaw=-35), "hanging", Face(1), Stuff(0.2, 70), hem=42)
    block.lamps, block.ambient = [Lamp(330, 160, 200, 400, 1.8)], 0.05
    carve(block, guest, Stand(600, 490, 3.2), rim=0.3)
    signs.glow(block, 300, 130, 190, 0.25)
    block.fill(
        ring(300, 205, 205, 40, 15) | strokes("300,-40 100,205; 300,-40 500,205; 300,-40 300,245", 5), 0
    )
    block.wash(ring(300, 211, 205, 40, 3), 0.5)
    for turn in np.linspace(0.2, 6.48, 9, endpoint=False):
        x, y = 300 + 205 * np.cos(turn), 200 + 40 * np.sin(turn)
        block.fill(rect(x - 6, y - 48, x + 6, y), 0.85, 90)
        signs.flame(block, x, y - 50, 50, 4, 0.55)

    lady, stand = Model(), Stand(215, 560, 8.6)
    gown = [
        (0, -11, -2, 5, 5),
        (0, -18, -2, 15, 8),
        (0, -42, 0, 11, 9),
        (6, -58, 8, 22, 18),
        (8, -80, 12, 27, 22),
    ]
    lady.drape(gown, Stuff(0.5, 70), 1.3, seed=2)
    lady.rod([(13, -20, 0), (16, -37, 8), (21, -38, 18)], (4, 3.5, 3), Stuff(0.5, 70), 1)
    block.lamps, block.ambient = [Lamp(420, 250, 520, 900, 1.9)], 0.08
    carve(block, lady, stand)
    face = Model()
    head(face.at(yaw=18).at(pitch=6, roll=-13), Face(4, 40, death=0.72, mouth=0.45, hair="bald", skin=BONE))
    carve(block, face, stand)
    veil = Model()
    falls = [
        (-2.5, 13, 0, 3, 3),
        (-2, 10, 0, 8, 9),
        (-1, 2, 0, 10, 12),
        (-1, -14, 0, 14, 13),
        (-3, -62, 0, 20, 17),
    ]
    veil.drape(falls, SHROUD, 1.5, rags=12, seed=5)
    veil.ball((-1.5, 5, 0), (9, 8.5, 10.5), SHROUD, 1)
    carve(block, veil, stand, fade=(spot(232, 585, 66, 92) * 1.25 + spot(290, 950, 80, 260)).clamped(0, 0.88))

    block.wash(block.whole, 0.02, spot(470, 830, 90, 130))
    lord = Model()
    lord.rod([(12, -4, -10), (26, -10, -10), (30, -50, -10)], (8, 15, 22), Stuff(0.3, 60, 0.3, 0.5), 3)
    lord.drape([(13, -8, -6, 8, 8), (12, -20, -4, 15, 12), (8, -48, 0, 20, 14)], Stuff(0.3, 70), 1.6)
    block.lamps = [Lamp(300, 640, 380, 900, 1.7)]
    bowed = Stand(548, 765, 10)
    carve(block, lord, bowed, rim=0.2)
    lord = Model()
    top = lord.at(yaw=-72).at(pitch=17)
    head(top, Face(8, 42, male=True, gaunt=0.6, eyes=0, grief=1, nose=0.6, skin=Stuff(0.95, glow=0.1)))
    crown = Stuff(0.6, gloss=1)
    for turn in np.linspace(0, 6.28, 10, endpoint=False):
        x, z = 7.8 * np.cos(turn), 9.6 * np.sin(turn)
        top.rod([(x, 8, z), (x * 1.1, 14, z * 1.1)], (1.3, 0.2), crown)
    top.drape([(0, 6.5, 0, 8.4, 10.2), (0, 8.5, 0, 8.4, 10.2)], crown, 0)
    lord.rod([(12, -3, 0), (7, -11, 5), (1, -16, 2)], 4.6, Stuff(0.2, 60, 1, 1), 1)
    carve(block, lord, bowed)
    his = Model()
    under = his.aimed((0, 0, 0), (-0.75, 0.75, 0), (-0.3, -0.6, 0.8))
    hand(under, "cupped")
    under.rod([(0, -5, 0), (0, -26, 0)], (3.6, 7), Stuff(0.3, 60))
    carve(block, his, Stand(545, 1030, 9), fade=0.15)
    hers = Model()
    hand(hers.aimed((0, 0, 0), (1, -0.3, 0.1), (0.2, 0.8, 0.7)), "limp", "bone", arm=(0, -5, 0))
    carve(block, hers, Stand(405, 860, 10.5), outline=1)
    for x, y, span, turn in ((105, 320, 100, 35), (450, 345, 110, -30)):
        signs.moth(block, x, y, span, turn)
