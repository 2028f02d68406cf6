"""A dead man seen from his feet, with the sin-eater's supper on his chest."""

import numpy as np

from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import DEAD_SKIN, Model, Stuff
from woodcuts.fields import Field, noise, rays, spot
from woodcuts.shapes import blob, limb, oval, poly


def cut(block: Block) -> None:
    x: float
    y: float
    block.fill(block.whole, spot(350, 230, 400, 190) * (clouds(70, 300, 3) * 0.1 + 0.3), 90)
    for i, (x, y, yaw) in enumerate(((110, 150, 35), (260, 125, 25), (590, 140, -15))):
        girl = Model()
        girl.drape([(0, -10, -2, 8, 7), (0, -20, -2, 17, 10), (0, -70, -2, 19, 11)], Stuff(0.1, 70), seed=i)
        head(
            girl.at(yaw=yaw).at(pitch=8),
            Face(20 + i, 20 + i * 3, gaunt=0.45, grief=-0.7, eyes=0.7, wear="hood", cloth=Stuff(0.16, 70)),
        )
        block.lamps, block.ambient = [Lamp(380, 420, 260, 420, 1.7)], 0.02
        carve(block, girl, Stand(x, y, 4.8))
    block.fill(
        poly("190,350 520,350 800,1110 -100,1110"), noise(9, 300, 2) * 0.08 + 0.14, rays(355, -100), bold=True
    )
    face = Model()
    head(
        face.at(pitch=-38, roll=8),
        Face(
            14,
            66,
            male=True,
            gaunt=0.2,
            death=0.3,
            eyes=0,
            mouth=0.45,
            hair="bald",
            width=1,
            skin=Stuff(0.85),
        ),
    )
    block.fill(blob("225,360! 355,345 490,355! 505,460! 210,465!"), noise(30, 60) * 0.1 + 0.16, 20, bold=True)
    block.lamps, block.ambient = [daylight(1, -0.6, 0.6, 1.15)], 0.06
    carve(block, face, Stand(355, 392, 8.6))
    body, sheet = Model(), Stuff(0.95, 80, 0.1)
    body.ball((0, 51, -14), (20, 10, 12), sheet)
    body.ball((0, 38, -6), (20, 14, 14), sheet, 4)
    for side in (-1, 1):
        body.rod([(side * 9, 32, 0), (side * 11, 16, 10), (side * 13, 0, 18)], (10, 9.5, 8), sheet, 4)
        body.rod(
            [(side * 19, 53, -16), (side * 26, 42, -12), (side * 29, 30, -2)], (5, 4.5, 3.2), DEAD_SKIN, 1
        )
        hand(body.aimed((side * 29, 29, 0), (side * 0.2, -1, 0.2), flip=side > 0), "limp", "old", arm=None)
    body.ball((0, 8, 8), (24, 24, 11), sheet, 3)
    for i, x in enumerate(np.linspace(-1, 1, 9)):
        fold = [(x * 13 - 3, 50 - i % 3 * 7), (x * 17 + 2, 32), (x * 19 + (-1) ** i, 14), (x * 24, -10)]
        body.mark(fold, 1.5, 0.45, 1.1, (-30, 40))
    block.lamps = [daylight(1, -0.7, 0.8, 1.2)]
    carve(block, body, Stand(352, 965, 8.6))
    for rope in ("60,880 170,820 350,790 530,810 650,870", "110,760 190,725 350,705 510,715 600,745"):
        block.fill(limb(rope, 17), 0)
        block.fill(limb(rope, 10), Field(lambda x, y: np.sin((x + y) / 2.5)) * 0.3 + 0.3, 50, bold=True)
    supper = Model()

    loaf = supper.at((-4, -6, 14), roll=-10)
    loaf.ball((0, 0, 0), (13, 5.5, 6), Stuff(0.3, rough=1))
    for x in (-6, -1, 4):
        loaf.mark([(x - 1, -1), (x, 3), (x + 2, 6)], 1.8, 3.2, 0.5, (-9, 20))
    supper.drape([(4, -2, 2, 4, 4), (4, 2, 2, 7, 7), (4, 6, 2, 8, 8)], Stuff(0.6, 0), 0)
    block.wash(block.whole, 0.1, spot(350, 600, 95, 26) + spot(295, 685, 110, 22))
    stand = Stand(345, 555, 8, 22)
    carve(block, supper, stand, outline=1)
    block.gild(oval(*stand.pixel((4, 6, 2))[:2], 57, 20))
    for side in (-1, 1):
        sole, skin = Model(), Stuff(0.8, -25, rough=0.35)
        m = sole.at(roll=side * 13, flip=side < 0)
        m.ball((0, 3.5, 0), (3.4, 4, 3), skin)
        m.rod([(0.8, 5, -0.5), (2, 15, -0.3)], (2.6, 2.7), skin, 1.2)
        m.ball((-0.5, 11, -2.5), (3.2, 7, 2.4), skin, 1)
        m.ball((0.4, 16.5, 0), (4.6, 3, 2.2), skin, 1)
        m.ball((-2.3, 17, 0.6), 2.3, skin, 0.8)
        for i, size in enumerate((1.6, 1.0, 0.95, 0.9, 0.85)):
            x, y = (-2.8, -0.3, 1.5, 3.1, 4.5)[i], 22.6 - i * i * 0.2
            m.rod([(x * 0.9, y - 3.5, -1), (x, y, 0.3)], (size * 0.75, size), skin)
        for y in (8, 9.6, 11.4, 13):
            m.mark([(-3, y + 0.6), (-1, y), (1.5, y + 0.3)], 0.22, 0.3, 0.15)
        block.wash(block.whole, 0, spot(350 + side * 135, 980, 110, 190) * 1.1)
        carve(block, sole, Stand(350 + side * 100, 1135, 14.5), outline=1)
