"""An old woman dips candles, lit from below by her vat."""

import numpy as np

from woodcuts.chiaroscuro import signs
from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import DARK_WOOL, IRON, Model, Stuff
from woodcuts.fields import rings, spot
from woodcuts.shapes import oval

DANGLING = (
    ((-2, 40, 48, 24), (3, 24, 40, 22), (10, 10, 34, 20), (22, -4, 28, 20)),
    ((-0.5, 0.7, -0.7), (0, 0.8, -0.6), (0.3, 0.9, -0.2)),
)


def cut(block: Block) -> None:
    block.fill(block.whole, spot(250, 560, 380, 520) * (clouds(110, 330, 2) * 0.2 + 0.33), 80)
    block.lamps, block.ambient = [Lamp(250, 1000, 640, 900, 2.1), daylight(1, -0.4, -0.3, 0.25)], 0.04
    back = Model()
    shoulders = [(3, -4, -12, 9, 7), (4, -13, -12, 20, 10), (4, -26, -12, 25, 12), (4, -60, -10, 26, 12)]
    back.drape(shoulders, Stuff(0.15, 70, rough=0.2), 1.3, seed=3)
    stand = Stand(462, 335, 18.5)
    carve(block, back, stand)
    wife = Model()
    face = Face(
        2, 85, gaunt=1, eyes=0.62, gaze=1, smile=0.5, mouth=0.05, wear="coif", nose=0.8, cloth=Stuff(0.42, 75)
    )
    head(wife.at(yaw=-24).at(pitch=10, roll=-7), face)
    carve(block, wife, stand)

    vat = Model()
    vat.drape([(0, 0, 0, 23, 23), (0, -22, 0, 21, 21)], IRON, 0)
    vat.rod([(23 * np.cos(t), 0, 23 * np.sin(t)) for t in np.linspace(0, 6.29, 25)], 1.4, IRON)
    carve(block, vat, Stand(335, 1045, 13, 17))
    fat = oval(335, 1043, 280, 72)
    block.fill(fat, 0.1, rings(250, 1025, 0.27) + clouds(90, 30) * 6, pitch=6)
    block.gild(fat, spot(290, 1040, 270, 80) * 1.05 + clouds(80, 14, 4) * 0.3)

    work = Model()
    raised = work.aimed((-9.5, 5.5, -2), (1, 0.35, 0.1), (0, 0.85, -0.45))
    hand(raised, DANGLING, "old", arm=(0, -8, -3))
    raised.rod([(0, -5.5, -2), (-3, -18, -16)], (3.8, 5.5), DARK_WOOL)
    pinch = raised.where((-2.2, 11, -5.6))
    for i, (x, z) in enumerate(((-4.2, 0), (-1.4, 2), (1.4, -1), (4, 1))):
        top = pinch + np.array((x * 0.6, -6 - i % 2, z))
        work.rod([pinch, top], 0.17, Stuff(0.9, glow=0.75))
        run = np.array([(0, 0, 0), (0.1, -0.2, 0), (0.3, -0.6, 0), (0.4, -0.93, 0), (0.4, -1, 0)])
        work.rod(top + run * (x, 17 + i * 5 % 4, 0), (0.3, 0.8, 1, 1.1, 0.2), Stuff(0.85, 60, 0.3), 0.1)
    block.lamps = [Lamp(250, 1000, 640, 800, 1.9)]
    carve(block, work, Stand(215, 690, 16.5), outline=0.4)
    rest = Model()
    leaning = rest.aimed((0, 0, 0), (-0.5, -0.8, 0.5), (0.1, 0.4, 1), flip=True)
    hand(leaning, "limp", "old", arm=(0, -8, -2))
    leaning.rod([(0, -7, -1), (0, -20, -8)], (3.8, 5.5), DARK_WOOL)
    block.lamps = [Lamp(330, 1020, 330, 500, 1.8)]
    carve(block, rest, Stand(600, 810, 16.5))
    for x, y, span, turn, spread in (
        (130, 330, 125, 35, 1),
        (215, 150, 95, -25, 0.85),
        (385, 815, 100, -50, 0.9),
    ):
        signs.moth(block, x, y, span, turn, spread)
