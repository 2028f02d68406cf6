"""A horse's skull comes up on a line, pouring eels."""

import numpy as np

from woodcuts.chiaroscuro import land, trees, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.model import (
    VOID,
    Model,
    Stuff,
)
from woodcuts.fields import Field, down, noise, rings, spot
from woodcuts.geometry import curve
from woodcuts.scenes.lych._placing import DIM_HARE, place_hare
from woodcuts.shapes import blob, limb, oval, strokes


def cut(block: Block) -> None:
    view = land.View(640, 1.2)
    block.fill(block.whole, down((0, 0.03), (420, 0.14), (640, 0.3)) + clouds(260, 80, 2) * 0.08)
    for i, x in enumerate((60, 560, 660)):
        trees.bare(block, x, 645, 330 - i * 50, 0.02, seed=i + 3)
    swirl = rings(300, 1100, 0.25) + noise(90, 30, 1) * 7
    shine = Field(lambda x, y: np.sin(swirl.at(x, y) / 7)) * spot(300, 1100, 330, 110) * 0.35
    block.fill(view.ground, down((640, 0.5), (760, 0.88), (1200, 0.68)) + shine + noise(160, 7) * 0.08, swirl)
    weather.fog(block, 655, 30, 0.6, 0.8)
    block.fill(
        blob("720,600! 610,625 520,650! 545,740 510,810! 620,850 720,930!").ragged(5, 12),
        noise(4, 20) * 0.1 + 0.05,
        80,
        bold=True,
    )
    place_hare(block, 615, 800, 2.6, "sitting", flip=True, light=DIM_HARE)
    block.fill(
        limb("520,-10 515,190", 13), Field(lambda x, y: np.sin((y + x) / 2.6)) * 0.3 + 0.45, 45, bold=True
    )

    catch, bone = Model(), Stuff(0.85, rough=0.85)
    skull = catch.at(flip=True).at(roll=38)
    skull.ball((6, 2, 0), (10, 8, 7.5), bone)
    skull.rod([(12, 2, 0), (30, 1, 0), (46, -0.5, 0)], (8.5, 6, 3.4), bone, 2)
    skull.rod([(28, 5, 0), (50, 3.6, 0)], (2.6, 0.5), bone, 1)
    skull.rod([(44, -2, 0), (55, -3, 0)], (2.6, 3), bone, 1)
    skull.rod([(5, -1, 7), (17, -2.5, 8), (30, -1.5, 5.5)], (1.5, 1.3, 0.6), bone, 0.6)
    skull.ball((15, 3, 7.5), (4.9, 4.6, 2), bone, 1)
    skull.ball((15, 3, 8), (3.7, 3.3, 5), VOID, 0.3, cut=True)

    skull.ball((46, 1.2, 2), (6.5, 1.5, 5), VOID, cut=True)
    jaw = skull.at((5, -4, 4), roll=9)
    jaw.ball((11, -8, 0), (8, 7, 1.6), bone)
    jaw.rod([(7, -6, 0), (3, 1, 0), (5, 5, 0)], (3.5, 1.5, 1), bone, 1.5)
    jaw.rod([(10, -9, 0), (28, -6, 0), (42, -4, -1), (48, -2.5, -1)], (5, 3.2, 1.7, 2.3), bone, 1.5)
    for i in range(6):
        skull.box((22 + i * 2.9, -6 + i * 0.25, 4), (2.4, 4, 2.4), bone, 0.4)
        jaw.box((19 + i * 2.9, -2, 1), (2.4, 3.5, 2.4), bone, 0.4)
    for i in range(3):
        skull.rod([(53.5 + i * 1.4, -4, 3 - i), (54.5 + i * 1.8, -8.5, 3 - i)], 0.8, bone)
        jaw.rod([(47 + i, -2, 2 - i), (48 + i * 1.7, 2, 2 - i)], 0.8, bone)
    skull.ball((6.5, 2, 8), (3.5, 1.6, 2.5), Stuff(0.2), 0.6, cut=True)
    skull.rod([(0, 7, 0), (-4, 6, 0), (-4, -2, 0)], (2.5, 1.8), bone, 1)
    skull.mark("19,-1 26,1 33,0.5", 1.6, 0.45, 0.7)
    skull.mark("2,7 9,6 11,9 22,7 27,4", 0.35, 0.1, 0.2)
    stand = Stand(560, 170, 10.5)
    block.lamps, block.ambient = [daylight(-0.5, -0.8, 0.8, 1.05)], 0.12
    carve(block, catch, stand)
    eels = (
        "425,235 462,255 480,350 455,470 500,560 480,650",
        "385,440 395,560 365,690 410,810 395,900 440,940 470,900",
        "318,470 290,620 320,760 285,900 310,1010 300,1090",
        "265,510 215,650 245,780 200,880 150,890 135,830",
        "160,455 110,480 85,560 110,660 80,740",
        "345,450 345,600 270,720 265,850 225,960 245,1040",
    )
    for i, course in enumerate(eels):
        eel, path = Model(), curve(course, steps=6)
        skin = Stuff(0.22, 5, gloss=1)
        head_first = i not in (2, 5)
        girth = (13, 18, 18, 16, 14, 13) if head_first else (13, 19, 17, 12, 2)
        eel.rod([(x, -y, 0) for x, y in path], girth, skin)
        if head_first:
            dx, dy = path[-1] - path[-3]
            top = eel.aimed((path[-1][0], -path[-1][1], 0), (dx, -dy, 0))
            top.ball((0, 8, 0), (16, 24, 14), skin)
            top.rod([(4, 14, 0), (1, 48, 0)], (11, 5), skin)
            top.rod([(-7, 14, 0), (-9, 46, 0)], (7, 3), skin)
            top.ball((6, 20, 11), 4, Stuff(1, glow=1))

        carve(block, eel, Stand(0, 0, 1), rim=0.35, pitch=4)
        x, y = path[0]
        block.wash(oval(x, y, 22), 0, spot(x, y, 20) * 1.3)
    block.wash(strokes("345,760 346,1090; 180,910 180,1080; 410,950 411,1090", 3), 0.35)
