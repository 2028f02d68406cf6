"""Snow falls into the font of a roofless church."""

from woodcuts.chiaroscuro import buildings, land, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, cast_shadow
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import rings, spot
from woodcuts.scenes.lych._placing import DIM_HARE, place_hare
from woodcuts.shapes import line, oval, strokes


def cut(block: Block) -> None:
    x: float
    y: float
    view = land.View(700, 1.6, 290)
    weather.sky(block, 700, 0.55, 1.0, 0.3, seed=2)
    land.moor(block, view, 0.6, 0.85, seed=2)
    gable = [(-3, 0, 11), (3, 0, 11), (3, 5, 11), (1.2, 7, 11), (0.9, 6.6, 11), (0, 8.3, 11), (-3, 5, 11)]
    buildings.face(
        block, view, gable, "ashlar", 0.25, holes=[buildings.arch((-0.8, 11), (0.8, 11), 3.2, 6.3)]
    )
    block.fill(
        line("290,440 290,580", 9) | strokes("290,470 270,410 238,365; 290,470 310,410 342,365", 12), 0.04
    )
    for x in (-3, 3):
        buildings.ruin(block, view, (x, 3), (x, 11), 4.6, 0.24, arches=3, broken=0)
    for away in (6.9, 7.4, 7.9, 8.5, 9.2, 10):
        x, y = view.point(3, 4.55, away)
        size = 135 / away
        block.fill(oval(x, y - size * 0.4, size, size * 1.1) | oval(x, y - size * 1.9, size * 0.72), 0.2)
        block.fill(oval(x, y - size * 2.35, size * 0.7, size * 0.38), 1)
    block.wash(view.ground, 0.04, spot(130, 960, 260, 170) * 1.4 + spot(350, 800, 500, 70))
    font, stone = Model(), Stuff(0.85, -20, rough=0.5)
    for y, high, wide in ((0, 12, 42), (12, 9, 31), (21, 30, 17), (51, 8, 27), (59, 44, 40), (99, 6, 43)):
        font.drape([(0, y, 0, wide, wide), (0, y + high, 0, wide, wide)], stone, 0)
    for yaw in (-72, -36, 0, 36, 72):
        side = font.at(yaw=yaw - 6)
        side.rod([(0, 70, 43), (0, 88, 43)], 9.5, Stuff(0.2), cut=True)
        head(side.at((0, 81, 36.5), 0.9), Face(yaw, 60, eyes=0, mouth=0.5, hair="bald", skin=stone))
        side.at(yaw=18).rod([(0, 62, 40), (0, 97, 40)], 2, stone)
        side.rod([(0, 22, 18), (0, 50, 18)], 4, stone)
    stand = Stand(435, 1095, 4.9, 17)
    block.lamps, block.ambient = [daylight(-0.8, -0.45, 0.8, 1.35)], 0.1
    cast_shadow(block, carve(block, font, stand), 1110, 0.8, -0.15)
    x, y, _ = stand.pixel((0, 105, 0))
    block.fill(oval(x, y, 182, 50), 0.03, rings(x, y, 0.27))
    block.gild(oval(x, y + 4, 172, 43), spot(x, y + 8, 190, 50) * 1.3)
    block.wash(strokes("330,590 400,610 440,598 520,625; 400,610 385,640; 440,598 470,570", 2.5), 0.2)
    place_hare(block, 120, 1040, 3.0, "sitting", light=DIM_HARE)
    weather.snowfall(block, 900, seed=3)
