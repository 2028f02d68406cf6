"""A blackened face with one eye leans against the blindfolded pony."""

from woodcuts.chiaroscuro import signs
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import DARK_WOOL, STONE, Model, Stuff
from woodcuts.fields import across, spot
from woodcuts.scenes.lych._lastholm import pony_head


def cut(block: Block) -> None:
    block.fill(block.whole, spot(200, 420, 300, 340) * (clouds(50, 30) * 0.14 + 0.42), -25, bold=True)
    m = Model()
    pony_head(m.at(yaw=-62, roll=-4))
    block.lamps, block.ambient = [daylight(-0.6, -0.6, 0.8, 1)], 0.07
    carve(block, m, Stand(500, 260, 12.5), fade=across((560, 0), (720, 0.8)))
    m = Model()
    top = m.at(yaw=8, roll=15)
    m.drape([(-3, -11, -2, 6, 6), (-4, -17, -2, 15, 9), (-4, -40, -2, 18, 10)], DARK_WOOL, 1.2)
    head(
        top,
        Face(
            17,
            36,
            True,
            0.7,
            eyes=0.85,
            grief=0.7,
            jaw=1,
            brow=1,
            nose=-0.3,
            skin=Stuff(0.6, rough=0.3, gloss=0.25),
        ),
    )
    top.ball((3.1, 0, 7.6), (2.2, 1.9, 1.1), Stuff(0.05))
    top.mark("-6.5,5.5 -1,2.8 3,0 7,-2", 0.6, 0.05)
    top.mark("-3,-1 -3.3,-4 -2.9,-7.5", 0.25, 1.5, depths=(3, 11))
    top.ball((0, 6.6, -0.6), (8.3, 5.8, 10), Stuff(0.22, 10, 0.4))
    top.ball((0, 7, 9), (2, 1.5, 1.6), STONE)
    x, y, _ = (stand := Stand(215, 690, 19)).pixel(signs.candle(top.at((0, 7, 9.6), roll=-12), 4, 0.8))
    block.lamps = [daylight(-0.6, -0.35, 0.9, 1.1)]
    carve(block, m, stand, rim=0.2)
    signs.flame(block, x, y, 60)
