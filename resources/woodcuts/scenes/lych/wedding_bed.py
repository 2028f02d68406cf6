"""A dead groom holds his living bride’s hand on a stained coverlet."""

import random

from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, wall_shadow
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import IRON, VOID, WOOL, Model, Stuff
from woodcuts.fields import Field, lines, noise, spot
from woodcuts.shapes import blob, rect

CLASPING = (
    ((-12, 4, 24, 24), (-3, 2, 26, 26), (7, 4, 30, 26), (19, 6, 32, 26)),
    ((-0.9, 0.6, -0.2), (-0.6, 0.8, -0.3), (-0.4, 0.8, -0.4)),
)


def _garland(top: Model, rng: random.Random) -> None:
    for turn in range(-100, 101, 17):
        sprig = top.at(yaw=turn).at((0, 7 + rng.uniform(-0.7, 0.7), 8.6), rng.uniform(0.5, 0.8))
        sprig.at(roll=rng.uniform(-70, 70)).ball((0, 3, -0.5), (1, 3, 0.5), WOOL)
        for k in range(5):
            sprig.at(roll=k * 72 + turn).ball((0, 1.5, 0.6), (0.9, 1.4, 0.5), Stuff(1, glow=0.3))
        sprig.ball((0, 0, 1), 0.6, VOID)


def cut(block: Block) -> None:
    rng = random.Random(6)
    swell = clouds(420, 150, 3, 2)
    folds = Field(lambda x, y: swell.at(x + y * 0.5, y - x * 0.6))
    bolster = blob("-20,110! 180,70 360,105 540,65 720,100! 720,420! -20,420!")
    block.fill(bolster, noise(60, 200, 3) * 0.14 + spot(330, 250, 380, 190) * 0.75, 80, bold=True)
    block.lamps, block.ambient = [daylight(-0.6, -0.25, 0.9, 1.15)], 0.08
    groom = Face(6, 24, True, death=0.72, mouth=0.3)
    girl = Face(17, 15, gaunt=0.2, eyes=1, smile=0.6, grief=0.9, hair="long", nose=-1, jaw=-1, brow=-1)
    for x, y, yaw, roll, face in ((505, 245, -42, -12, groom), (205, 255, -6, 12, girl)):
        m = Model()
        top = m.at(roll=roll).at(yaw=yaw)
        head(top, face)
        if face is girl:
            _garland(top, rng)
        wall_shadow(block, carve(block, m, Stand(x, y, 11.5)), Lamp(0, 0, 0), 1.06)
    coverlet = rect(0, 430, 700, 1200)
    block.fill(coverlet, spot(340, 720, 400, 420) * (folds * 0.16 + 0.2), lines(30) + folds * 25, bold=True)
    sheet = blob("-20,425! 200,410 380,435 540,385 720,405! 720,490! 520,475 340,510 -20,495!")
    block.fill(sheet.moved(0, 16), 0)
    block.fill(sheet, noise(200, 18, 3) * 0.3 + 0.72, lines(3) + folds * 14, bold=True)
    stain = spot(400, 1060, 190, 80) + clouds(70, 40, 5) * 0.3
    block.gild(rect(150, 900, 640, 1200), stain.through((0.38, 0), (0.45, 0.95), (0.9, 0.55)))
    block.lamps, block.ambient = [daylight(-1, -0.7, 0.7, 1.1)], 0.06
    m = Model()
    bride = m.aimed((0, 0, 0), (0.95, -1, 0), (0, 0.1, 1))
    hand(bride, "open", stuff=Stuff(1, rough=0.03, glow=0.1), arm=(0, -10, 0))
    bride.ball((1.45, 11.2, 0), (1.15, 0.35, 1.2), IRON)
    bride.at((0, -4, 0), pitch=180).drape([(0, 0, 0, 3.6, 3), (0, 18, 0, 5, 4)], WOOL, 1.4, rags=1)
    block.lamps = [daylight(-0.6, -0.3, 0.8, 1.15)]
    carve(block, m, Stand(175, 735, 17))
    m = Model()
    dead = m.aimed((0, 0, 0), (-1, -0.62, 0), (0, 0.15, 1), flip=True)
    hand(dead, CLASPING, "bone", Stuff(0.8, -25, rough=0.5), arm=(0, -14, 0))
    dead.ball((0, 4.5, -0.3), (3, 4.4, 0.9), Stuff(0.5, rough=0.8), 0.5)
    dead.at((0, -4, 0), pitch=180).drape([(0, 0, 0, 4, 3), (0, 18, 0, 5.5, 4)], WOOL, 1.4, rags=1)
    wall_shadow(block, carve(block, m, Stand(530, 690, 18.5), outline=1), Lamp(300, 200, 0), 1.03, 0.95)
