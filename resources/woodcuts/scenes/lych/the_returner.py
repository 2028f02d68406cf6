"""A man looks back over his shoulder at an empty road."""

from woodcuts.chiaroscuro import land, signs, trees, weather
from woodcuts.chiaroscuro.block import Block, Lamp, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import GRIP, hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import down


def cut(block: Block) -> None:
    view = land.View(400, 3)
    weather.sky(block, 400, 0.35, 1.1, 0.5, seed=14)
    land.fell(block, "-10,330 80,370 170,392 330,340 520,300 710,330", 0.4, 0.6, 90, seed=11)
    land.moor(block, view, 0.25, 0.0, seed=5)
    land.road(
        block,
        view,
        "165,402 110,430 175,480 120,570 130,700 40,860",
        1.7,
        down((400, 1), (700, 0.55), (900, 0.3)),
    )
    trees.bare(block, 55, 420, 120, wind=0.5, seed=5)
    block.wash(block.whole, 0, down((680, 0), (860, 1)))
    man = Model()
    back = [
        (5, -6, -3, 4, 5),
        (4, -10.5, -3, 7.5, 8),
        (7, -15, -3, 14, 11),
        (8, -22, -2, 20, 13),
        (10, -50, -2, 22, 14),
    ]
    man.drape(back, Stuff(0.23, 60, rough=0.3), 1.2, seed=5)
    block.lamps, block.ambient = [daylight(-1, -0.3, 0.45, 1.15), daylight(1, 0, 0.4, 0.16)], 0.04
    face = Face(
        23, 56, True, gaunt=0.9, eyes=0.95, gaze=-1, mouth=0.25, grief=1, beard=5, nose=0.5, width=0.4
    )
    m = Model()
    head(m.at(yaw=-32).at(pitch=3, roll=7), face)
    stand = Stand(480, 430, 20)
    carve(block, m, stand)
    carve(block, man, Stand(480, 470, 20), rim=0.15)
    m = Model()
    fist = m.aimed((0, 0, 0), (-0.9, 0.05, 0.3), (-0.3, 0, -0.9))
    hand(fist, "gripping", "old", arm=(0, -7, 0))
    fist.rod([(0, -5, 0), (0, -28, -3)], (4, 6), Stuff(0.3, 10, rough=0.6))
    wick = signs.candle(m.at(fist.where(GRIP) - (0, 4, 0)), 13, 1.2)
    stand = Stand(320, 1075, 14)
    x, y, z = stand.pixel(wick)
    block.lamps = [Lamp(x - 30, y, z + 240, 420, 1.7)]
    carve(block, m, stand)
    signs.flame(block, x, y, 85, 8, 0.9)
    signs.moth(block, 385, 870, 115, -50)
    signs.moth(block, 85, 1010, 100, 30, 0.85)
