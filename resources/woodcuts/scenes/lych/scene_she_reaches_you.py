"""A small grey hand slips into the walker's."""

from woodcuts.chiaroscuro import signs
from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, wall_shadow
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.model import DARK_WOOL, OLD_SKIN, Model, Stuff
from woodcuts.fields import down, spot

WAITING = (
    ((-5, 6, 20, 14), (-1, 10, 28, 16), (4, 10, 30, 20), (12, 6, 32, 22)),
    ((-0.8, 0.65, -0.35), (-0.45, 0.9, -0.45), (-0.1, 0.9, -0.5)),
)
CREEPING = (
    ((-11, 0, 18, 14), (-1, 2, 24, 16), (9, 6, 28, 18), (22, 8, 32, 22)),
    ((-0.85, 0.65, -0.3), (-0.6, 0.8, -0.3), (-0.4, 0.8, -0.3)),
)


def cut(block: Block) -> None:
    block.fill(block.whole, spot(330, 420, 260, 420) * (clouds(300, 90, 2) * 0.1 + 0.22), -20)
    child = Model()
    signs.annis(child.at(yaw=-22), cock=-12, nod=2)
    block.lamps, block.ambient = [daylight(-1, 0.45, 0.55, 0.85)], 0.0
    carve(block, child, Stand(600, 1835, 12.5), fade=down((480, 0), (700, 0.4), (1050, 1)))

    m = Model()
    adult = m.aimed((-4.5, 7, 0), (0.2, -1, 0.05), (-0.35, 0, -1))
    hand(adult, WAITING, "old", OLD_SKIN, arm=(-1.5, -14, 0))
    sleeve = adult.at((-0.4, -4, 0), pitch=180)
    sleeve.drape(
        [(0, 0, 0, 4.4, 4), (-1, 12, 0, 5.2, 5), (-3, 30, 0, 6, 6)], DARK_WOOL, 1.7, rags=1.2, seed=2
    )
    stand = Stand(305, 815, 29)
    block.lamps = [Lamp(-260, 760, 330, 800, 1.55, tallow=2.6), daylight(0.45, 0.2, 1, 0.42)]
    block.ambient = 0.04
    carve(block, m, stand)

    # The candle warms the living hand only.
    m = Model()
    small = m.aimed((4.2, -1.6, 4.6), (-1, 0.16, 0), (0.1, 0.25, 1), 0.84, flip=True)
    hand(small, CREEPING, "child", Stuff(0.7, 50, rough=0.2), arm=(3, -14, -1))
    cuff = small.at((0.7, -3.8, 0), roll=-14).at(pitch=180)
    cuff.drape(
        [(0, 0, 0, 2.7, 2.4), (0, 5, 0, 3.8, 3), (0, 17, 0, 6, 4)], Stuff(0.8, 10, glow=0.1), 1.3, rags=1.6
    )
    block.lamps = [daylight(-0.35, -1, 0.6, 0.95)]
    wall_shadow(block, carve(block, m, stand, outline=1), Lamp(300, 400, 0), 1.025, 0.75)
