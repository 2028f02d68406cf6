"""Hawise sits over a pot of fire, with her back to her two dead boys."""

from woodcuts.chiaroscuro import land, signs, weather
from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, cast_shadow
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import DARK_WOOL, Model, Stuff
from woodcuts.fields import noise, spot
from woodcuts.scenes.lych._mourners import blaze, tresses, twin
from woodcuts.shapes import blob, oval


def cut(block: Block) -> None:
    weather.night(block, 520, 90, seed=5)
    land.fell(block, "-10,330 150,350 330,300 520,230 710,200", 0.02, 0.1, 200, seed=2)
    block.fill(
        blob("-50,430! 200,410 500,440 750,470! 750,1250! -50,1250!"),
        spot(130, 540, 260, 130) * 0.75 + clouds(200, 20) * 0.05,
    )
    block.lamps, block.ambient = [daylight(0.6, 0.3, 0.8, 0.75)], 0.08
    for x, side in ((82, 1), (212, -1)):
        boy = Model()
        twin(boy.at(yaw=8), Stuff(0.22, 80), side, side * 9)
        cast_shadow(block, carve(block, boy, Stand(x, 590, 1.9)), 588, -0.2, -0.4)
    block.lamps, block.ambient = [Lamp(190, 900, 520, 750, 2.1), daylight(1, -0.6, -0.2, 0.4)], 0.03
    stand = Stand(455, 480, 18)
    m = Model()
    m.drape(
        [(3, -9, -8, 7, 6), (5, -17, -8, 17, 10), (5, -27, -8, 21, 12), (4, -44, -8, 23, 12)],
        Stuff(0.25, 60, 0.3),
        1.4,
    )
    carve(block, m, stand)
    m = Model()
    top = m.at(yaw=-38).at(pitch=14, roll=-3)
    head(
        top, Face(21, 37, gaunt=0.5, eyes=0.55, gaze=1, grief=1, hair="bald", nose=-0.3, jaw=-0.6, width=-0.2)
    )
    tresses(top, Stuff(0.42, 80, streak=1.4, gloss=0.3), 30, (1, 0, 6), 2)
    m.at(roll=-10).drape(
        [(2, -11.5, -1, 5, 5.4), (2, -16, -1, 7, 7), (3, -24, -2, 13, 9), (4, -44, -3, 17, 10)],
        Stuff(0.22, 60, 0.2),
        1.6,
    )
    carve(block, m, stand)
    signs.glow(block, 225, 900, 110, 0.3)
    pot = Model()
    pot.drape(
        [(0, 0, 0, 8.5, 8.5), (0, -3, 0, 9.3, 9.3), (0, -8, 0, 7, 7), (0, -10, 0, 4, 4)],
        Stuff(0.25, 0, 0.4),
        0,
    )
    block.lamps = [Lamp(220, 850, 330, 300, 1.9)]
    carve(block, pot, Stand(235, 990, 14, 18))
    block.gild(oval(235, 988, 105, 28), noise(16, 8).through((-0.5, 0), (0, 1)))
    blaze(block, 235, 1000, 80, 250, -20, 3)
    m = Model()
    hold = m.aimed((0, 0, 0), (-1, 0.12, 0.25), (0.3, 0.15, 1), flip=True)
    hand(hold, "limp", arm=(0, -7, 0))
    hold.drape([(0, -4, 0, 4, 3.6), (0, -30, -2, 7, 5)], DARK_WOOL, 1.3)
    block.lamps = [Lamp(260, 900, 480, 480, 1.9)]
    carve(block, m, Stand(440, 1095, 13))
    for x, y, span, turn in ((100, 740, 112, 35), (330, 140, 90, -30), (560, 960, 92, -55)):
        signs.moth(block, x, y, span, turn)
