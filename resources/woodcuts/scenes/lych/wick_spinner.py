"""A spinning wheel under a loft, from which the hair comes down."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import buildings, land, signs
from woodcuts.chiaroscuro.block import Block, Lamp, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import VOID, WOOL, Model, Stuff
from woodcuts.fields import down, noise
from woodcuts.scenes.lych._trappings import hanging_hair
from woodcuts.shapes import line, stroke

OAK = Stuff(0.85, 60, 0.2, 0.6)


def cut(block: Block) -> None:
    floor = [(-4, 0, 1.1), (4, 0, 1.1), (4, 0, 4), (-4, 0, 4)]
    buildings.face(block, land.View(760, 1), floor, "planks", 0.6, light=(0, 0.3, 2.4, 0.9))
    for i in range(9):
        hanging_hair(block, 30 + i * 75, 60, 560 + i * 97 % 230, 70, 0.3, i)
    block.lamps, block.ambient = [daylight(0.3, 0.55, 1, 1.0)], 0.1
    hanging_hair(block, 320, 200, 540, 170, 0.7, 21)
    m = Model()
    head(m.at(roll=176), Face(8, 45, gaunt=0.5, death=0.5, mouth=0.45, hair="bald", skin=Stuff(1)))
    carve(block, m, Stand(320, 185, 9.5), fade=down((225, 0), (265, 1)))
    block.fill(line("-5,25 705,40", 70), noise(200, 5) * 0.1 + 0.2, 2, bold=True)
    hanging_hair(block, 75, 0, 1080, 150, 0.92, 30)
    hanging_hair(block, 185, 40, 560, 80, 0.55, 33)
    hanging_hair(block, 640, 0, 520, 130, 0.6, 34)
    hanging_hair(block, 490, 40, 440, 90, 0.5, 36)

    m, stand = Model(), Stand(650, 1110, 4.4)
    pose = replace(
        POSES["standing"], nod=-16, turn=5, wrists=((-8, 178, 46), (18, 92, 16)), hands=("gripping", "limp")
    )
    girl = figure(m.at(yaw=-62), pose, Face(9, 13, gaunt=0.8, grief=1, hair="long"), WOOL, hem=4)
    x, y, _ = stand.pixel(girl.grip(0))
    signs.glow(block, x, y + 90, 130, 0.42)
    block.lamps, block.ambient = [Lamp(x, y + 90, 260, 260, 1.9)], 0.06
    carve(block, m, stand)

    m = Model()
    frame = m.at(yaw=-14)
    wheel = frame.at((0, 78, 0))
    for r in (45, 42.5):
        wheel.rod([(r * np.cos(t), r * np.sin(t), 0) for t in np.linspace(0, 6.284, 37)], 1.7, OAK)
    for t in np.linspace(0.1, 6.38, 12, endpoint=False):
        wheel.rod([(k * np.cos(t), k * np.sin(t), 0) for k in (3, 14, 22, 42)], (0.9, 1.5, 0.8, 0.7), OAK)
    wheel.ball((0, 0, 2), 5, OAK)
    frame.rod([(0, 78, 6), (3, 50, 6), (5, 24, 6)], (2, 3, 2.4), OAK)
    frame.at((-8, 25, 0), roll=7).box((0, 0, 0), (100, 6, 20), OAK)
    for u, z in ((-48, 8), (30, 10), (26, -10)):
        frame.rod([(u, 24, z), (u * 1.2, 0, z * 1.8)], (2.4, 1.7), OAK)
    frame.rod([(-52, 30, 0), (-56, 66, 0)], 2.2, OAK)
    frame.rod([(-66, 68, 3), (-57, 67, 3), (-48, 66, 3)], (0.6, 4, 1), Stuff(0.9, 90, streak=1))
    block.lamps, block.ambient = [Lamp(580, 560, 330, 520, 1.9)], 0.08
    carve(block, m, Stand(335, 1150, 3.7, 5))
    block.wash(stroke("318,560 230,730 122,900", 3.5), 0.9, down((560, 0.6), (700, 1)))

    m = Model()
    m.drape([(0, 0, 0, 6, 6), (0, 14, 0, 6, 6)], Stuff(0.9, 90, tallow=1, glow=0.8), 0)
    m.drape([(0, 14, 0, 7, 7), (0, 20, 0, 1, 1)], Stuff(0.4, gloss=0.6), 0)
    m.drape([(0, -1.5, 0, 6.8, 6.8), (0, 0.3, 0, 6.8, 6.8)], Stuff(0.4), 0)
    for bar in (-2.8, 2.8):
        m.rod([(bar, 0, 5.6), (bar, 14, 5.6)], 0.4, VOID)
    m.rod([(0, 20, 0), (0, 25, 0)], 0.5, OAK)
    block.lamps = [Lamp(450, 560, 250, 400, 1.7)]
    carve(block, m, Stand(x, y + 25 * 5.4, 5.4))
    for u, v, span, turn in ((560, 400, 95, -130), (215, 640, 90, 60)):
        signs.moth(block, u, v, span, turn)
