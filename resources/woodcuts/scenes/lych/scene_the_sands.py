"""The walker and Annis stand at the channel, with the stakes going on to Lastholm."""

from woodcuts.chiaroscuro import land, signs, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import figure
from woodcuts.chiaroscuro.model import DARK_WOOL, Model
from woodcuts.fields import down, noise
from woodcuts.scenes.lych._lastholm import far_annis, island
from woodcuts.shapes import blob, poly, strokes


def cut(block: Block) -> None:
    view = land.View(400, 5.5)
    weather.sky(block, 400, 0.2, 1.15, 0.55, seed=9)
    block.fill(view.ground, down((400, 0.8), (1200, 0.5)) + view.lying(noise(3, 0.22)) * 0.13, view.flow)
    land.pools(block, view, 0.72, 1.1, 6, seed=3)
    island(block, 450, 408, 1.35)
    land.water(block, view, blob("230,409! 680,409! 560,450 420,480 340,440"), level=408, dark=0.95)
    channel = blob("-20,640! 200,690 450,700 720,790! 720,1080! 470,1010 220,1020 -20,900!").ragged(5, 30)
    block.fill(
        channel, view.lying(clouds(2, 0.25, 2)).through((-1, 0.02), (0.35, 0.17), (0.7, 0.62)), view.flow
    )
    block.wash(strokes("-10,905 210,1022 470,1012 710,1082; 0,930 200,1046 420,1034 700,1105", 6), 1)
    for i, (x, y) in enumerate(
        ((440, 432), (405, 450), (375, 474), (362, 506), (385, 550), (440, 606), (520, 690))
    ):
        size = view.metre(y) / 55
        thorn = strokes(
            "0,8 2,-50 -3,-100; 1,-42 14,-66 20,-92; 1,-58 -14,-76 "
            "-19,-98; 12,-62 26,-70; -10,-72 -24,-76; 0,-76 8,-104",
            2 + 1.4 / size,
        )
        block.fill(thorn.at(x, y, size, i * 7 % 11 - 5, i % 2 == 0), 0)
        block.wash(thorn.scaled(1, -0.6).at(x, y, size, flip=i % 2 == 0), 0.2, noise(60, 4) + 0.5)
    m = Model()
    figure(m.at(yaw=160), "walking", cloth=DARK_WOOL, cloak=True, wind=10)
    block.lamps, block.ambient = [daylight(1, -0.6, 0, 0.8)], 0.1
    land.mirror(block, carve(block, m, Stand(300, 745, 1.05), rim=0.5, floor=700), 700)
    block.gild(poly("318,712 345,712 352,800 312,800"), noise(30, 4).through((0, 0), (0.3, 1)))
    signs.flame(block, 331, 618, 28, 8, 0)
    land.mirror(block, far_annis(block, Stand(215, 1040, 1.5), 165), 1040, 0.4)
