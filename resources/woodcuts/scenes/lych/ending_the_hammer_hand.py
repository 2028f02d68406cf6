"""Annis holds the hand against her shroud, as she held her doll."""

from woodcuts.chiaroscuro import signs
from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, wall_shadow
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.model import Model, Stuff, curved
from woodcuts.fields import down, spot
from woodcuts.scenes.lych._lastholm import hoop


def cut(block: Block) -> None:
    block.fill(block.whole, clouds(30, 20) * 0.07 + 0.06, 20, bold=True)
    m = Model()
    signs.annis(m, nod=24, cock=14)
    block.lamps, block.ambient = [daylight(-1, -0.5, 0.45, 0.7)], 0.02
    carve(
        block, m, Stand(330, 2500, 19.5), fade=spot(350, 850, 240, 300) * 1.05 + down((1000, 0), (1200, 0.5))
    )
    m = Model()
    big = m.at(roll=10)
    hand(big, "shielding", "old", arm=(0, -5, 0))
    for i in range(4):
        hoop(
            big.at((0, -2.4 - i * 1.3, 0), roll=(-1) ** i * 9), 2.5 - i * i * 0.1, 1, Stuff(0.7, 10, streak=1)
        )
    hoop(big.at((1.3, 11.4, -0.7), pitch=-18), 1, 0.36, Stuff(0.7, tallow=1.2))
    block.lamps, block.ambient = [daylight(-1, -0.6, 0.7, 1.1)], 0.06
    wall_shadow(block, carve(block, m, Stand(320, 935, 22), outline=1), Lamp(100, 400, 0), 1.05)
    for place, towards, flip in (((-6.4, -2.6, 3), (1, 0.55, 0), False), ((7.6, 0.2, 3), (-1, 0.7, 0), True)):
        m = Model()
        small = m.aimed(place, towards, (0, 0, 1), 0.78, flip=flip)
        hand(small, "limp", "child", Stuff(0.8, 50, rough=0.2), arm=(0, -6, 0))
        small.at((0, -2.5, 0), pitch=180).drape(
            [(0, 0, 0, 2.5, 2.3), (0, 9, 0, 4.2, 3.5)], Stuff(0.6, 40), 1.4, rags=1.2
        )
        side = 1 if flip else -1
        m.rod(
            curved([small.where((0, -11, 0)), (side * 14.5, 0, -2), (side * 13, 12, -8)]),
            (3.2, 3, 1.5),
            Stuff(0.45, 70, 0.2, 0.6),
        )
        wall_shadow(
            block,
            carve(block, m, Stand(320, 935, 22), outline=1, fade=down((650, 1), (800, 0))),
            Lamp(200, 300, 0),
            1.025,
        )
