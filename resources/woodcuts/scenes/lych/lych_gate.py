"""A roofed gate alone on a moor, hung with what people no longer needed."""

from dataclasses import replace

import numpy as np

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, Lamp, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.model import DARK_WOOL, STONE, Model, Stuff, curved
from woodcuts.fields import down, rings, spot
from woodcuts.scenes.lych._trappings import ankle_shoe, tracks
from woodcuts.shapes import oval, poly

OAK, DARK = Stuff(0.26, 88, 0.6, 1.2), Stuff(0.14, gloss=0.6)


def cut(block: Block) -> None:
    view = land.View(850, 1.1)
    weather.sky(block, 860, 0.6, 1.1, 0.25, seed=23)
    block.wash(block.whole, 0.95, spot(350, 660, 420, 200) * 1.4)
    land.fell(block, "-10,815 200,830 450,835 710,800", 0.5, 0.62, 60, crag=0.4)
    land.moor(block, view, 0.72, 0.9, seed=9)
    block.lamps, block.ambient = [daylight(-1, -0.5, 0, 0.5)], 0.05
    for x, y, size in ((48, 892, 0.56), (272, 872, 0.36), (392, 862, 0.26), (645, 886, 0.5)):
        m = Model()
        figure(
            m.at((-24, 0, 0), yaw=85),
            replace(POSES["standing"], lean=20, nod=25),
            cloth=DARK_WOOL,
            cloak=True,
        )
        figure(m.at((30, 0, 0), 0.62 + x % 3 * 0.15, yaw=-85), "hanging", cloth=DARK_WOOL)
        carve(block, m, Stand(x, y, size))
    block.wash(poly("70,1030 640,1030 720,1130 720,1210 150,1210"), 0.3, down((1030, 1), (1200, 0.2)), 14)
    tracks(block, "250,1195 290,1120 335,1050", 850, 0.05, 0.1)

    m = Model()
    gate = m.at(yaw=-13, roll=-1.5)
    for z in (-55, 55):
        gate.box((0, 228, z), (236, 15, 14), OAK, 2)
        gate.rod([(0, 230, z), (0, 335, z)], 6, OAK)
        for side in (-1, 1):
            gate.box((side * 88, 112, z), (17, 230, 17), OAK, 3)
            gate.rod(curved([(side * 86, 160, z), (side * 72, 200, z), (side * 42, 226, z)]), 5, OAK)
    for side in (-1, 1):
        slope = gate.at((0, 352, 0), roll=side * 44)
        slope.box((side * 96, -6, 0), (200, 17, 160), Stuff(0.2, -side * 44, 1, 1), 3)
        slope.box((side * 92, 5, 0), (190, 8, 162), Stuff(0.5, glow=0.1, rough=1, streak=1), 3.5)
        gate.box((side * 92, 22, 0), (36, 50, 140), Stuff(0.4, rough=1), 7)
    gate.rod([(0, 350, 76), (0, 400, 76)], 4, OAK)
    gate.rod([(-16, 384, 76), (16, 384, 76)], 4, OAK)
    gate.box((0, 18, 40), (92, 40, 70), replace(STONE, tone=0.36), 6)
    stand = Stand(350, 1040, 2.25, 0)
    block.lamps, block.ambient = [daylight(-1, -0.5, 0.3, 0.8), Lamp(335, 880, 200, 170, 1.5)], 0.08
    carve(block, m, stand)

    m = Model()
    gate = m.at(yaw=-13, roll=-1.5)
    hung = ((-122, 44), (-60, 62), (-38, 34), (-20, 84), (2, 40), (24, 70), (44, 28), (60, 96), (118, 58))
    for i, (x, drop) in enumerate(hung):
        place = np.array((x + drop * 0.05, 222 - drop, 60))
        gate.rod([(x, 226, 60), place], 0.9, DARK)
        thing = gate.at(place, roll=-6)
        if i % 3 == 2:
            ankle_shoe(thing.at((4, -15, 0), 1.6, roll=12), DARK)
        else:
            thing.rod([(0, 2, 0), (0, -8, 0)], 1.7, DARK)
            thing.drape(
                [(0, -7, 0, 3, 3), (0, -10, 0, 6, 6), (0, -19, 0, 7.5, 7.5), (0, -25, 0, 11.5, 11.5)], DARK, 0
            )
            thing.ball((1, -27, 0), 2.4, DARK)
    gate.drape([(0, 37, 66, 14, 10), (0, 45, 66, 27, 22), (0, 59, 66, 35, 24)], Stuff(0.1), 0)
    carve(block, m, stand)
    u, v, _ = stand.pixel(gate.where((0, 60, 66)))
    block.fill(oval(u, v, 80, 30), 0)
    block.gild(oval(u, v, 70, 23), rings(u, v, 0.33).through((12, 1), (24, 0.7)))
    weather.snowfall(block, 420, -40)
