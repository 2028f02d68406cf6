"""She sleeps in the place under your arm. The sexton has started at the feet."""

from woodcuts.chiaroscuro import signs
from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, wall_shadow
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import Model, Stuff, curved
from woodcuts.fields import down
from woodcuts.scenes.lych._lastholm import lit_candle, pit, turf
from woodcuts.shapes import blob, oval, poly, rect


def cut(block: Block) -> None:
    turf(block, block.whole, 0.3, 34)
    pit(block, poly("62,75 640,65 655,1230 48,1230"), 260, 0.24)
    m, coat = Model(), Stuff(0.4, 70, rough=0.2)
    m.drape(
        [(-2, -10, -6, 9, 7), (-3, -19, -6, 15, 9), (-1, -50, -6, 15, 10), (4, -66, -6, 15, 10)],
        coat,
        1.3,
        seed=3,
    )
    head(
        m.at(yaw=20, roll=16),
        Face(11, 46, gaunt=0.8, eyes=0.85, gaze=-0.4, grief=1.1, wear="hood", cloth=coat),
    )
    block.lamps, block.ambient = [Lamp(500, 250, 400, 560, 1.7), daylight(0, -0.3, 1, 0.15)], 0.03
    stand = Stand(255, 325, 13.5)
    carve(block, m, stand)
    m = Model()
    signs.annis(m.at((12.5, -119, 8), 0.84, yaw=-38), nod=12, cock=12)
    block.lamps.append(daylight(-0.3, -0.2, 0.8, 0.2))
    carve(block, m, stand, floor=1050)
    m = Model()
    m.rod(curved([(-10, -19, 4), (-6, -38, 10), (5, -40, 14)]), (3.2, 4, 3.2), Stuff(0.36, 40, 0.3, 0.9))
    hand(m.aimed((9, -40.5, 15), (1, 0.3, -0.2), scale=0.85), "shielding", arm=(0, -3, -1))
    block.lamps = [daylight(0.4, -0.8, 0.7, 1)]
    wall_shadow(
        block, carve(block, m, stand, outline=1, fade=down((600, 1), (760, 0))), Lamp(500, 200, 0), 1.03
    )
    block.fill(
        blob("30,1230! 40,960 200,1000 380,1010 560,960 670,990! 670,1230!").ragged(9, 12),
        clouds(16, 13) * 0.22 + 0.16,
        20,
        bold=True,
    )
    for x, y in rect(80, 920, 640, 1020).scatter(36):
        block.fill(oval(x, y, 3 + x % 6).ragged(2, 4), 0.04)
    block.fill(oval(560, 238, 40, 12).ragged(4, 9), down((228, 0.6), (250, 0.1)), bold=True)
    lit_candle(block, Stand(560, 235, 8), 3)
