"""The two of them go up into the fells hand in hand, and leave the candle by the road."""

from dataclasses import replace

from woodcuts.chiaroscuro import land, signs, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, cast_shadow
from woodcuts.chiaroscuro.figures import POSES, figure
from woodcuts.chiaroscuro.model import SKIN, Model, Stuff
from woodcuts.fields import down, spot
from woodcuts.scenes.lych._lastholm import lit_candle
from woodcuts.shapes import oval


def cut(block: Block) -> None:
    view = land.View(640, 1.2)
    weather.sky(block, 420, 0.1, 0.8, 0.7, seed=8)
    land.fell(
        block,
        "-10,380 110,290 230,320 380,215 470,205 590,270 710,250",
        0.32,
        0.85,
        420,
        snow=0.2,
        crag=0.6,
        seed=4,
    )
    land.fell(block, "-10,520 150,600 300,640 450,560 710,450", 0.14, 0.2, 200, seed=7)
    land.moor(block, view, 0.42, 0.06, seed=6)
    land.road(
        block,
        view,
        "300,644 260,680 290,780 350,950 420,1220",
        1.5,
        down((650, 0.6), (900, 0.4), (1200, 0.3)),
    )
    m = Model()
    pose = replace(
        POSES["walking"],
        lean=6,
        turn=-35,
        nod=20,
        sway=-8,
        wrists=((-42, 88, -4), (21, 86, 6)),
        ankles=((-8, 6, 14), (8, 9, -14)),
    )
    body = figure(m.at(yaw=180), pose, cloth=Stuff(0.22, 70, rough=0.2), cloak=True, seed=5)
    x, y, z = body.grip(0)
    signs.annis(m.at((76, 0, 0), yaw=180), cock=12, reach=(76 - x - 4, y + 3, -z))
    m.ball((x + 1, y, z + 3), (4.4, 5.4, 4), SKIN)
    block.lamps, block.ambient = [daylight(1, -0.6, 0.5, 0.9)], 0.2
    cast_shadow(block, carve(block, m, Stand(245, 965, 3.1), rim=0.25), 960, -0.3, 0.25)
    block.wash(block.whole, 0, spot(130, 1080, 110))
    block.fill(oval(130, 1140, 64, 22).ragged(5), down((1120, 0.7), (1160, 0.1)), bold=True)
    lit_candle(block, Stand(130, 1132, 7), 5, 14)
