"""One line of footprints leaves the grave, and keeps stopping."""

from woodcuts.chiaroscuro import land, trees, weather
from woodcuts.chiaroscuro.block import Block, clouds
from woodcuts.chiaroscuro.carving import Stand
from woodcuts.fields import down
from woodcuts.geometry import curve
from woodcuts.scenes.lych._lastholm import cross, lit_candle, mound
from woodcuts.shapes import blob, poly


def cut(block: Block) -> None:
    view = land.View(250, 2.2)
    weather.sky(block, 250, 0.15, 0.5, 0.6, seed=2)
    block.fill(
        view.ground,
        down((250, 0.7), (600, 0.92), (1200, 0.8)) + view.lying(clouds(1.4, 0.9, 3)) * 0.2,
        view.flow,
    )
    for path in ("-10,345 200,338 440,334", "530,334 620,338 710,344"):
        land.wall(block, view, path, 1.2, 0.25)
    trees.bare(block, 130, 335, 230, wind=0.7, seed=3)
    track = curve("485,338 450,400 500,500 540,640 520,820 500,1000", steps=60)
    last, side = 0.0, 1
    for x, y in track:
        metre = view.metre(y)
        if y - last > metre * 0.16:
            last, side = y, -side
            for foot_side in (-1, 1) if int(y) % 4 == 0 else (side,):
                sole = (
                    blob("0,-9 4,-5 3,1 3,7 -2,7 -2,1 -4,-4")
                    .ragged(0.5, 2, int(y))
                    .at(x + foot_side * metre * 0.075, y, metre / 100)
                )
                block.fill(sole.grown(1.5), 0.6)
                block.fill(sole.moved(-1, -1), 0.25)
    mound(block, poly("175,790 320,790 340,1060 115,1060"), 0.24, 20)
    cross(block, 246, 790, 190)
    lit_candle(block, Stand(236, 935, 7), 3, 6, 0.9)
