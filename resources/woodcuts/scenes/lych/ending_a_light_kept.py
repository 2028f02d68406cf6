"""The lantern burns on her grave through another winter."""

from woodcuts.chiaroscuro import land, signs, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import spot
from woodcuts.scenes.lych._lastholm import cross, lantern, mound
from woodcuts.shapes import blob, oval, poly, rect


def cut(block: Block) -> None:
    view = land.View(560, 0.9)
    weather.sky(block, 560, 0, 0.36, 0.5, seed=5)
    block.fill(poly("430,570 430,250 475,195 520,250 520,370 705,370 705,570"), 0.02)
    block.fill(
        view.ground, spot(330, 900, 330, 220) * 0.8 + 0.17 + view.lying(clouds(0.7, 0.8)) * 0.08, view.flow
    )
    signs.glow(block, 320, 690, 190, 0.4)
    mound(
        block,
        blob("150,855 250,822 380,822 500,890 600,990 480,1040 335,1050 230,950"),
        0.95,
        26,
        grassy=False,
    )
    block.gild(oval(335, 900, 170, 75), spot(330, 880, 110, 50) * 0.7)
    cross(block, 140, 860, 300)
    m = Model()
    lantern(m)
    m.ball((0, 28, 0), (6.4, 3, 6.4), Stuff(1, glow=0.6))
    block.lamps = [daylight(-1, -0.5, 0.6)]
    carve(block, m, Stand(320, 860, 10, 8))
    block.fill(rect(309, 785, 331, 858), 0.95)
    block.wash(oval(320, 745, 27, 52), 0.1, soft=7)
    signs.flame(block, 320, 782, 70, 0, 0)
    weather.snowfall(block, 1100)
