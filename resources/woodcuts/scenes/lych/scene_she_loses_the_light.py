"""Far off in the fog, Annis turns away."""

from woodcuts.chiaroscuro import land, signs, trees, weather
from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.model import Model
from woodcuts.fields import down, lines, noise, spot


def cut(block: Block) -> None:
    view = land.View(690, 2.2)
    air = down((0, 0.8), (300, 0.93), (700, 0.7)) + clouds(420, 110, 3) * 0.12
    block.fill(block.whole, air, lines(0) + noise(300, 100) * 8)
    land.fell(block, "-10,330 120,250 260,215 380,260 520,200 710,90", 0.5, 0.86, 230, crag=0.7, seed=8)
    weather.fog(block, 400, 80, 0.9, seed=3)
    trees.bare(block, 610, 700, 300, 0.55, drowned=True, seed=3)
    trees.bare(block, 90, 740, 560, 0.42, wind=0.3, seed=12)
    land.moor(block, view, 0.42, 0.04, seed=6)
    land.pools(block, view, 0.4, 0.78, 1.4, seed=3)
    weather.fog(block, 690, 75, 0.66, 1.1, seed=5)
    block.wash(block.whole, 0.27, (spot(560, 740, 330, 105) * (clouds(240, 34, 8) * 0.45 + 1.1)))
    weather.fog(block, 850, 20, 0.7, 0.7, seed=9)
    child = Model()
    signs.annis(child.at(yaw=140), step=0.9, nod=12, cock=-12, turn=-55)
    block.lamps, block.ambient = [daylight(-1, -0.7, 0.7, 0.7)], 0.6
    carve(block, child, Stand(455, 820, 1.05), outline=0.3)
    # The walker's candle, let fall and still alight.
    stub = Model()
    wick = signs.candle(stub.at(roll=68), 11, 1.5)
    stand = Stand(150, 1112, 6, 15)
    x, y, z = stand.pixel(wick)
    block.wash(block.whole, 0, spot(x - 20, y - 10, 130, 80) * 1.2)
    block.lamps, block.ambient = [Lamp(x, y - 30, z + 30, 90)], 0.1
    carve(block, stub, stand)
    signs.flame(block, x + 3, y, 36, 18, 1)
    land.reeds(block, 640, 1210, 400, seed=2)
