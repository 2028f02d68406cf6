"""The man who shuts up houses, with nails in his mouth and his hammer up."""

from woodcuts.chiaroscuro import buildings, land, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import GRIP, hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import DARK_WOOL, IRON, Model, Stuff
from woodcuts.fields import noise, spot
from woodcuts.scenes.lych._trappings import nail
from woodcuts.shapes import poly


def cut(block: Block) -> None:
    weather.sky(block, 800, 0.8, 1.25, 0.3, seed=9)
    view = land.View(850, 1.6, centre=60)
    land.moor(block, view, 0.3, 0.0)
    for away in (150, 90, 62):
        buildings.hut(block, view, 9, away, 0.4)
    block.fill(poly("-5,-5 84,-5 96,1205 -5,1205").ragged(3, 30), noise(5, 200) * 0.14 + 0.14, 90, bold=True)

    block.wash(block.whole, 0, spot(200, 1040, 240, 150) * 1.5)
    block.lamps, block.ambient = [daylight(-0.9, -0.4, 0.7, 1.0)], 0.08
    arm = Model()
    fist = arm.aimed((0, 0, 0), (-0.35, 1, 0), (0, 0, -1), flip=True)
    hand(fist, "gripping", "old", Stuff(0.62, rough=0.25), arm=(0, -12, 0))
    arm.rod([(3, -8, 0), (11, -26, 0), (9, -46, 0)], (4.2, 6, 7), DARK_WOOL)
    haft = fist.at(GRIP)
    haft.rod([(7, 0, 0), (-19, 0, 0)], 1.3, Stuff(0.3, 20, streak=1))
    haft.box((-18, -2, 0), (4.6, 9, 4.4), IRON, 0.4)
    haft.rod([(-18, 2, 0), (-17.5, 6, 0), (-15, 10, 0)], (2.2, 0.4), IRON)
    carve(block, arm, Stand(570, 275, 13.5))

    man = Model()
    top = man.at(roll=-8).at(yaw=-72)
    head(
        top,
        Face(
            21,
            62,
            True,
            0.8,
            eyes=0.6,
            gaze=0.8,
            mouth=0.06,
            grief=0.6,
            hair="short",
            skin=Stuff(0.82, rough=0.3),
            nose=1,
            jaw=0.8,
        ),
    )
    for rise, side in ((2.2, 0.4), (0.2, -0.4), (-1.8, -1), (-3.8, -1.6)):
        nail(top, (side, -6.9 + rise, 16.5 - abs(rise) * 0.3), (side, -6.9, 7), 0.3, Stuff(0.04))
    stand = Stand(440, 590, 17.5)
    carve(block, man, stand)
    coat = Model()
    coat.drape(
        [(4, -10.5, 0, 7, 7), (6, -15, 0, 11, 13), (8, -22, 0, 15, 20), (8, -45, 0, 18, 22)], DARK_WOOL, 1.5
    )
    coat.rod([(-5, -13, 5), (2, -11.5, 8), (9, -7.5, 6), (12, -6, 0)], (1.8, 2.8, 3), DARK_WOOL)
    carve(block, coat, stand)

    m = Model()
    fist = m.aimed((0, 0, 0), (-1, 0.45, 0), (0, 0.2, 1), flip=True)
    hand(fist, "gripping", "old", arm=(0, -7, 0))
    fist.rod([(0, -7, 0), (0, -22, -3)], (4, 6), Stuff(0.36, 20, rough=0.3))
    held = fist.at(GRIP)
    nail(held, (-10, 0, 1), (10.5, 0, 1), 1.05, Stuff(0.9, tallow=1, glow=0.8))
    carve(block, m, Stand(335, 1050, 14))
