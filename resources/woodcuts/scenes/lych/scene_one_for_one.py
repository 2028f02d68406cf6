"""The grave is ready, and very short. The last sun lies on the sea behind the spade."""

import numpy as np

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, cast_shadow
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import down, noise, spot
from woodcuts.scenes.lych._lastholm import pit, spade, turf
from woodcuts.shapes import oval, poly, rect, union


def cut(block: Block) -> None:
    weather.sky(block, 330, 0.2, 1.1, 0.6, seed=14)
    block.wash(block.whole, 0.25, spot(200, 310, 260, 60))
    block.gild(oval(210, 328, 52))
    block.fill(rect(-5, 330, 705, 600), noise(70, 4) * 0.2 + down((330, 0.1), (540, 0.4)), pitch=4)
    block.gild(poly("165,332 255,332 290,520 130,520"), noise(50, 4).through((0.1, 0), (0.4, 1)))
    turf(block, poly("-5,560 250,530 705,545 705,1205 -5,1205"), spot(300, 820, 420, 330) * 0.72 + 0.03)
    pit(block, poly("215,700 365,696 405,1000 180,1010"), 170)
    m, rng = Model(), np.random.default_rng(3)
    m.ball((0, -4, 0), (32, 24, 50), Stuff(0.5, rough=1.6))
    for x, z in rng.uniform(-1, 1, (40, 2)):
        m.ball((x * 30, 20 - 15 * x * x - 14 * z * z, z * 44), rng.uniform(2, 5), Stuff(0.6, rough=1.3))
    block.lamps, block.ambient = [daylight(-1, -0.7, 0.1, 1.1)], 0.06
    carve(block, m, Stand(640, 980, 4.4, 38))
    m = Model()
    spade(m.at(roll=5), Stuff(0.2, 88, streak=0.8))
    cast_shadow(block, carve(block, m, Stand(480, 800, 5.4), rim=0.4, floor=730), 726, 0.4, 0.7, 0.45)
    block.wash(union(land.tuft(x, 738, 30, x) for x in range(430, 550, 9)), 0.7)
