"""A blindfolded white pony brings up the tub."""

import numpy as np

from woodcuts.chiaroscuro import buildings, land, weather
from woodcuts.chiaroscuro.beasts import Build, beast
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import Model, Stuff, curved
from woodcuts.fields import across, down
from woodcuts.shapes import oval, poly

COAT = Stuff(0.98, 65, 0.3, 0.5)
PONY = Build(112, 84, 28, 3.9, 48, 50, 13, 7.2, 14, 70, COAT)


def cut(block: Block) -> None:
    weather.sky(block, 200, 0.6, 1.1, 0.4, seed=6)
    land.fell(block, "-10,190 120,140 300,90 520,30 710,0", 0.2, 0.12, 600, crag=1.2, seed=7)
    wall = [(-2, -1, 3), (2, -1, 3), (2, 2.95, 3), (-2, 2.7, 3)]
    buildings.face(block, land.View(860, 1), wall, tone=0.24)
    block.fill(poly("30,1205 70,235 705,200 705,1205"), 0)
    m = Model()
    m.rod([(-90, -70, 0), (-82, 185, 0)], (9, 8), Stuff(0.3, 88, 0.7, 1.3))
    m.at((0, 194, 4), roll=-3).box((0, 0, 0), (200, 21, 18), Stuff(0.55, 2, 0.7, 1.3), 3)
    rng = np.random.default_rng(2)
    for x in rng.uniform(-20, 80, 13):
        m.rod([(x, 186 + x * 0.05, 10), (x, rng.uniform(158, 180), 10)], (1.5, 0.2), Stuff(1, glow=0.4))
    block.lamps, block.ambient = [daylight(-1, -0.6, 0.6, 1.1)], 0.08
    carve(block, m, Stand(360, 950, 3.75))

    m = Model()
    body = m.at(yaw=46, flip=True)
    top = beast(body, PONY, neck=38, nod=64, turn=-4, stride=0.45, gaunt=1)
    top.mark("16,-9 26,-5 38,-4", 1.2, 0.5, 0.8, (-20, 20))
    top.mark("40,-4.4 45,-4 50,-3.4", 0.7, 0.1, 0.4, (-20, 20))
    for z in np.linspace(-6, 7, 9):
        forelock = [(-6, 8, z * 0.3), (1, 13, z * 0.8), (8, 15, z), (rng.uniform(12, 19), 15.5, z * 1.2)]
        top.rod(curved(forelock, 2), (1.3, 1, 0.25), Stuff(0.75, 100, streak=1.5))
    top.at((37, -1, 0), roll=90).drape([(0, -1, 0, 9.8, 8.2), (0, 1, 0, 9.8, 8.2)], Stuff(0.2), 0)
    for side in (-1, 1):
        top.rod(
            curved([(11, -10, side * 9), (19, -17, side * 9), (32, -23, side * 8)]),
            (1.8, 1.4, 0.4),
            Stuff(0.3),
        )
    top.at((13, -0.5, 0), roll=90).drape(
        [(0, -5, 0, 14.8, 12.8), (0, 5.5, 0, 14.4, 12.6)], Stuff(0.27, 0, streak=1), 0.6
    )
    nape = body.at((38, 92, 0), yaw=2).at(roll=-38)
    nape.rod(
        [(9, 21 * np.cos(t), 18 * np.sin(t)) for t in np.linspace(0, 6.29, 15)], 4.2, Stuff(0.16, gloss=0.4)
    )
    for side in (-1, 1):
        body.rod([(42, 88, side * 22), (0, 74, side * 23), (-75, 62, side * 22)], 1.1, Stuff(0.1))
    for x in np.linspace(16, 52, 22):
        side, long = (-1) ** int(x * 3), rng.uniform(16, 34)
        lock = [(x, 14, 0), (x - 2, 11, side * 11), (x - 6, 2, side * 16), (x - 12, 8 - long, side * 16)]
        nape.rod(curved(lock, 2), (1.8, 1.3, 0.3), Stuff(0.8, 85, streak=1.5))
    block.lamps, block.ambient = [daylight(0.25, -0.75, 0.8, 1.05)], 0.08
    carve(
        block, m, Stand(690, 1440, 8.4, 0), fade=across((500, 0), (720, 0.85)) + down((950, 0), (1200, 0.6))
    )

    m = Model()
    m.drape([(0, -30, 0, 26, 26), (0, 0, 0, 31, 31)], Stuff(0.42, 90, 0.4, 1.3), 0.3)
    for y, r in ((0, 31), (-13, 30)):
        m.rod(
            [(r * np.cos(t), y, r * np.sin(t)) for t in np.linspace(0, 6.29, 21)], 1.5, Stuff(0.5, gloss=0.6)
        )
    m.ball((0, 0, 0), (27, 6, 26), Stuff(0.1))
    carve(block, m, Stand(235, 1065, 5.6, 20))
    for u, v in oval(235, 1045, 138, 50).scatter(19):
        coin = oval(u, v, 18, rng.uniform(7, 15), rng.uniform(-30, 30))
        block.fill(coin.grown(2.5), 0)
        block.gild(coin, rng.uniform(0.65, 1.3))
    m = Model()
    head(m.at(yaw=30, roll=-28), Face(3, death=1, hair="bald"))
    carve(block, m, Stand(165, 985, 5.4))
