"""Over the heads of her two dead boys: Hawise, with her back to them and her fire in a pot."""

import numpy as np

from woodcuts.chiaroscuro import land, signs, weather
from woodcuts.chiaroscuro.block import Block, Lamp, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.figures import Pose, figure
from woodcuts.chiaroscuro.heads import Face
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import down, rings, spot
from woodcuts.scenes.lych._mourners import blaze, tresses, twin
from woodcuts.scenes.lych._relief import cloth, place_hand, relief
from woodcuts.shapes import blob, oval, poly, rect, stroke


def cut(block: Block) -> None:
    weather.night(block, 330, 50, seed=4)
    land.fell(block, "-10,250 200,300 450,270 710,200", 0.02, 0.05, 80)
    snow = spot(340, 830, 430, 300) * (clouds(150, 18, 2) * 0.16 + 1.35) * down((560, 0), (720, 1))
    block.fill(rect(-5, 400, 705, 1205), snow, rings(470, 720, 0.3))
    signs.glow(block, 450, 580, 250, 0.62)
    block.wash(poly("200,740 420,760 200,900 -10,900 -10,790"), 0.2, 0.8, soft=10)
    m = Model()
    pose = Pose(
        (0, 14, 0),
        26,
        nod=10,
        turn=-14,
        wrists=((-13, 26, 56), (13, 28, 56)),
        ankles=((-12, 6, 48), (12, 6, 44)),
        hands=("cupped", "cupped"),
    )
    body = figure(
        m.at(yaw=74), pose, Face(9, 36, gaunt=0.7, eyes=0.3, grief=1, hair="bald"), Stuff(0.3, 70, rough=0.2)
    )
    tresses(body.head.at(pitch=-38), Stuff(0.6, 80, streak=1), 52, (0, 0, -16))
    block.lamps, block.ambient = [Lamp(560, 520, 230, 420, 2), daylight(-1, -1, 0.2, 0.35)], 0.05
    carve(block, m, Stand(230, 750, 5.2), rim=0.3, floor=775)
    cloth(
        block,
        blob("335,425! 250,450 185,540 140,660 85,775! 230,790 400,785! 345,690 315,560"),
        0.24,
        "290,460 200,600 140,770; 305,480 255,620 240,780; 315,600 330,780",
        (1, -0.6, 0.4),
    )
    for i in range(40):
        t, reach = np.linspace(0, 1, 9), i * 37 % 40 / 40
        xs = 385 - i * 0.6 - np.sqrt(t) * (50 + i * 1.9) + np.sin(t * 12 + i / 7) * 6
        block.fill(
            stroke(np.column_stack([xs, 362 - i * 0.4 + t * (160 + reach * 90)]), 5), (0, 0.6, 0.3)[i % 3]
        )
    blaze(block, 545, 590, 52, 170, 8)
    relief(block, blob("482,585! 610,585! 600,600 616,640 588,682 506,682 476,640 492,600"), 0.25, gloss=0.5)
    block.gild(oval(546, 586, 58, 11))
    place_hand(block, Stand(478, 650, 5), "cupped", (1, 0.1, 0.3), (0, 0, 1))
    block.lamps, block.ambient = [daylight(0.5, -0.7, -0.35, 0.8)], 0.04
    for x, side, cock in ((165, -1, 10), (455, 1, -14)):
        m = Model()
        twin(m.at(yaw=180), Stuff(0.14, 70), side, cock)
        carve(block, m, Stand(x, 1300 + side * 6, 4.7), rim=0.3)
    for x, y, span, turn in ((590, 250, 105, -25), (440, 160, 88, 30)):
        signs.moth(block, x, y, span, turn)
