"""A small boy stands where the road forks, holding out his hand to nobody."""

from woodcuts.chiaroscuro import land, signs, trees, weather
from woodcuts.chiaroscuro.block import Block, daylight
from woodcuts.chiaroscuro.carving import Stand, carve, cast_shadow
from woodcuts.chiaroscuro.model import (
    Model,
    Stuff,
)
from woodcuts.fields import spot
from woodcuts.scenes.lych._mourners import twin
from woodcuts.shapes import blob, union


def cut(block: Block) -> None:
    view = land.View(610, 1.25)
    weather.sky(block, 600, 0.75, 1.05, 0.3, seed=12)
    land.fell(block, "-10,560 200,585 400,540 710,500", 0.52, 0.75, 90, seed=3)
    land.fell(
        block, "-10,300 60,345 120,430 210,470 300,560 380,622 710,660", 0.1, 0.27, 300, crag=1.8, seed=7
    )
    trees.bare(block, 640, 615, 150, 0.35, wind=0.5, seed=4)
    land.moor(
        block,
        view,
        0.8,
        0.92,
        blob("-20,690! 110,680 240,650 380,618 720,612! 720,1220! -20,1220!").ragged(5, 14),
        seed=2,
    )
    weather.fog(block, 640, 40, 0.8, 0.6)
    land.road(block, view, "690,618 640,660 560,760 400,900 330,1220", 0.9, 0.68, seed=2)
    land.road(block, view, "40,725 110,770 240,860 320,980 330,1220", 0.8, 0.68, seed=5)
    block.lamps, block.ambient = [daylight(-1, -0.5, 0.8, 0.8)], 0.4
    block.wash(block.whole, 0.05, spot(75, 590, 70, 80))
    child = Model()
    signs.annis(child.at(yaw=18), cock=14)
    carve(block, child, Stand(85, 690, 1.45))
    post, oak = Model(), Stuff(0.25, 88, 0.6, 1)
    lean = post.at(roll=9)
    lean.rod([(0, 0, 0), (1, 70, 0), (0, 150, 0)], (5, 4), oak)
    for side, y, tip in ((-1, 134, 6), (1, 117, -9)):
        arm = lean.at((0, y, 3), roll=side * tip)
        arm.box((side * 19, 0, 0), (46, 10, 3), Stuff(0.36, 3, 0.4, 1))
        arm.rod([(side * 40, 2.5, 0), (side * 53, 3, 0)], (2.5, 1.6), oak)
    signs.crow(lean.at((0, 153, 0), flip=True), "hunched")
    block.ambient = 0.1
    carve(block, post, Stand(395, 790, 3.6))
    block.wash(union(land.tuft(x, 812, 48, x) for x in (375, 395, 415)), 0.05)
    boy = Model()
    twin(boy.at(yaw=176), Stuff(0.36, 80, 0.15), 1, 10, 25)
    block.lamps, block.ambient = [daylight(1, -0.4, 0.25, 1.1)], 0.06
    cast_shadow(block, carve(block, boy, Stand(300, 1135, 4.1, 5), outline=1), 1125, -0.9, 0.2)
