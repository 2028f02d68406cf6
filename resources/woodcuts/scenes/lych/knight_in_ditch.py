"""A knight, rusted into his mail, holds out the money for his release."""

import numpy as np

from woodcuts.chiaroscuro import land, weather
from woodcuts.chiaroscuro.block import Block, clouds, daylight
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import Model, Stuff
from woodcuts.fields import down, rings, spot
from woodcuts.geometry import curve
from woodcuts.shapes import blob, limb, line, oval, stroke, strokes, union


def cut(block: Block) -> None:
    view = land.View(330, 1.5)
    weather.sky(block, 330, 0.5, 1.0, 0.5, seed=5)
    land.fell(block, "-10,290 150,250 330,310 710,280", 0.45, 0.65, 70, seed=6)
    land.moor(block, view, 0.4, 0.02, seed=7)
    land.road(block, view, "150,335 90,370 110,430 -60,600", 1.3, 0.75)
    stone = Model()
    stone.box((0, 45, 0), (56, 110, 20), Stuff(0.9, -20, 0.8), 4)
    stone.ball((0, 98, 0), (28, 22, 10), Stuff(0.9, -20, 0.8), 2)

    block.lamps, block.ambient = [daylight(-1, -0.7, 0.7, 1.1)], 0.08
    carve(block, stone, Stand(470, 1010, 7.2))

    cross = line("575,225 577,375", 15) | line("530,268 622,266", 15)
    block.wash(cross.ragged(2, 9), 0.15)
    knight, mail = Model(), Stuff(0.36, 0, rough=0.4, gloss=0.3)
    knight.rod([(0, 12, 0), (1, 44, -2)], (17, 16), mail)
    knight.rod([(-19, 53, 0), (0, 58, -2), (19, 52, 0)], (7, 8, 7), mail, 4)
    knight.rod([(20, 51, 0), (27, 28, 6), (22, 10, 24)], (7, 6, 4.5), mail, 1)
    knight.rod([(-20, 52, 0), (-27, 30, 10), (-31, 26, 28)], (7, 6, 4.5), mail, 1)
    knight.rod([(8, 8, 5), (6, 17, 44), (0, -12, 70)], (10, 8, 5), mail, 2)
    knight.rod([(-8, 8, 5), (-26, 2, 42), (-42, -8, 76)], (10, 7.5, 5), mail, 2)
    knight.drape([(0, 30, 0, 17, 17), (-2, 16, 12, 23, 26), (-5, -6, 22, 30, 30)], mail, 1.2, 2, rags=8)
    top = knight.at((-2, 75, 2), 1.15, yaw=-16).at(roll=-13, pitch=-6)
    top.ball((0, 0.5, -1), (10, 13, 11), mail)
    top.drape([(0, -6, 0, 9.5, 10), (0, -13, 0, 10, 10), (1, -21, -1, 18, 14)], mail, 0.3)
    stand = Stand(430, 1020, 7.2, 8)
    shape = carve(block, knight, stand, rim=0.2)
    row = (block.y + np.sin(block.x / 60) * 9) / 10
    link = np.hypot((block.x / 12 + np.floor(row) * 0.5) % 1 - 0.5, (row % 1 - 0.25) * 0.8)
    block.tone *= 1 + shape * np.where(np.abs(link - 0.42) < 0.13, 0.7, -0.8)
    block.wash(
        block.whole,
        0.03,
        clouds(70, 120, 4).through((0.2, 0), (0.6, 0.8))
        * down((640, 0), (760, 1))
        * spot(450, 900, 260, 400),
    )
    face = Model()
    head(
        face.at((-2, 75, 4), 1.15, yaw=-16).at(roll=-13, pitch=-6),
        Face(9, 58, male=True, gaunt=1, eyes=0.85, grief=1, mouth=0.15, hair="bald", beard=3),
    )
    x, y, _ = stand.pixel((-4, 72.5, 12))
    block.fill(oval(x, y, 56, 76, -13), 0)
    carve(block, face, stand, fade=rings(x, y, 1.35).through((66, 0), (72, 1)))
    gear = Model()
    helm = gear.at((-2, 75, 3), 1.15, yaw=-16).at(roll=-13, pitch=-6)
    steel = Stuff(0.3, 0, 0.7, gloss=0.9)
    helm.drape(
        [(0, 3.5, 0, 10.6, 11.8), (0, 9, 0, 10, 11), (0, 15, 0, 6.5, 7), (0, 22, 0, 0.5, 0.5)], steel, 0
    )
    helm.rod([(0, -2, 12.6), (0, 4, 12), (0, 10, 11), (0, 15, 7), (0, 22, 0)], (1, 0.6), steel)
    sword = gear.at((22, 40, 40), roll=9)
    sword.box((0, -34, 0), (5, 68, 1.4), Stuff(0.75, 90, 0.8, gloss=0.6))
    sword.rod([(-11, 0, 0), (11, 0, 0)], 1.3, steel)
    sword.rod([(0, 0, 0), (0, 12, 0)], 1.4, Stuff(0.15))
    sword.ball((0, 14, 0), 2.8, steel)
    carve(block, gear, stand, outline=1, rim=0.2)
    palm = Model()
    hand(palm.aimed((0, 0, 0), (-1, -0.25, 0.3), (0, -0.8, -0.8)), "open", "old", arm=(0, -4, 0))
    block.wash(block.whole, 0, spot(120, 880, 120, 90))
    carve(block, palm, Stand(222, 865, 8.8))
    for x, y in ((170, 872), (140, 884), (158, 856)):
        block.fill(oval(x, y + 2, 25, 18), 0)
        block.gild(oval(x, y, 22, 15))
        block.wash(strokes("-12,0 12,0; 0,-9 0,9", 2.5).moved(x, y), 0.1)

    rng = np.random.default_rng(2)
    canes = (
        "250,1210 215,980 270,800 350,640 335,540 250,470 190,500",
        "720,1000 600,860 430,800 300,850 200,1010",
        "640,1210 660,900 600,660 490,600 540,430 640,380",
        "-10,1100 200,1040 450,1060 710,930",
        "380,1210 480,980 560,780 710,700",
    )
    for cane in canes:
        path = curve(cane, steps=7)
        thorns = [stroke([p, p + rng.normal(0, 15, 2)], 6) for p in path]
        block.fill(union([limb(cane, 15, 8), *thorns]), 0)
        block.wash(limb(cane, 4, 2).moved(-2, -2), 0.65)
        for x, y in path[3::6]:
            heading = rng.uniform(0, 360)
            for turn in (-55, 0, 55):
                leaf = blob("0,0! 10,-18 0,-42! -10,-18").at(x, y, rng.uniform(0.8, 1.1), heading + turn)
                block.fill(leaf.grown(2), 0)
                block.fill(leaf, rng.choice((0.25, 0.4, 0.6)), heading + turn)
